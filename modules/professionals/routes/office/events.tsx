import { can, listQuery, stateLabel } from "offizin";
import { load } from "offizin/server";
import { Badge, Link, ListFilters, Panel, Screen, Table, useT } from "offizin/ui";
import { createPath } from "offizin/view";
import { useLoaderData } from "react-router";
import { listEvents } from "../../services/events.ts";

export const loader = load(async ({ context, query, locale, viewer }) => ({
  ...(await listEvents(context, listQuery(query))),
  newEvent: can(viewer, "content:write") && `${createPath("information", locale)}?start.kind=date`,
}));

export default function Events() {
  const t = useT();
  const { newEvent, ...list } = useLoaderData<typeof loader>();
  return (
    <Screen
      title={t("menu.events")}
      actions={
        newEvent && (
          <Link className="button" href={newEvent}>
            {t("office.events.new")}
          </Link>
        )
      }
    >
      <Panel>
        <ListFilters />
        <Table
          label={t("menu.events")}
          {...list}
          about={t("office.events.about")}
          columns={[
            { label: t("fields.title"), cell: ({ href, title }) => <Link href={href}>{title}</Link> },
            { label: t("fields.start"), cell: ({ start }) => start },
            { label: t("fields.place"), cell: ({ place }) => place },
            { label: t("fields.seats"), cell: ({ seats }) => seats || "" },
            {
              label: t("office.common.status"),
              cell: ({ state }) => <Badge state={state}>{t(stateLabel(state, false))}</Badge>,
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
