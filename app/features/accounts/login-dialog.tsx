import { useEffect } from "react";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Dialog } from "#app/ui/dialog.tsx";
import { useIslandForm } from "../forms/use-island-form.ts";
import { FORGOT_FORM, Login, LOGIN_FORM } from "./login.tsx";

export default function LoginDialog({ onClose, ways }: { onClose: () => void; ways: string[] }) {
  const t = useT();
  const address = usePathTo()("accounts/login-data");
  const login = useIslandForm<string>(address, LOGIN_FORM);
  const forgot = useIslandForm(address, FORGOT_FORM);
  const next = login.done?.result;
  useEffect(() => {
    if (next) location.assign(next);
  }, [next]);

  const returnTo = new URLSearchParams(location.search).get("return") ?? "";
  return (
    <Dialog title={t("login.professionalTitle")} onClose={onClose}>
      <Login {...{ login, forgot, returnTo, ways }} forProfessionals />
    </Dialog>
  );
}
