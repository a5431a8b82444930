import { useLoaderData } from "react-router";
import { LinkPage } from "../../features/forms/link-page.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";

export const loader = load(async ({ services, locale, id }) => ({
  words: wordsFor(locale, "application", "form", "problems"),
  usable: await services.applications.isLinkUsable("application", id),
}));

export const action = act(({ services, id }) => services.applications.confirmAddress(id));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function ConfirmAddress() {
  const { usable } = useLoaderData<typeof loader>();
  const words = useWords("application");
  const { professionals } = useWords("shell");
  const form = useForm();
  const done =
    form.done?.result === "approved" ? (
      <>
        {words.confirmApproved} <PageLink to="expert-login">{professionals}</PageLink>
      </>
    ) : (
      words.confirmPending
    );
  return (
    <LinkPage
      form={form}
      usable={usable}
      title={words.confirmTitle}
      lead={words.confirmText}
      submit={words.confirmSubmit}
      done={done}
    />
  );
}
