import { countriesFor } from "offizin";
import { act, grantOf, load, messagesFor, readSite } from "offizin/server";
import {
  Checkbox,
  DetailFields,
  Done,
  Email,
  Form,
  Honeypot,
  LeaveWarning,
  MandatoryNote,
  NewPassword,
  Proof,
  Seo,
  Submit,
  Terms,
  useForm,
  useT,
} from "offizin/ui";
import { useState } from "react";
import { useLoaderData } from "react-router";
import * as applications from "../services/applications.ts";

export const loader = load(async ({ context, locale, query }) => {
  const token = query.get("invitation");
  const isInvited = token && (await grantOf(context, token))?.role === "professional";
  return {
    messages: messagesFor(locale, "application", "form", "problems"),
    countries: countriesFor(locale),
    email: (await readSite(context)).market.company.email,
    invitation: token ?? "",
    isInvited: Boolean(isInvited),
  };
});

export const action = act(({ context }, { values }) => applications.apply(context, values));
export { keepTyping as clientAction } from "offizin/ui";

const schema = async () => (await import("../domain/forms.ts")).applicationForm;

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
