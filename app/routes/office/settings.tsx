import { useLoaderData } from "react-router";
import type { TypeName } from "../../../worker/domain/content-types/index.ts";
import { ActionButton } from "../../features/back-office/action-button.tsx";
import { Panel, Places, Screen } from "../../features/back-office/screen.tsx";
import { useSay } from "../../i18n/say.ts";
import { act, byIntent, load } from "../../routing/handlers.server.ts";

export const loader = load(({ services }) => {
  const of = (...types: TypeName[]) => types.flatMap((type) => services.lists.fixedItems(type));
  return { general: of("site", "brand"), markets: of("market"), rules: of("rules"), wording: of("wording") };
});

export const action = act(({ services }, { intent }) =>
  byIntent(intent, { testMail: () => services.outbox.sendTest(), prices: () => services.shop.refreshPrices() }),
);
export { keepTyping as clientAction } from "../../routing/outcome.ts";

export default function Settings() {
  const { general, markets, rules, wording } = useLoaderData<typeof loader>();
  const say = useSay();
  return (
    <Screen title={say("Einstellungen", "Settings")}>
      <div className="side-by-side settings">
        <Panel title={say("Website und Marke", "Site and brand")}>
          <p className="small">
            {say(
              "Sprachen, Statistik, Aufbewahrung; Name, Logo, Farben, Schrift und Absender.",
              "Locales, analytics, retention; name, logo, colours, font and mail sender.",
            )}
          </p>
          <Places of={general} />
          <ActionButton
            intent="testMail"
            done={say("Gesendet. Sehen Sie in Ihr Postfach.", "Sent. Look in your mailbox.")}
          >
            {say("Test-E-Mail an mich senden", "Send me a test mail")}
          </ActionButton>
        </Panel>
        <Panel title={say("Heilversprechen", "Healing promises")}>
          <p className="small">
            {say(
              "Wendungen, vor denen die Wortprüfung warnt, je Sprache.",
              "Phrases that the wording check warns of, by language.",
            )}
          </p>
          <Places of={wording} />
        </Panel>
        <Panel title={say("Märkte", "Markets")}>
          <p className="small">
            {say(
              "Shop, Apothekendienst, Versand und Firmenangaben.",
              "Shop, pharmacy service, shipping and company data.",
            )}
          </p>
          <Places of={markets} />
          <ActionButton intent="prices" done={say("Die Preise sind aktuell.", "The prices are current.")}>
            {say("Preise von Shopify holen", "Fetch prices from Shopify")}
          </ActionButton>
        </Panel>
        <Panel title={say("Werberegeln", "Advertising rules")}>
          <p className="small">
            {say(
              "Wer was sehen darf, und mit welchen Hinweisen. Die Vorgaben sind keine Rechtsberatung.",
              "Who may see what, and with which notices. The defaults are no legal advice.",
            )}
          </p>
          <Places of={rules} />
        </Panel>
      </div>
    </Screen>
  );
}
