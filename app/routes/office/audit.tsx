import { useLoaderData } from "react-router";
import { ListFilters } from "#app/features/back-office/list-filters.tsx";
import { Panel, Screen } from "#app/features/back-office/screen.tsx";
import { Table } from "#app/features/back-office/table.tsx";
import { load } from "#app/routing/handlers.server.ts";
import { useT } from "#app/routing/messages.tsx";
import { Time } from "#app/ui/time.tsx";
import { listQuery } from "#domain/paging.ts";
import * as audit from "#worker/services/office/audit.ts";

export const loader = load(({ context, query }) => audit.list(context, listQuery(query)));

export default function Audit() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const title = t("office.audit.auditLog");
  return (
    <Screen title={title}>
      <Panel>
        <ListFilters />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: t("office.audit.when"), sort: "at", cell: ({ at }) => <Time at={at} /> },
            { label: t("office.audit.who"), sort: "author", cell: ({ author }) => author },
            { label: t("office.audit.action"), sort: "action", cell: ({ action }) => <code>{action}</code> },
            { label: t("office.audit.what"), cell: ({ type, id }) => `${type} ${id}` },
            { label: t("office.audit.note"), cell: ({ note }) => note },
          ]}
        />
      </Panel>
    </Screen>
  );
}
