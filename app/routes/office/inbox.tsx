import { useLoaderData } from "react-router";
import { listQuery } from "../../../worker/domain/paging.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "../../../worker/domain/people.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { Deadline } from "../../features/back-office/deadline.tsx";
import { ListFilters, optionsOf } from "../../features/back-office/list-filters.tsx";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { PageLink } from "../../ui/link.tsx";
import { Time } from "../../ui/time.tsx";

export const loader = load(({ services, query }) => services.inbox.list(listQuery(query)));

export default function Inbox() {
  const { rows, total } = useLoaderData<typeof loader>();
  const say = useSay();
  const title = say("Posteingang", "Inbox");
  const states = { ...ENQUIRY_STATES, report: said("Nebenwirkung zu melden", "Side effect to report") };
  return (
    <Screen title={title}>
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: "Status", options: optionsOf(states) },
            { name: "kind", label: say("Art", "Kind"), options: optionsOf(ENQUIRY_KINDS) },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: say("Von", "From"),
              sort: "name",
              cell: ({ id, name }) => (
                <PageLink to={`inbox/${id}`}>{name || say("Gelöschtes Konto", "Deleted account")}</PageLink>
              ),
            },
            {
              label: say("Art", "Kind"),
              cell: ({ kind, hasAttachment }) =>
                say(ENQUIRY_KINDS[kind]) + (hasAttachment ? say(" mit Anhang", " with attachment") : ""),
            },
            {
              label: say("Inhalt", "Content"),
              cell: (row) => (
                <>
                  {row.excerpt}
                  <Deadline {...row} />
                </>
              ),
            },
            {
              label: "Status",
              cell: ({ state }) => <Badge state={state}>{ENQUIRY_STATES[state === "done" ? state : "open"]}</Badge>,
            },
            { label: say("Eingang", "Received"), sort: "createdAt", cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
