import { listQuery } from "offizin";
import { load } from "offizin/server";
import { Badge, ListFilters, optionsOf, PageLink, Panel, Screen, Slot, Table, Time, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import reviewNotes from "#site/slots/enquiry-review.ts";
import { ENQUIRY_KINDS, ENQUIRY_STATES } from "../../domain/enquiries.ts";
import * as inbox from "../../services/inbox.ts";

export const loader = load(({ context, query }) => inbox.list(context, listQuery(query)));

export default function Inbox() {
  const t = useT();
  const { rows, total, states } = useLoaderData<typeof loader>();
  const title = t("office.common.inbox");

  return (
    <Screen title={title}>
      <Panel>
        <ListFilters
          filters={[
            { name: "state", label: t("office.common.status"), options: optionsOf(states, t) },
            {
              name: "kind",
              label: t("office.common.kind"),
              any: t("office.desk.allButEntries"),
              options: optionsOf(ENQUIRY_KINDS, t),
            },
            {
              name: "assignee",
              label: t("office.desk.assignee"),
              options: optionsOf({ me: "office.desk.me", nobody: "office.desk.nobody" }, t),
            },
          ]}
        />
        <Table
          about={t("office.about.inbox")}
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
                  {row.review && <Slot parts={reviewNotes} review={row.review} />}
                </>
              ),
            },
            {
              label: t("office.common.status"),
              cell: ({ state, isAnswered }) => (
                <>
                  <Badge state={state}>{t(ENQUIRY_STATES[state])}</Badge>{" "}
                  {isAnswered && <span className="small">{t("office.desk.answered")}</span>}
                </>
              ),
            },
            { label: t("office.desk.assignee"), cell: ({ assignee }) => assignee },
            { label: t("office.inbox.received"), sort: "createdAt", cell: ({ createdAt }) => <Time at={createdAt} /> },
          ]}
        />
      </Panel>
    </Screen>
  );
}
