import { useState } from "react";
import { useLoaderData } from "react-router";
import { Checkbox } from "#app/features/forms/fields.tsx";
import { Form, Honeypot, Submit } from "#app/features/forms/form.tsx";
import { LeaveWarning } from "#app/features/forms/leave-warning.tsx";
import { DetailFields, Email, MandatoryNote, NewPassword, Proof, Terms } from "#app/features/forms/person-fields.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { act, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Done } from "#app/ui/done.tsx";
import { Seo } from "#app/ui/seo.tsx";
import { countriesFor } from "#domain/view/countries.ts";
import { messagesFor } from "#messages/index.ts";
import * as invitations from "#worker/services/accounts/invitations.ts";
import * as applications from "#worker/services/professionals/applications.ts";
import { readSite } from "#worker/services/site.ts";

export const loader = load(async ({ context, locale, query }) => {
  const token = query.get("invitation");
  const isInvited = token && (await invitations.grantOf(context, token))?.role === "professional";
  return {
    messages: messagesFor(locale, "application", "form", "problems"),
    countries: countriesFor(locale),
    email: (await readSite(context)).market.company.email,
    invitation: token ?? "",
    isInvited: Boolean(isInvited),
  };
});

export const action = act(({ context }, { values }) => applications.apply(context, values));
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const schema = async () => (await import("#domain/forms/professionals.ts")).applicationForm;

export default function Apply() {
  const t = useT();
  const { countries, invitation, email, ...loaded } = useLoaderData<typeof loader>();
  const form = useForm({ schema });
  // An invitation may be used up while its form is open.
  const [isInvited, setInvited] = useState(loaded.isInvited);
  if (isInvited && form.failure?.fields.proof) setInvited(false);

  return (
    <>
      <Seo title={t("application.title")} description={t("application.text")} />
      <header className="intro wrap">
        <h1>{t("application.title")}</h1>
        <p className="lead">{t("application.text")}</p>
      </header>
      <div className="with-aside listing wrap">
        {form.done ? (
          <Done title={t("application.doneTitle")}>{t("application.doneText")}</Done>
        ) : (
          <Form of={form} withFile>
            <MandatoryNote />
            <DetailFields countries={countries} />
            <h2>{t("application.access")}</h2>
            <Email />
            <NewPassword />
            <input type="hidden" name="invitation" value={invitation} />
            {!isInvited && (
              <>
                <h2>{t("form.proof")}</h2>
                <Proof required />
                <Checkbox
                  name="proofByMail"
                  label={t("application.proofByMail")}
                  hint={email && t("application.proofAddress", { email })}
                />
              </>
            )}
            <Checkbox name="newsletter" label={t("application.newsletter")} />
            <Terms />
            <Honeypot />
            <LeaveWarning />
            <Submit>{t("application.submit")}</Submit>
          </Form>
        )}
        <div className="aside prose">
          {isInvited ? (
            <p>{t("application.invited")}</p>
          ) : (
            <ol>
              {[t("application.step1"), t("application.step2"), t("application.step3")].map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          )}
        </div>
      </div>
    </>
  );
}
