import type { Named } from "offizin";
import { island, useIslandForm, usePathTo } from "offizin/ui";
import { SIGN_UP_FORM, SignUpForm } from "./sign-up.tsx";

function SignUp({ countries }: { countries: Named[] }) {
  const pathTo = usePathTo();
  const form = useIslandForm(pathTo("newsletter/sign-up-data"), {
    ...SIGN_UP_FORM,
    action: pathTo("newsletter/sign-up"),
  });
  return <SignUpForm form={form} countries={countries} />;
}

export default island("signUp", SignUp, { wakes: "use", messages: ["newsletter", "form", "problems"] });
