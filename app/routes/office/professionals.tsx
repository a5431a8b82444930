import { useLoaderData } from "react-router";
import { own } from "../../../worker/domain/collections.ts";
import { listQuery } from "../../../worker/domain/paging.ts";
import { fullName, PROFESSIONAL_STATES } from "../../../worker/domain/people.ts";
import { ListFilters, optionsOf } from "../../features/back-office/list-filters.tsx";
import { Badge, Panel, Screen } from "../../features/back-office/screen.tsx";
import { Table } from "../../features/back-office/table.tsx";
import { useSay } from "../../i18n/say.ts";
import { useWords } from "../../i18n/words.ts";
import { load } from "../../routing/handlers.server.ts";
import { useHref } from "../../routing/site.ts";
import { PageLink } from "../../ui/link.tsx";
import { Time } from "../../ui/time.tsx";

export const loader = load(({ services, query }) => services.review.list(listQuery(query)));

export default function Professionals() {
  const { rows, total } = useLoaderData<typeof loader>();
  const say = useSay();
  const professions = useWords("form");
  const title = say("Fachkreis-Zugänge", "Professionals");
  const actions = (
    <>
      <a className="button quiet" href={useHref()("expert-export")} download>
        {say("CSV exportieren", "Export CSV")}
      </a>
      <PageLink className="button quiet" to="expert-import">
        {say("CSV importieren", "Import CSV")}
      </PageLink>
    </>
  );
  return (
    <Screen title={title} actions={actions}>
      <Panel>
        <ListFilters filters={[{ name: "state", label: "Status", options: optionsOf(PROFESSIONAL_STATES) }]} />
        <Table
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: say("Name", "Name"),
              sort: "name",
              cell: ({ id, details }) => <PageLink to={`expert-management/${id}`}>{fullName(details)}</PageLink>,
            },
            { label: professions.email, sort: "email", cell: ({ email }) => email },
            { label: professions.profession, cell: ({ details }) => own(professions, details.profession) },
            { label: professions.place, cell: ({ details }) => details.place },
            { label: "Status", cell: ({ state }) => <Badge state={state}>{PROFESSIONAL_STATES[state]}</Badge> },
            {
              label: say("Seit", "Since"),
              sort: "createdAt",
              cell: ({ createdAt }) => <Time at={createdAt} dayOnly />,
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
