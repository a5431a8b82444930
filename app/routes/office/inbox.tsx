import { useLoaderData } from "react-router";
import { Deadline } from "#app/features/back-office/deadline.tsx";
import { ListFilters, optionsOf } from "#app/features/back-office/list-filters.tsx";
import { Badge, Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { PageLink } from "#app/ui/link.tsx";
import { Time } from "#app/ui/time.tsx";
import { listQuery } from "#domain/paging.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "#domain/people.ts";
import { REPORT_STATES } from "#domain/safety/reports.ts";
import * as inbox from "#worker/services/enquiries/inbox.ts";

export const loader = load(({ context, query }) => inbox.list(context, listQuery(query)));

export default function Inbox() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const title = t("office.common.inbox");
  const states = {
    ...ENQUIRY_STATES,
    report: "office.inbox.sideEffectToReport",
    possible: REPORT_STATES.possible,
  } as const;
  return (
    <Screen title={title}>
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: t("office.common.status"), options: optionsOf(states, t) },
            { name: "kind", label: t("office.common.kind"), options: optionsOf(ENQUIRY_KINDS, t) },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.inbox.from"),
              sort: "name",
              cell: ({ id, name }) => (
                <PageLink to="office/enquiry" params={{ id }}>
                  {name || t("office.inbox.deletedAccount")}
                </PageLink>
              ),
            },
            {
              label: t("office.common.kind"),
              cell: ({ kind, attachment }) =>
                t(ENQUIRY_KINDS[kind]) + (attachment ? t("office.inbox.withAttachment") : ""),
            },
            {
              label: t("office.common.content"),
              cell: (row) => (
                <>
                  {row.excerpt}
                  {row.standing && <Deadline {...row.standing} />}
                </>
              ),
            },
            {
              label: t("office.common.status"),
              cell: ({ state }) => <Badge state={state}>{t(ENQUIRY_STATES[state])}</Badge>,
            },
            { label: t("office.inbox.received"), sort: "createdAt", cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
