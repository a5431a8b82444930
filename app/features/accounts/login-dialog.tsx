import type { loader } from "../../routes/accounts/login.tsx";
import { useHref } from "../../routing/site.ts";
import { PageDialog } from "../shell/page-dialog.tsx";
import { Login } from "./login.tsx";

type Loaded = Awaited<ReturnType<typeof loader>>;

export default function LoginDialog({ onClose }: { onClose: () => void }) {
  const page = useHref()("expert-login");
  return (
    <PageDialog<Loaded> page={page} title={({ words }) => words.login.professionalTitle} onClose={onClose}>
      {() => (
        <Login forProfessionals returnTo={new URLSearchParams(location.search).get("return") ?? ""} action={page} />
      )}
    </PageDialog>
  );
}
