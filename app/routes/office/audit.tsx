import { useLoaderData } from "react-router";
import { listQuery } from "../../../worker/domain/paging.ts";
import { ListFilters } from "../../features/back-office/list-filters.tsx";
import { Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { Time } from "../../ui/time.tsx";

export const loader = load(({ services, query }) => services.audit.list(listQuery(query)));

export default function Audit() {
  const { rows, total } = useLoaderData<typeof loader>();
  const say = useSay();
  const title = say("Protokoll", "Audit log");
  return (
    <Screen title={title}>
      <Panel>
        <ListFilters />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            { label: say("Wann", "When"), sort: "at", cell: ({ at }) => <Time at={at} /> },
            { label: say("Wer", "Who"), sort: "author", cell: ({ author }) => author },
            { label: say("Aktion", "Action"), sort: "action", cell: ({ action }) => <code>{action}</code> },
            { label: say("Was", "What"), cell: ({ type, id }) => `${type} ${id}` },
            { label: say("Anmerkung", "Note"), cell: ({ note }) => note },
          ]}
        />
      </Panel>
    </Screen>
  );
}
