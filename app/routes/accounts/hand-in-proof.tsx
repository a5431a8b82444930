import { useLoaderData } from "react-router";
import { LinkPage } from "../../features/forms/link-page.tsx";
import { Proof } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, locale, id }) => ({
  words: wordsFor(locale, "application", "form", "problems"),
  usable: await services.applications.isLinkUsable("proof", id),
}));

export const action = act(({ services, id }, { values }) => services.applications.handInProof(id, values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/professionals.ts")).proofForm;

export default function HandInProof() {
  const { usable } = useLoaderData<typeof loader>();
  const words = useWords("application");
  return (
    <LinkPage
      form={useForm({ schema })}
      usable={usable}
      title={words.proofTitle}
      submit={words.proofSubmit}
      done={words.proofDone}
      withFile
    >
      <Proof required />
    </LinkPage>
  );
}
