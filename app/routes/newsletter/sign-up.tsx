import { useLoaderData } from "react-router";
import { useForm } from "#app/features/forms/use-form.ts";
import { ExpertChoice, SIGN_UP_FORM, SignUpForm } from "#app/features/newsletter/sign-up.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { countriesFor } from "#domain/view/countries.ts";
import { messagesFor } from "#messages/index.ts";
import * as newsletter from "#worker/services/newsletter.ts";

export const loader = load(({ locale }) => ({
  messages: messagesFor(locale, "shell", "newsletter", "form", "problems"),
  countries: countriesFor(locale),
}));

export const action = act(({ context }, { values }) => newsletter.signUp(context, values));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function SignUp() {
  const t = useT();
  const { countries } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("newsletter.title")} lead={t("shell.newsletterText")}>
      <SignUpForm form={useForm(SIGN_UP_FORM)} countries={countries} />
      <ExpertChoice />
    </Sheet>
  );
}
