import { dayLabel, DETAIL_NAMES, fullName, listQuery } from "offizin";
import { act, byIntent, load } from "offizin/server";
import { ActionButton, Badge, ExportButtons, PageLink, Panel, Screen, Table, Time, usePathTo, useT } from "offizin/ui";
import { useLoaderData } from "react-router";
import { BOOKING_STATES } from "../../domain/bookings.ts";
import { attendees, cancelFor } from "../../services/attendees.ts";

export const loader = load(async ({ context, id, query, locale }) => {
  const { title, start, ...list } = await attendees(context, id, listQuery(query));
  return { event: id, title: start ? `${title}, ${dayLabel(start.slice(0, 10), locale)}` : title, ...list };
});

export const action = act(({ context, id }, { intent, text }) =>
  byIntent(intent, { cancel: () => cancelFor(context, id, text("id")) }),
);
export { keepTyping as clientAction } from "offizin/ui";

const BADGES = { booked: "approved", waiting: "pending", calledOff: "rejected" };

export default function Attendees() {
  const t = useT();
  const hrefOf = usePathTo();
  const { event, title, rows, total } = useLoaderData<typeof loader>();
  const columns = ["state", ...DETAIL_NAMES, "bookedAt"].map((id) => ({ id, name: id }));
  return (
    <Screen
      title={title}
      back={{ href: hrefOf("office/bookings"), label: t("menu.bookings") }}
      actions={<ExportButtons address={hrefOf("office/attendee-export", { id: event })} columns={columns} />}
    >
      <Panel>
        <Table
          about={t("office.about.attendees")}
          label={title}
          rows={rows}
          total={total}
          columns={[
            {
              label: t("office.common.name"),
              cell: ({ id, details }) => (
                <PageLink to="office/professional" params={{ id }}>
                  {fullName(details)}
                </PageLink>
              ),
            },
            { label: t("office.common.email"), cell: ({ email }) => email },
            {
              label: t("office.common.status"),
              cell: ({ state }) => <Badge state={BADGES[state]}>{t(BOOKING_STATES[state])}</Badge>,
            },
            { label: t("office.common.since"), cell: ({ bookedAt }) => <Time at={bookedAt} /> },
            {
              label: t("office.common.actions"),
              cell: ({ id, details, isOver }) =>
                !isOver && (
                  <ActionButton
                    key={id}
                    intent="cancel"
                    fields={{ id }}
                    className="link"
                    question={t("office.bookings.confirmCancel", { name: fullName(details) })}
                  >
                    {t("office.bookings.cancel")}
                  </ActionButton>
                ),
            },
          ]}
        />
      </Panel>
    </Screen>
  );
}
