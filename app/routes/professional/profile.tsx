import { redirectDocument, useLoaderData } from "react-router";
import { CurrentPassword, PasswordForm } from "#app/features/accounts/password-form.tsx";
import { Checkbox } from "#app/features/forms/fields.tsx";
import { Form, Submit } from "#app/features/forms/form.tsx";
import { DetailFields } from "#app/features/forms/person-fields.tsx";
import { useForm } from "#app/features/forms/use-form.ts";
import { AreaTitle } from "#app/features/professional/parts.tsx";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { usePathTo } from "#app/routing/root-data.ts";
import { Done } from "#app/ui/done.tsx";
import { pathTo } from "#domain/addresses/paths.ts";
import { countriesFor } from "#domain/view/countries.ts";
import { messagesFor } from "#messages/index.ts";
import * as passwords from "#worker/services/accounts/passwords.ts";
import * as profile from "#worker/services/professionals/profile.ts";

export const loader = load(async ({ context, locale, t }) => {
  const { email, details, listed, newsletter } = await profile.me(context);
  const messages = messagesFor(locale, "profile", "form", "problems");
  return {
    messages,
    email,
    defaults: { ...details, listed, newsletter },
    consent: t("application.newsletter"),
    countries: countriesFor(locale),
  };
});

export const action = act(({ context, locale, setSessionCookie }, { intent, values }) =>
  byIntent(intent, {
    details: () => profile.update(context, values),
    password: async () => setSessionCookie(await passwords.change(context, "professional", values)),
    delete: () => profile.deleteMine(context, values).then(() => redirectDocument(pathTo("home", locale), 303)),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

const schema = async () => (await import("#domain/forms/professionals.ts")).profileForm;

export default function Profile() {
  const t = useT();
  const { email, defaults, consent, countries } = useLoaderData<typeof loader>();
  const details = useForm({ intent: "details", schema, defaults });
  const removal = useForm({ intent: "delete" });

  return (
    <>
      <AreaTitle title={t("area.profile")} lead={email} />
      <section>
        <h2 className="ruled">{t("profile.details")}</h2>
        <Form of={details}>
          <DetailFields countries={countries} />
          <Checkbox name="listed" label={t("profile.listed")} />
          <Checkbox name="newsletter" label={consent} />
          <Submit>{t("profile.save")}</Submit>
          {details.done && !details.isTouched && <Done>{t("profile.saved")}</Done>}
        </Form>
      </section>
      <section>
        <h2 className="ruled">{t("profile.password")}</h2>
        <PasswordForm />
      </section>
      <section className="stack">
        <h2 className="ruled">{t("profile.data")}</h2>
        <p>
          <a className="button quiet" href={usePathTo()("professional/my-data")} download>
            {t("profile.export")}
          </a>
        </p>
        <div className="questions">
          <details open={!!removal.failure || undefined}>
            <summary>{t("profile.delete")}</summary>
            <Form of={removal}>
              <p>{t("profile.deleteText")}</p>
              <CurrentPassword />
              <Submit className="button danger">{t("profile.deleteSubmit")}</Submit>
            </Form>
          </details>
        </div>
      </section>
    </>
  );
}
