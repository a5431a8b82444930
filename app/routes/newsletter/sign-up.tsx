import { useLoaderData } from "react-router";
import { ExpertChoice, SignUpForm } from "../../features/newsletter/sign-up.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { Sheet } from "../../ui/sheet.tsx";

export const loader = load(({ services, locale }) => ({
  words: wordsFor(locale, "newsletter", "form", "problems"),
  countries: services.site.countries(),
}));

export const action = act(({ services }, { values }) => services.newsletter.signUp(values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function SignUp() {
  const { countries } = useLoaderData<typeof loader>();
  return (
    <Sheet title={useWords("newsletter").title} lead={useWords("shell").newsletterText}>
      <SignUpForm countries={countries} />
      <ExpertChoice />
    </Sheet>
  );
}
