import { redirect, redirectDocument, useLoaderData } from "react-router";
import { reviewedLocales } from "../../../worker/domain/permissions.ts";
import { Input } from "../../features/forms/fields.tsx";
import { LinkPage } from "../../features/forms/link-page.tsx";
import { Email, NewPassword } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";

export const loader = load(async ({ services, locale, id }) => {
  const grant = await services.invitations.grantOf(id);
  if (grant?.role === "professional") throw redirect(`/${locale}/expert-register?invitation=${id}`);
  return { words: wordsFor(locale, "login", "form", "problems"), id, usable: !!grant, email: grant?.email ?? "" };
});

export const action = act(async ({ services, locale, keepSession }, { values }) => {
  const account = await services.invitations.register(values);
  keepSession(account);
  return redirectDocument(`/${reviewedLocales(account.roles)[0] ?? locale}/office`, 303);
});
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/accounts.ts")).staffRegistrationForm;

export default function Register() {
  const { id, usable, email } = useLoaderData<typeof loader>();
  const words = useWords("login");
  return (
    <LinkPage
      form={useForm({ schema, defaults: { email } })}
      usable={usable}
      title={words.invitedTitle}
      lead={words.invitedText}
      submit={words.invitedTitle}
      done={null}
    >
      <input type="hidden" name="registrationLink" value={id} />
      <Input name="name" label={useWords("form").name} autoComplete="name" />
      <Email readOnly={email !== ""} />
      <NewPassword />
    </LinkPage>
  );
}
