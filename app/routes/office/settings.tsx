import { useLoaderData } from "react-router";
import { ActionButton } from "#app/features/back-office/action-button.tsx";
import { ActiveFirst } from "#app/features/back-office/inactive.tsx";
import { Panel, Places, Screen } from "#app/features/back-office/screen.tsx";
import { act, byIntent, load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Slot } from "#app/ui/slot.tsx";
import { mapValues, mergeTables } from "#domain/collections.ts";
import { type TypeName, contentType } from "#domain/content-types/index.ts";
import { typesListedAt } from "#domain/content/screens.ts";
import { found } from "#domain/errors.ts";
import additions from "#site/slots/settings.ts";
import { fromServers } from "#worker/module/loading.ts";
import type { PanelData } from "#worker/module/server.ts";
import * as lists from "#worker/services/content/lists.ts";
import * as outbox from "#worker/services/mail/outbox.ts";

export const loader = load(async ({ context, route }) => {
  const of = (...types: TypeName[]) => types.flatMap((type) => lists.fixedItems(context, type));
  const types = typesListedAt(route).filter((type) => contentType(type).screens?.lead);
  const loaded = await Promise.all((await fromServers("settings")).map((settings) => settings.load(context)));
  return {
    general: of("site", "brand"),
    others: types.map((type) => ({
      type,
      title: contentType(type).plural,
      lead: found(contentType(type).screens?.lead),
      items: of(type),
    })),
    data: Object.assign({}, ...loaded) as PanelData,
  };
});

export const action = act(async ({ context }, { intent }) => {
  const added = mergeTables((await fromServers("settings")).map(({ actions }) => actions));
  return byIntent(intent, {
    ...mapValues(added, (run) => () => run?.(context)),
    testMail: () => outbox.sendTest(context),
  });
});
export { keepTyping as clientAction } from "#app/routing/keep-typing.ts";

export default function Settings() {
  const t = useT();
  const { general, others, data } = useLoaderData<typeof loader>();
  return (
    <Screen title={t("office.common.settings")}>
      <div className="side-by-side settings">
        <Panel title={t("office.settings.siteAndBrand")}>
          <p className="small">{t("office.settings.generalLead")}</p>
          <Places of={general} />
          <ActionButton intent="testMail" done={t("office.settings.testMailSent")}>
            {t("office.settings.sendMeTestMail")}
          </ActionButton>
        </Panel>
        {others.map(({ type, title, lead, items }) => (
          <Panel key={type} title={t(title)}>
            <p className="small">{t(lead)}</p>
            <ActiveFirst of={items} idOf={({ id }) => id}>
              {(some) => <Places of={some} />}
            </ActiveFirst>
            <Slot parts={additions} type={type} data={data} />
          </Panel>
        ))}
      </div>
    </Screen>
  );
}
