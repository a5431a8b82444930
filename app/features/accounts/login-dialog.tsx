import type { loader } from "#app/routes/accounts/login.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { PageDialog } from "../shell/page-dialog.tsx";
import { Login } from "./login.tsx";

type Loaded = Awaited<ReturnType<typeof loader>>;

export default function LoginDialog({ onClose }: { onClose: () => void }) {
  const page = usePathTo()("accounts/professional-login");
  return (
    <PageDialog<Loaded> page={page} title="login.professionalTitle" onClose={onClose}>
      {() => (
        <Login forProfessionals returnTo={new URLSearchParams(location.search).get("return") ?? ""} action={page} />
      )}
    </PageDialog>
  );
}
