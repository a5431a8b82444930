import { fullName, listQuery, PROFESSIONAL_COLUMNS, PROFESSIONAL_STATES, professionLabel } from "offizin";
import { load } from "offizin/server";
import {
  Badge,
  ExportButtons,
  ListFilters,
  optionsOf,
  PageLink,
  Panel,
  Screen,
  Table,
  Time,
  usePathTo,
  useT,
} from "offizin/ui";
import { useLoaderData } from "react-router";
import * as review from "../../services/review.ts";

export const loader = load(({ context, query }) => review.list(context, listQuery(query)));

export default function Professionals() {
  const t = useT();
  const { rows, total } = useLoaderData<typeof loader>();
  const title = t("office.common.professionals");
  const actions = (
    <>
      <ExportButtons
        address={usePathTo()("office/professional-export")}
        columns={PROFESSIONAL_COLUMNS.slice(1).map((id) => ({ id, name: id }))}
      />
      <PageLink className="button quiet" to="office/professional-import">
        {t("office.common.importCsv")}
      </PageLink>
    </>
  );
  return (
    <Screen title={title} actions={actions}>
      <Panel>
        <ListFilters
          filters={[{ name: "state", label: t("office.common.status"), options: optionsOf(PROFESSIONAL_STATES, t) }]}
        />
        <Table
          about={t("office.about.professionals")}
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.common.name"),
              sort: "name",
              cell: ({ id, details }) => (
                <PageLink to="office/professional" params={{ id }}>
                  {fullName(details)}
                </PageLink>
              ),
            },
            { label: t("form.email"), sort: "email", cell: ({ email }) => email },
            { label: t("form.profession"), cell: ({ details }) => professionLabel(details.profession, t) },
            { label: t("form.place"), cell: ({ details }) => details.place },
            {
              label: t("office.common.status"),
              cell: ({ state, proofAskedAt }) => (
                <>
                  <Badge state={state}>{t(PROFESSIONAL_STATES[state])}</Badge>
                  {proofAskedAt && (
                    <p className="small">
                      {t("office.professional.proofAsked")} <Time at={proofAskedAt} dayOnly />
                    </p>
                  )}
                </>
              ),
            },
            {
              label: t("office.common.since"),
              sort: "createdAt",
              cell: ({ createdAt }) => <Time at={createdAt} dayOnly />,
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
