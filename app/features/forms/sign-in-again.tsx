import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { pathTo } from "#domain/addresses/paths.ts";

/** For someone whose session has ended. In another tab, signing in costs no typing. */
export function SignInAgain() {
  const t = useT();
  const { staff, locale } = useRootData();
  return (
    <a href={pathTo(staff ? "accounts/login" : "accounts/professional-login", locale)} target="_blank">
      {t("shell.signIn")} ({t("shell.newTab")})
    </a>
  );
}
