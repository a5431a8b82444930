import { countriesFor, hasPostalAddress, keysOf, type MessageId, pathTo } from "offizin";
import { act, byIntent, changePassword, load, messagesFor, parseJson } from "offizin/server";
import {
  Checkbox,
  CurrentPassword,
  DetailFields,
  Done,
  Form,
  PasswordForm,
  Submit,
  useForm,
  usePathTo,
  useT,
} from "offizin/ui";
import { Fragment } from "react";
import { redirectDocument, useLoaderData } from "react-router";
import * as profile from "../services/profile.ts";
import { AreaTitle } from "../ui/parts.tsx";

export const loader = load(async ({ context, locale, t }) => {
  const [account, counts] = await Promise.all([profile.me(context), profile.atStake(context)]);
  const { email, details, listed, newsletter, getsUsersNewsletter, hasPassword } = account;
  const messages = messagesFor(locale, "profile", "form", "problems");
  return {
    messages,
    email,
    hasPassword,
    getsUsersNewsletter,
    needsAddress: hasPostalAddress(details),
    atStake: keysOf(counts).flatMap((kind) =>
      counts[kind] ? [t(`profile.atStake.${kind}` as MessageId, { count: counts[kind] })] : [],
    ),
    defaults: { ...details, listed, newsletter },
    consent: t("application.newsletter"),
    countries: countriesFor(locale),
  };
});

export const action = act(({ context, locale, setSessionCookie }, { intent, values, text }) =>
  byIntent(intent, {
    details: () => profile.update(context, values, parseJson("shown", text("shown") || "{}")),
    password: async () => setSessionCookie(await changePassword(context, "professional", values)),
    async delete() {
      await profile.deleteMine(context, values);
      return redirectDocument(pathTo("accounts/professional-login", locale, { query: { notice: "deleted" } }), 303);
    },
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

const withAddress = async () => (await import("../domain/forms.ts")).profileForm;
const withoutAddress = async () => (await import("../domain/forms.ts")).profileWithoutAddress;

export default function Profile() {
  const t = useT();
  const { email, hasPassword, getsUsersNewsletter, needsAddress, atStake, defaults, consent, countries } =
    useLoaderData<typeof loader>();
  const shown = JSON.stringify(defaults);
  const details = useForm({ intent: "details", schema: needsAddress ? withAddress : withoutAddress, defaults });
  const removal = useForm({ intent: "delete" });

  return (
    <>
      <AreaTitle title={t("area.profile")} lead={email} />
      <section>
        <h2 className="ruled">{t("profile.details")}</h2>
        <Form of={details}>
          <Fragment key={shown}>
            <input type="hidden" name="shown" value={shown} />
            <DetailFields countries={countries} needsAddress={needsAddress} />
            <Checkbox name="listed" label={t("profile.listed")} />
            <Checkbox
              name="newsletter"
              label={consent}
              hint={getsUsersNewsletter ? t("profile.replacesNewsletter") : undefined}
            />
          </Fragment>
          <Submit>{t("profile.save")}</Submit>
          {details.done && !details.isTouched && <Done>{t("profile.saved")}</Done>}
        </Form>
      </section>
      {hasPassword && (
        <section>
          <h2 className="ruled">{t("profile.password")}</h2>
          <PasswordForm />
        </section>
      )}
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
              {atStake.map((line) => (
                <p key={line} className="note">
                  {line}
                </p>
              ))}
              {hasPassword && <CurrentPassword />}
              <Submit className="button danger">{t("profile.deleteSubmit")}</Submit>
            </Form>
          </details>
        </div>
      </section>
    </>
  );
}
