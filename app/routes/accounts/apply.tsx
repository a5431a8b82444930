import { useLoaderData } from "react-router";
import { Checkbox } from "../../features/forms/fields.tsx";
import { Form, Honeypot, Submit } from "../../features/forms/form.tsx";
import { LeaveWarning } from "../../features/forms/leave-warning.tsx";
import { DetailFields, Email, MandatoryNote, NewPassword, Proof, Terms } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { wordsFor } from "../../i18n/messages.server.ts";
import { fill, useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { Seo } from "../../ui/seo.tsx";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services, locale, query }) => {
  const token = query.get("invitation");
  const isInvited = token && (await services.invitations.grantOf(token))?.role === "professional";
  return {
    words: wordsFor(locale, "application", "form", "problems"),
    countries: services.site.countries(),
    email: (await services.site.core()).market.company.email,
    invitation: isInvited ? token : "",
  };
});

export const action = act(({ services }, { values }) => services.applications.apply(values));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/professionals.ts")).applicationForm;

export default function Apply() {
  const { countries, invitation, email } = useLoaderData<typeof loader>();
  const words = useWords("application");
  const labels = useWords("form");
  const form = useForm({ schema });

  return (
    <>
      <Seo title={words.title} description={words.text} />
      <header className="intro wrap">
        <h1>{words.title}</h1>
        <p className="lead">{words.text}</p>
      </header>
      <div className="with-aside listing wrap">
        {form.done ? (
          <Done title={words.doneTitle}>{words.doneText}</Done>
        ) : (
          <Form of={form} withFile>
            <MandatoryNote />
            <DetailFields countries={countries} />
            <h2>{words.access}</h2>
            <Email />
            <NewPassword />
            <input type="hidden" name="invitation" value={invitation} />
            {!invitation && (
              <>
                <h2>{labels.proof}</h2>
                <Proof required />
                <Checkbox
                  name="proofByMail"
                  label={words.proofByMail}
                  hint={email && fill(words.proofAddress, { email })}
                />
              </>
            )}
            <Checkbox name="newsletter" label={words.newsletter} />
            <Terms />
            <Honeypot />
            <LeaveWarning />
            <Submit>{words.submit}</Submit>
          </Form>
        )}
        <div className="aside prose">
          {invitation ? (
            <p>{words.invited}</p>
          ) : (
            <ol>
              {[words.step1, words.step2, words.step3].map((step) => (
                <li key={step}>{step}</li>
              ))}
            </ol>
          )}
        </div>
      </div>
    </>
  );
}
