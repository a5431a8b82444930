import { Form as RouterForm, useLoaderData } from "react-router";
import { keysOf } from "../../../worker/domain/collections.ts";
import { addressForm } from "../../../worker/domain/forms/accounts.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Facts, Panel, Screen } from "../../features/back-office/screen.tsx";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import { act, load } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { useFollowing } from "../../ui/use-following.ts";

export const loader = load(async ({ services, query }) => {
  const email = query.get("email") ?? "";
  if (!addressForm.safeParse({ email }).success) return { email, held: undefined };
  const { professional, newsletter, enquiries, mails } = await services.personalData.find(email);
  return {
    email,
    held: {
      account: professional ? 1 : 0,
      newsletter: newsletter ? 1 : 0,
      enquiries: enquiries.length,
      mails: mails.length,
    },
  };
});

export const action = act(({ services }, { text }) => services.personalData.erase(text("email")));
export { keepTyping as clientAction } from "../../routing/outcome.ts";

const KINDS = {
  account: said("Fachkreis-Zugang", "Professional account"),
  newsletter: said("Newsletter-Anmeldung", "Newsletter sign-up"),
  enquiries: said("Nachrichten und Berichte", "Messages and reports"),
  mails: said("Gesendete E-Mails", "Mails sent"),
};

export default function PersonalData() {
  const { email, held } = useLoaderData<typeof loader>();
  const say = useSay();
  const href = useHref();
  const problems = useWords("problems");
  return (
    <Screen title={say("Auskunft und Löschung", "Personal data")}>
      <RouterForm className="panel filters" role="search">
        <label className="field">
          {say("E-Mail-Adresse der Person", "The person's e-mail address")}
          <input ref={useFollowing(email)} type="email" name="email" defaultValue={email} required />
        </label>
        <button className="button">{say("Suchen", "Find")}</button>
      </RouterForm>
      {email && !held && <p className="note bad">{problems.email}</p>}
      {held && (
        <Panel title={email}>
          {Object.values(held).some(Boolean) ? (
            <>
              <Facts of={keysOf(KINDS).map((kind) => [say(KINDS[kind]), String(held[kind])])} />
              <p className="small">
                {say(
                  "Berichte über Nebenwirkungen müssen bleiben. Sie verlieren ihren Absender.",
                  "Reports of side effects must be kept. They lose their sender.",
                )}
              </p>
              <div className="actions">
                <a
                  className="button quiet"
                  href={href(`personal-data-export?${new URLSearchParams({ email })}`)}
                  download
                >
                  {say("Alles exportieren", "Export everything")}
                </a>
                <ActionButton
                  intent="erase"
                  fields={{ email }}
                  className="button danger"
                  question={say(`Alles zu ${email} endgültig löschen?`, `Erase everything about ${email} for good?`)}
                >
                  {say("Alles löschen", "Erase everything")}
                </ActionButton>
              </div>
            </>
          ) : (
            <p className="empty" role="status">
              {say("Zu dieser Adresse ist nichts gespeichert.", "Nothing is stored about this address.")}
            </p>
          )}
        </Panel>
      )}
    </Screen>
  );
}
