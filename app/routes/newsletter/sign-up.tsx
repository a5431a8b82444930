import { useLoaderData } from "react-router";
import { useForm } from "#app/features/forms/use-form.ts";
import { ExpertChoice, SIGN_UP_FORM, SignUpForm } from "#app/features/newsletter/sign-up.tsx";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Sheet } from "#app/ui/sheet.tsx";
import { validText } from "#domain/rich-text/plain-text.ts";
import { textBlock } from "#domain/view/compose.ts";
import { countriesFor } from "#domain/view/countries.ts";
import { messagesFor } from "#messages/index.ts";
import * as newsletter from "#worker/services/newsletter/consent.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(async ({ context, locale, t }) => ({
  lead:
    validText(textBlock(await readSite(context), "banner-newsletter-text", false)?.html ?? "") ||
    t("shell.newsletterText"),
  messages: messagesFor(locale, "shell", "newsletter", "form", "problems"),
  countries: countriesFor(locale),
}));

export const action = act(({ context }, { values }) => newsletter.signUp(context, values));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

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
