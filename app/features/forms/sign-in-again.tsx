import { useSay } from "../../i18n/say.ts";
import { useHref } from "../../routing/site.ts";

/** For staff whose session has ended. In another tab, signing in costs no typing. */
export function SignInAgain() {
  const say = useSay();
  return (
    <a href={useHref()("login")} target="_blank">
      {say("In neuem Tab anmelden und dann hier erneut speichern", "Sign in in a new tab, then save here again")}
    </a>
  );
}
