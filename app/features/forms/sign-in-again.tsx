import { use } from "react";
import { useT } from "#app/routing/messages.tsx";
import { RootContext, useLocale } from "#app/routing/root-data.ts";
import { pathTo } from "#domain/addresses/paths.ts";

/** For someone whose session has ended. In another tab, signing in costs no typing. */
export function SignInAgain() {
  const t = useT();
  const staff = use(RootContext)?.staff;
  const locale = useLocale();
  return (
    <a href={pathTo(staff ? "accounts/login" : "accounts/professional-login", locale)} target="_blank">
      {t("shell.signIn")} ({t("shell.newTab")})
    </a>
  );
}
