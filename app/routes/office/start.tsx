import { useLoaderData } from "react-router";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { useRootData } from "#app/routing/root-data.ts";
import { Link, PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { PUBLICATION_STATES } from "#domain/content/publication.ts";
import { QUEUE_COUNTED } from "#domain/paging.ts";
import * as overview from "#worker/services/office/overview.ts";
import type { Task } from "#worker/services/office/todos.ts";

export const loader = load(({ context }) => overview.loadStartScreen(context));

type Loaded = Awaited<ReturnType<typeof loader>>;

function Tasks({ of: tasks }: { of: Task[] }) {
  const t = useT();
  return (
    <ul className="dated">
      {tasks.map(({ title, href, at, note, isDeadline }) => (
        <li key={href}>
          <span>
            <Link href={href}>{t(title)}</Link>{" "}
            {note && <Badge state={isDeadline ? "overdue" : "draft"}>{t(note)}</Badge>}
          </span>{" "}
          {at && <Time at={at} dayOnly={isDeadline} />}
        </li>
      ))}
    </ul>
  );
}

function Items({ title, rows }: { title: string; rows: Loaded["recent"] }) {
  const t = useT();
  if (rows.length === 0) return null;
  return (
    <Panel title={title}>
      <Table
        label={title}
        rows={rows}
        columns={[
          { label: t("office.common.title"), cell: (row) => <Link href={row.href}>{row.title}</Link> },
          { label: t("office.common.kind"), cell: ({ kind }) => t(kind) },
          {
            label: t("office.common.status"),
            cell: ({ state }) => <Badge state={state}>{t(PUBLICATION_STATES[state])}</Badge>,
          },
          { label: t("office.records.by"), cell: ({ author }) => author },
          { label: t("office.common.changed"), cell: ({ changedAt }) => <Time at={changedAt} /> },
        ]}
      />
    </Panel>
  );
}

export default function Start() {
  const t = useT();
  const { queues, scheduled, drafts, recent } = useLoaderData<typeof loader>();
  const { staff } = useRootData();
  const actions = !!staff?.editableLocales.length && (
    <>
      {staff.editsContent && (
        <PageLink to="office/new-page" className="button quiet">
          {t("editing.newPage")}
        </PageLink>
      )}
      <PageLink to="home" className="button">
        {t("office.start.editOnSite")}
      </PageLink>
    </>
  );

  return (
    <Screen title={t("office.start.hello", { name: staff?.name })} actions={actions}>
      {staff?.holding && (
        <p className="note">
          {t("office.start.stillHolding")}{" "}
          <PageLink to="office/launch">{t("office.start.openLaunchChecklist")}</PageLink>
        </p>
      )}
      <div className="side-by-side">
        <Panel title={t("office.start.toDo")}>
          {queues.length === 0 && <p className="small">{t("office.start.nothingWaits")}</p>}
          <ul className="queues">
            {queues.map(({ label, href, count, isAtLeast, tasks }) => (
              <li key={t(label)}>
                <strong>{count > QUEUE_COUNTED || isAtLeast ? `${Math.min(count, QUEUE_COUNTED)}+` : count}</strong>{" "}
                <Link href={href}>{t(label)}</Link>
                {tasks.length > 0 && <Tasks of={tasks} />}
              </li>
            ))}
          </ul>
        </Panel>
        {scheduled && (
          <Panel title={t("office.start.goesLive")}>
            {scheduled.length > 0 ? (
              <>
                <Tasks of={scheduled} />
                <PageLink to="office/releases" className="small">
                  {t("office.start.allReleases")}
                </PageLink>
              </>
            ) : (
              <p className="small">{t("office.start.nothingScheduled")}</p>
            )}
          </Panel>
        )}
      </div>
      <Items title={t("office.start.drafts")} rows={drafts} />
      <Items title={t("office.start.recent")} rows={recent} />
    </Screen>
  );
}
