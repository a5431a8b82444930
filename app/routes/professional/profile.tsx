import { redirectDocument, useLoaderData } from "react-router";
import { CurrentPassword, PasswordForm } from "../../features/accounts/password-form.tsx";
import { Checkbox } from "../../features/forms/fields.tsx";
import { Form, Submit } from "../../features/forms/form.tsx";
import { DetailFields } from "../../features/forms/person-fields.tsx";
import { useForm } from "../../features/forms/use-form.ts";
import { AreaTitle } from "../../features/professional/parts.tsx";
import { wordsFor } from "../../i18n/messages.server.ts";
import { useWords } from "../../i18n/words.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { Done } from "../../ui/sheet.tsx";

export const loader = load(async ({ services, locale }) => {
  const { email, details, listed, newsletter } = await services.profile.me();
  const { application, ...words } = wordsFor(locale, "profile", "form", "problems", "application");
  return {
    words,
    email,
    defaults: { ...details, listed, newsletter },
    consent: application.newsletter,
    countries: services.site.countries(),
  };
});

export const action = act(({ services, locale, keepSession }, { intent, values }) =>
  byIntent(intent, {
    details: () => services.profile.update(values),
    password: async () => keepSession(await services.passwords.change("professional", values)),
    delete: () => services.profile.deleteMine(values).then(() => redirectDocument(`/${locale}`, 303)),
  }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const schema = async () => (await import("../../../worker/domain/forms/professionals.ts")).profileForm;

export default function Profile() {
  const { email, defaults, consent, countries } = useLoaderData<typeof loader>();
  const words = useWords("profile");
  const details = useForm({ intent: "details", schema, defaults });
  const removal = useForm({ intent: "delete" });

  return (
    <>
      <AreaTitle title={useWords("area").profile} lead={email} />
      <section>
        <h2 className="ruled">{words.details}</h2>
        <Form of={details}>
          <DetailFields countries={countries} />
          <Checkbox name="listed" label={words.listed} />
          <Checkbox name="newsletter" label={consent} />
          <Submit>{words.save}</Submit>
          {details.done && !details.isTouched && <Done>{words.saved}</Done>}
        </Form>
      </section>
      <section>
        <h2 className="ruled">{words.password}</h2>
        <PasswordForm />
      </section>
      <section className="stack">
        <h2 className="ruled">{words.data}</h2>
        <p>
          <a className="button quiet" href={useHref()("fachkreis-daten")} download>
            {words.export}
          </a>
        </p>
        <div className="questions">
          <details open={!!removal.failure || undefined}>
            <summary>{words.delete}</summary>
            <Form of={removal}>
              <p>{words.deleteText}</p>
              <CurrentPassword />
              <Submit className="button danger">{words.deleteSubmit}</Submit>
            </Form>
          </details>
        </div>
      </section>
    </>
  );
}
