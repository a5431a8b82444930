import { redirectDocument, useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { DemoPanel } from "#app/features/back-office/demo-panel.tsx";
import { Badge, Panel, Places, Screen } from "#app/features/back-office/screen.tsx";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Link } from "#app/ui/link.tsx";
import { MARKET_NAMES } from "#domain/markets/names.ts";
import * as invitations from "#worker/services/accounts/invitations.ts";
import { outlineStatement } from "#worker/services/launch/accessibility.ts";
import * as launch from "#worker/services/launch/checklist.ts";
import { removeDemo } from "#worker/services/launch/demo-content.ts";

export const loader = load(({ context }) => launch.checklist(context));

export const action = act(({ context }, { intent, text, all }) =>
  byIntent(intent, {
    ownAccount: () => invitations.invite(context, { email: text("email"), role: "Admin" }),
    // Only what the screen offered can be unticked, so an edit made since then stays.
    removeDemo: () => removeDemo(context, [...new Set(all("offered")).difference(new Set(all("keep")))]),
    goLive: () => launch.goLive(context),
    statement: async () => redirectDocument(await outlineStatement(context), 303),
  }),
);
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Launch() {
  const t = useT();
  const { live, hosting, demo, checks, signOff } = useLoaderData<typeof loader>();
  return (
    <Screen
      title={t("office.launch.launchChecklist")}
      badge={
        <Badge state={live ? "published" : "pending"}>
          {live ? t("office.launch.openToVisitors") : t("office.launch.visitorsSeeHoldingPage")}
        </Badge>
      }
      actions={
        !live && (
          <ActionButton
            intent="goLive"
            className="button"
            question={signOff.some(({ isOn }) => isOn) ? undefined : t("office.launch.confirmNoSignOff")}
          >
            {t("office.launch.goLive")}
          </ActionButton>
        )
      }
    >
      <DemoPanel {...demo} />
      <Panel title={t("office.launch.signOffQuestion")}>
        <p>{t("office.launch.signOffLead")}</p>
        <ul className="places">
          {signOff.map(({ market, isOn, href }) => (
            <li key={market}>
              <Link href={href}>{t(MARKET_NAMES[market])}</Link>{" "}
              <Badge state={isOn ? "done" : "pending"}>
                {t(isOn ? "office.launch.signOffOn" : "office.launch.signOffOff")}
              </Badge>
            </li>
          ))}
        </ul>
      </Panel>
      <Panel title={t("office.launch.hosting")}>
        <p>{t(hosting.isIndexed ? "office.launch.indexed" : "office.launch.notIndexed", { host: hosting.host })}</p>
        <p>{t("office.launch.emailPreview")}</p>
        <p>{t("office.launch.mailQuota", { count: hosting.mailsADay })}</p>
        <p>
          {t("office.launch.doctor")} <code>npx offizin doctor --remote</code>
        </p>
        <p>
          <Link href={hosting.settings}>{t("office.launch.siteSettings")}</Link>
        </p>
      </Panel>
      {checks.map(({ label, count, places, isPartial }) => (
        <Panel key={t(label)}>
          <h2>
            {t(label)}{" "}
            <Badge state={count > 0 ? "pending" : "done"}>
              {count > 0
                ? t("office.launch.countLeft", { count: isPartial ? `${count}+` : count })
                : t("office.common.done")}
            </Badge>
          </h2>
          {count > 0 && <Places of={places} isPartial={count > places.length} />}
          {count > 0 && label === "office.launch.noStatement" && (
            <ActionButton intent="statement">{t("office.launch.outlineStatement")}</ActionButton>
          )}
        </Panel>
      ))}
    </Screen>
  );
}
