import { LinkPage } from "../../features/forms/link-page.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";

export const loader = load(({ locale }) => ({ words: wordsFor(locale, "newsletter", "form", "problems") }));

export const action = act(({ services, id }) => services.newsletter.unsubscribe(id));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Unsubscribe() {
  const words = useWords("newsletter");
  return (
    <LinkPage
      form={useForm()}
      usable
      title={words.unsubscribeTitle}
      lead={words.unsubscribeText}
      submit={words.unsubscribeSubmit}
      done={words.unsubscribeDone}
    />
  );
}
