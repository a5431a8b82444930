import { useLoaderData } from "react-router";
import { ExpertChoice, SignUpForm } from "#app/features/newsletter/sign-up.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { countriesFor } from "#domain/view/countries.ts";
import { messagesFor } from "#messages/index.ts";
import * as newsletter from "#worker/services/newsletter.ts";

export const loader = load(({ locale }) => ({
  messages: messagesFor(locale, "newsletter", "form", "problems"),
  countries: countriesFor(locale),
}));

export const action = act(({ context }, { values }) => newsletter.signUp(context, values));
export { keepTyping as clientAction } from "#app/routing/outcome.ts";

export default function SignUp() {
  const t = useT();
  const { countries } = useLoaderData<typeof loader>();
  return (
    <Sheet title={t("newsletter.title")} lead={t("shell.newsletterText")}>
      <SignUpForm countries={countries} />
      <ExpertChoice />
    </Sheet>
  );
}
