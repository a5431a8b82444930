import { useLoaderData } from "react-router";
import { LinkPage } from "../../features/forms/link-page.tsx";
import { NewPassword } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";

export const loader = load(async ({ services, locale, id }) => ({
  words: wordsFor(locale, "login", "form", "problems"),
  usable: await services.passwords.isResetLinkUsable(id),
}));

export const action = act(({ services, id }, { values }) => services.passwords.reset(id, values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/accounts.ts")).resetForm;

export default function ResetPassword() {
  const { usable } = useLoaderData<typeof loader>();
  const words = useWords("login");
  const form = useForm({ schema });
  const done = (
    <>
      {words.resetDone} <PageLink to={form.done?.result === "staff" ? "login" : "expert-login"}>{words.back}</PageLink>
    </>
  );
  return (
    <LinkPage form={form} usable={usable} title={words.resetTitle} submit={words.resetSubmit} done={done}>
      <NewPassword label={useWords("form").newPassword} />
    </LinkPage>
  );
}
