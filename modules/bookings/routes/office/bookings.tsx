import { dayLabel, listQuery } from "offizin";
import { load } from "offizin/server";
import { PageLink, Panel, Screen, Table, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { events } from "../../services/attendees.ts";

export const loader = load(async ({ context, locale, query }) => {
  const { rows, total } = await events(context, listQuery(query));
  return {
    rows: rows.map(({ start, ...row }) => ({ ...row, day: start && dayLabel(start.slice(0, 10), locale) })),
    total,
  };
});

export default function Bookings() {
  const t = useT();
  const title = t("menu.bookings");
  return (
    <Screen title={title}>
      <Panel>
        <Table
          label={title}
          {...useLoaderData<typeof loader>()}
          empty={t("office.bookings.none")}
          columns={[
            {
              label: t("office.bookings.event"),
              cell: (event) => (
                <PageLink to="office/attendees" params={{ id: event.id }}>
                  {event.title}
                </PageLink>
              ),
            },
            { label: t("office.bookings.day"), cell: ({ day }) => day },
            { label: t("office.bookings.booked"), cell: ({ booked, seats }) => `${booked} / ${seats}` },
            { label: t("office.bookings.waiting"), cell: ({ waiting }) => waiting },
            { label: t("office.bookings.calledOff"), cell: ({ calledOff }) => calledOff },
          ]}
        />
      </Panel>
    </Screen>
  );
}
