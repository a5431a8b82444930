import { useLoaderData } from "react-router";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { PUBLICATION_STATES } from "#domain/content/publication.ts";
import { COUNTED_AHEAD } from "#domain/paging.ts";
import * as overview from "#worker/services/office/overview.ts";

export const loader = load(({ context }) => overview.attention(context));

export default function Start() {
  const t = useT();
  const { queues, drafts } = useLoaderData<typeof loader>();
  const { staff } = useRootData();
  const title = t("office.start.drafts");
  return (
    <Screen title={t("office.start.hello", { name: staff?.name })}>
      {staff?.holding && (
        <p className="note">
          {t("office.start.stillHolding")}{" "}
          <PageLink to="office/launch">{t("office.start.openLaunchChecklist")}</PageLink>
        </p>
      )}
      {queues.length > 0 && (
        <ul className="queues">
          {queues.map(({ label, href, count }) => (
            <li key={href} className="panel card" data-waiting={count > 0 || undefined}>
              <strong>{count > COUNTED_AHEAD ? `${COUNTED_AHEAD}+` : count}</strong>{" "}
              <Link href={href} className="covers">
                {t(label)}
              </Link>
            </li>
          ))}
        </ul>
      )}
      {!!staff?.editableLocales.length && (
        <Panel title={t("office.start.changingTexts")}>
          <p>{t("office.start.editingLead")}</p>
          <p className="actions">
            <PageLink to="home" className="button">
              {t("office.start.editOnSite")}
            </PageLink>
            <PageLink to="office/translations" className="button quiet">
              {t("office.start.openTranslations")}
            </PageLink>
          </p>
        </Panel>
      )}
      {staff?.editsContent && (
        <Panel title={title}>
          <Table
            label={title}
            rows={drafts}
            empty={t("office.start.everythingIsPublished")}
            columns={[
              { label: t("office.common.title"), cell: (row) => <Link href={row.href}>{row.title}</Link> },
              { label: t("office.common.kind"), cell: ({ kind }) => t(kind) },
              {
                label: t("office.common.status"),
                cell: ({ state }) => <Badge state={state}>{t(PUBLICATION_STATES[state])}</Badge>,
              },
              { label: t("office.common.changed"), cell: ({ changedAt }) => <Time at={changedAt} /> },
            ]}
          />
        </Panel>
      )}
    </Screen>
  );
}
