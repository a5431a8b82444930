import { useWords } from "../../i18n/words.ts";
import { useSite } from "../../routing/site.ts";

/** For someone whose session has ended. In another tab, signing in costs no typing. */
export function SignInAgain() {
  const { staff, locale } = useSite();
  const { signIn, newTab } = useWords("shell");
  return (
    <a href={`/${locale}/${staff ? "login" : "expert-login"}`} target="_blank">
      {signIn} ({newTab})
    </a>
  );
}
