import { useLoaderData } from "react-router";
import { LinkPage } from "../../features/forms/link-page.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, locale, id }) => ({
  words: wordsFor(locale, "newsletter", "form", "problems"),
  usable: await services.newsletter.isConfirmLinkUsable(id),
}));

export const action = act(({ services, id }) => services.newsletter.confirm(id));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Confirm() {
  const { usable } = useLoaderData<typeof loader>();
  const words = useWords("newsletter");
  return (
    <LinkPage
      form={useForm()}
      usable={usable}
      title={words.confirmTitle}
      lead={words.confirmText}
      submit={words.confirmSubmit}
      done={words.confirmDone}
    />
  );
}
