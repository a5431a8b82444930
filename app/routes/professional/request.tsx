import { Radios, TextArea } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(({ locale }) => ({ words: wordsFor(locale, "request", "form", "problems") }));

export const action = act(({ services }, { values }) => services.contact.sendRequest(values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/enquiries.ts")).requestForm;

export default function RequestPage() {
  const words = useWords("request");
  const form = useForm({ schema });
  const kinds = (["order", "testSet", "vouchers"] as const).map((id) => ({ id, name: words[id] }));
  return (
    <>
      <AreaTitle title={useWords("area").order} lead={words.text} />
      {form.done ? (
        <Done>{words.done}</Done>
      ) : (
        <Form of={form}>
          <Radios name="kind" label={words.kind} options={kinds} required />
          <TextArea name="message" label={words.wishes} required />
          <Submit>{words.submit}</Submit>
        </Form>
      )}
    </>
  );
}
