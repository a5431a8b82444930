import { countriesFor, validText } from "offizin";
import { act, load, messagesFor, readSite, textBlock } from "offizin/server";
import { Sheet, useForm, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import * as newsletter from "../services/consent.ts";
import { ExpertChoice, SIGN_UP_FORM, SignUpForm } from "../ui/sign-up.tsx";

export const loader = load(async ({ context, locale, t }) => ({
  lead:
    validText(textBlock(await readSite(context), "banner-newsletter-text", false)?.html ?? "") ||
    t("shell.newsletterText"),
  messages: messagesFor(locale, "shell", "newsletter", "form", "problems"),
  countries: countriesFor(locale),
}));

export const action = act(({ context }, { values }) => newsletter.signUp(context, values));
export { keepTyping as clientAction } from "offizin/ui";

export default function SignUp() {
  const t = useT();
  const { countries, lead } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("newsletter.title")} lead={lead}>
      <SignUpForm form={useForm(SIGN_UP_FORM)} countries={countries} />
      <ExpertChoice />
    </Sheet>
  );
}
