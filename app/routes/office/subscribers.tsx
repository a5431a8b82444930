import { useLoaderData } from "react-router";
import { listQuery } from "../../../worker/domain/paging.ts";
import { SUBSCRIBER_KINDS } from "../../../worker/domain/people.ts";
import { said } from "../../../worker/domain/refusal.ts";
import { ListFilters, optionsOf } from "../../features/back-office/list-filters.tsx";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { load } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Time } from "../../ui/time.tsx";

export const loader = load(({ services, query }) => services.newsletter.list(listQuery(query)));

const STATES = { confirmed: said("Bestätigt", "Confirmed"), unconfirmed: said("Unbestätigt", "Not confirmed") };

export default function Subscribers() {
  const { rows, total } = useLoaderData<typeof loader>();
  const say = useSay();
  const title = say("Abonnenten", "Subscribers");
  return (
    <Screen
      title={title}
      actions={
        <a className="button" href={useHref()("subscriber-export")} download>
          {say("Bestätigte als CSV exportieren", "Export the confirmed as CSV")}
        </a>
      }
    >
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: "Status", options: optionsOf(STATES) },
            { name: "kind", label: say("Art", "Kind"), options: optionsOf(SUBSCRIBER_KINDS) },
          ]}
        />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: say("E-Mail", "E-mail"),
              sort: "email",
              cell: ({ email }) => <PageLink to={`personal-data?${new URLSearchParams({ email })}`}>{email}</PageLink>,
            },
            {
              label: say("Name", "Name"),
              sort: "lastName",
              cell: ({ firstName, lastName }) => `${firstName} ${lastName}`,
            },
            { label: say("Art", "Kind"), cell: ({ kind }) => say(SUBSCRIBER_KINDS[kind]) },
            { label: say("Sprache", "Locale"), cell: ({ locale }) => locale },
            {
              label: say("Angefragt", "Requested"),
              sort: "requestedAt",
              cell: ({ requestedAt }) => <Time at={requestedAt} />,
            },
            {
              label: say(STATES.confirmed),
              cell: ({ confirmedAt }) =>
                confirmedAt ? <Time at={confirmedAt} /> : <Badge state="pending">{STATES.unconfirmed}</Badge>,
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
