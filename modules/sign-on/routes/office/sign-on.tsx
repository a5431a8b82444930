import { act, byIntent, load } from "offizin/server";
import { ActionButton, Badge, Facts, PageLink, Panel, Screen, Table, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { disconnect, listConnections, mailConnectingLink } from "../../services/connections.ts";

export const loader = load(({ context }) => listConnections(context));

export const action = act(({ context }, { intent, text }) =>
  byIntent(intent, {
    link: () => mailConnectingLink(context, text("id")),
    disconnect: () => disconnect(context, text("id")),
  }),
);
export { keepTyping as clientAction } from "offizin/ui";

export default function SignOn() {
  const t = useT();
  const { isSetUp, returnAddress, members } = useLoaderData<typeof loader>();
  const settings = (
    <PageLink to="office/settings" className="button quiet">
      {t("menu.settings")}
    </PageLink>
  );
  return (
    <Screen title={t("menu.signOn")} actions={settings}>
      <Panel>
        <p>{t(isSetUp ? "office.signOn.lead" : "office.signOn.howToSetUp")}</p>
        <Facts of={[[t("office.signOn.returnAddress"), <code key="address">{returnAddress}</code>]]} />
      </Panel>
      {isSetUp && (
        <Panel>
          <Table
            label={t("office.common.staff")}
            rows={members}
            columns={[
              { label: t("office.common.name"), cell: ({ name }) => name },
              { label: t("office.common.email"), cell: ({ email }) => email },
              {
                label: t("office.common.status"),
                cell: ({ isConnected }) => (
                  <Badge state={isConnected ? "approved" : "draft"}>
                    {t(isConnected ? "office.signOn.connected" : "office.signOn.notConnected")}
                  </Badge>
                ),
              },
              {
                label: t("office.common.actions"),
                cell: ({ id, isConnected }) =>
                  isConnected ? (
                    <ActionButton
                      key={id}
                      intent="disconnect"
                      fields={{ id }}
                      className="link"
                      question={t("office.signOn.disconnectQuestion")}
                    >
                      {t("office.signOn.disconnect")}
                    </ActionButton>
                  ) : (
                    <ActionButton
                      key={`link ${id}`}
                      intent="link"
                      fields={{ id }}
                      className="link"
                      done={t("office.signOn.linkSent")}
                    >
                      {t("office.signOn.sendLink")}
                    </ActionButton>
                  ),
              },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
