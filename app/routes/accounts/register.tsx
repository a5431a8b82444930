import { redirect, redirectDocument, useLoaderData } from "react-router";
import { Input } from "#app/features/forms/fields.tsx";
import { LinkPage } from "#app/features/forms/link-page.tsx";
import { Email, NewPassword } from "#app/features/forms/person-fields.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { routeFor } from "#domain/addresses/match.ts";
import { fillPath, inLocale, pathTo } from "#domain/addresses/paths.ts";
import { found } from "#domain/errors.ts";
import { reviewedLocales } from "#domain/permissions.ts";
import { messagesFor } from "#messages/index.ts";
import staffWays from "#site/slots/staff-login-ways.ts";
import { loginWays } from "#worker/module/loading.ts";
import * as invitations from "#worker/services/accounts/invitations.ts";

export const loader = load(async ({ context, locale, id }) => {
  const grant = await invitations.grantOf(context, id);
  if (grant?.role === "professional")
    throw redirect(inLocale(locale, fillPath(found(routeFor("application")).path, { query: { invitation: id } })));
  return {
    messages: messagesFor(locale, "login", "form", "problems"),
    id,
    usable: !!grant,
    ways: await loginWays(context),
    email: grant?.email ?? "",
  };
});

export const action = act(async ({ context, locale, setSessionCookie }, { values }) => {
  const account = await invitations.register(context, values);
  setSessionCookie(account);
  return redirectDocument(pathTo("office/start", reviewedLocales(account.roles)[0] ?? locale), 303);
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const schema = async () => (await import("#domain/forms/accounts.ts")).staffRegistrationForm;

export default function Register() {
  const t = useT();
  const { id, usable, email, ways } = useLoaderData<typeof loader>();
  return (
    <LinkPage
      form={useForm({ schema, defaults: { email } })}
      usable={usable}
      title={t("login.invitedTitle")}
      lead={t("login.invitedText")}
      submit={t("login.invitedTitle")}
      done={null}
    >
      <Slot parts={staffWays} ways={ways} query={{ link: id }} />
      <input type="hidden" name="registrationLink" value={id} />
      <Input name="name" label={t("form.name")} autoComplete="name" />
      <Email readOnly={email !== ""} />
      <NewPassword />
    </LinkPage>
  );
}
