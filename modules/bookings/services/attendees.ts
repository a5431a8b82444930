import { and, eq, gt, inArray, sql } from "drizzle-orm";
import {
  countLimit,
  type Data,
  DETAIL_NAMES,
  found,
  type ListQuery,
  msg,
  offsetOf,
  PAGE_SIZE,
  requirePermission,
  timestampOf,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  ContentQueries,
  countUpTo,
  database,
  type ExportChoice,
  inPages,
  isPublishing,
  jsonList,
  PEOPLE_A_BATCH,
  type Plan,
  professionals,
  publishedData,
  rowsOf,
  writeSheet,
} from "offizin/server";
import { ofType, ownTitle, readPermission } from "offizin/view";
import { bookings } from "./schema.ts";
import { cancel } from "./seats.ts";
import { isHeld } from "./upkeep.ts";

/** An event may be given a new date once it is over. Its list is that of its latest one. */
const ofLatestDate = (id: string) =>
  and(
    eq(bookings.event, id),
    sql`ends_at >= min(${Date.now()}, (select max(ends_at) from bookings where event = ${id}))`,
  );

async function describe({ env, viewer, locale }: AppContext, ids: string[]) {
  requirePermission(viewer, "professionals:manage");
  const items = await new ContentQueries(env, "published").items<"information">(
    sql`select type, id, coalesce(published, head) as revision from items where type = 'information' and id in ${jsonList(ids)}`,
    "none",
  );
  return new Map(
    items.map((event) => [
      event.id,
      { title: ownTitle(event, event.data, locale), seats: event.data.seats, start: event.data.start },
    ]),
  );
}

/** The events that have bookings, the latest first. */
export async function events(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "professionals:manage");
  const latest = sql`select event as id, max(ends_at) as last from bookings group by event`;
  const [rows, total] = await Promise.all([
    rowsOf<{ id: string; booked: number; waiting: number; calledOff: number }>(
      context.env,
      sql`select id, sum(state = 'booked') as booked, sum(state = 'waiting') as waiting, sum(state = 'calledOff') as calledOff
        from (${latest} order by last desc limit ${PAGE_SIZE} offset ${offsetOf(query)}) cross join bookings
        on event = id and ends_at >= min(${Date.now()}, last) group by id order by last desc`,
    ),
    countUpTo(context.env, latest, countLimit(query)),
  ]);
  const described = await describe(
    context,
    rows.map(({ id }) => id),
  );
  return { rows: rows.map((row) => ({ ...row, title: row.id, seats: 0, start: "", ...described.get(row.id) })), total };
}

/** For whoever edits events: how many people a change reaches. */
export function countHeld({ env, viewer }: AppContext, ids: string[]): Promise<number> {
  requirePermission(viewer, readPermission("information"));
  return database(env).$count(bookings, and(inArray(bookings.event, jsonList(ids)), isHeld(Date.now())));
}

/** A date in the past ends an event's bookings without a mail, and is mostly a typing mistake. */
export async function checkPastDates(context: AppContext, plans: readonly Plan[]): Promise<void> {
  const isPast = (time: string, { timeZone }: Data<"information">) => timestampOf(time, timeZone) <= Date.now();
  const moved = plans.filter(ofType("information")).filter((plan) => {
    const { data, change, before } = plan;
    const needsConfirmation = isPublishing(plan) && !change.origin && !change.confirmed?.includes("pastDate");
    if (!needsConfirmation || !before || !data.start || !data.end || !isPast(data.start, data)) return false;
    const hasSameStart = (publishedData(before) as typeof data | undefined)?.start === data.start;
    return !hasSameStart || isPast(data.end, data);
  });
  if (moved.length === 0) return;
  const held = await database(context.env)
    .select({ event: bookings.event, count: sql<number>`count(*)` })
    .from(bookings)
    .where(and(inArray(bookings.event, jsonList(moved.map(({ id }) => id))), isHeld(Date.now())))
    .groupBy(bookings.event);
  for (const { event, count } of held)
    found(moved.find(({ id }) => id === event)).problems.pastDate = msg("office.bookings.dateInPast", { count });
}

const attendeesOf = ({ env }: AppContext) =>
  database(env)
    .select({
      position: sql<number>`bookings.rowid`,
      id: professionals.id,
      email: professionals.email,
      details: professionals.details,
      state: bookings.state,
      bookedAt: bookings.createdAt,
      endsAt: bookings.endsAt,
    })
    .from(bookings)
    .innerJoin(professionals, eq(professionals.id, bookings.professionalId));

/** In the order of booking, which is that of the waiting list. */
export async function attendees(context: AppContext, id: string, query: ListQuery) {
  const event = found((await describe(context, [id])).get(id));
  const [rows, total] = await Promise.all([
    attendeesOf(context)
      .where(ofLatestDate(id))
      .orderBy(sql`bookings.rowid`)
      .limit(PAGE_SIZE)
      .offset(offsetOf(query)),
    database(context.env).$count(bookings, ofLatestDate(id)),
  ]);
  return {
    ...event,
    rows: rows.map((row) => ({ ...row, isOver: row.endsAt <= Date.now() || row.state === "calledOff" })),
    total,
  };
}

export async function exportAttendees(context: AppContext, id: string, choice: ExportChoice): Promise<ReadableStream> {
  found((await describe(context, [id])).get(id));
  await atomically(context.env, [auditEntry(context, "export", "attendees", id)]);
  type Row = Awaited<ReturnType<typeof attendeesOf>>[number];
  return writeSheet<Row>(choice, {
    columns: ["email", "state", ...DETAIL_NAMES, "bookedAt"],
    batches: inPages<Row>(PEOPLE_A_BATCH, (last, size) =>
      attendeesOf(context)
        .where(and(ofLatestDate(id), gt(sql`bookings.rowid`, last?.position ?? 0)))
        .orderBy(sql`bookings.rowid`)
        .limit(size),
    ),
    cellsOf: ({ email, state, details, bookedAt }) => [
      email,
      state,
      ...DETAIL_NAMES.map((name) => details[name]),
      new Date(bookedAt).toJSON(),
    ],
  });
}

export function cancelFor(context: AppContext, id: string, professionalId: string): Promise<void> {
  requirePermission(context.viewer, "professionals:manage");
  return cancel(context, id, professionalId, [
    auditEntry(context, "cancel booking", "professional", professionalId, id),
  ]);
}
