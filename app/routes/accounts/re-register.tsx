import { Form, Honeypot, Submit } from "../../features/forms/form.tsx";
import { Email } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { Done, Sheet } from "../../ui/sheet.tsx";

export const loader = load(({ locale }) => ({ words: wordsFor(locale, "application", "form", "problems") }));

export const action = act(({ services }, { values }) => services.applications.reRegister(values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/accounts.ts")).addressForm;

export default function ReRegister() {
  const words = useWords("application");
  const form = useForm({ schema });
  return (
    <Sheet title={words.reRegisterTitle} lead={words.reRegisterText}>
      {form.done ? (
        <Done title={words.doneTitle}>{words.doneText}</Done>
      ) : (
        <Form of={form}>
          <Email />
          <Honeypot />
          <Submit>{words.reRegisterSubmit}</Submit>
        </Form>
      )}
    </Sheet>
  );
}
