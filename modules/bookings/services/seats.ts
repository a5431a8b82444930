import { count, inArray } from "drizzle-orm";
import { and, eq, sql } from "drizzle-orm";
import { AppError, found, requirePermission } from "offizin";
import {
  type AppContext,
  atomically,
  database,
  guardAgainstFloods,
  isCollision,
  jsonList,
  noteVisitorAction,
  professionals,
  queueMail,
  requireThat,
  type Statement,
  storeAndSend,
} from "offizin/server";
import type { Information } from "#modules/professionals/exports.ts";
import type { BookingState } from "../domain/bookings.ts";
import { bookings } from "./schema.ts";
import { bookingMail, isHeld, fillSeatsAndSendMails, promoteFromWaitingList, publishedEvent } from "./upkeep.ts";

export interface Seats {
  free: number;
  isOpen: boolean;
  mine: BookingState | null;
}

const isOpen = ({ seats, schedule }: Information) => seats > 0 && (schedule?.start ?? 0) > Date.now();

/** By event, for those that can be booked here or that the viewer has booked. */
export async function seatsOf({ env, viewer }: AppContext, events: Information[]): Promise<Record<string, Seats>> {
  const rows = await database(env)
    .select({
      event: bookings.event,
      taken: count(),
      mine: sql<BookingState | null>`max(iif(${eq(bookings.professionalId, viewer.professional?.id ?? "")}, state, null))`,
    })
    .from(bookings)
    .where(and(inArray(bookings.event, jsonList(events.map(({ id }) => id))), sql`+${isHeld(Date.now())}`))
    .groupBy(bookings.event);
  return Object.fromEntries(
    events.flatMap((event) => {
      const { taken = 0, mine = null } = rows.find((row) => row.event === event.id) ?? {};
      return event.seats > 0 || mine
        ? [[event.id, { free: Math.max(0, event.seats - taken), isOpen: isOpen(event), mine }]]
        : [];
    }),
  );
}

/** The iCalendar sequence number that was last mailed to this viewer. */
export async function mailedSequence({ env, viewer }: AppContext, id: string): Promise<number | undefined> {
  const isMine = and(eq(bookings.event, id), eq(bookings.professionalId, viewer.professional?.id ?? ""));
  return (await database(env).select({ lastMailed: bookings.lastMailed }).from(bookings).where(isMine).get())
    ?.lastMailed?.sequence;
}

/** Everyone joins the queue, and moves up at once if there is room. Booking twice changes nothing. */
export async function book(context: AppContext, id: string): Promise<void> {
  const { env, viewer, locale } = context;
  requirePermission(viewer, "professional:self");
  await guardAgainstFloods(context);
  const event = await publishedEvent(context, id, locale);
  if (!event || !isOpen(event)) throw new AppError("conflict", "area.bookingClosed");
  const now = Date.now();
  const professionalId = found(viewer.professional).id;
  const [, added] = await atomically(env, [
    sql`delete from bookings where event = ${id} and professional_id = ${professionalId} and not (${isHeld(now)})`,
    database(env)
      .insert(bookings)
      .values({ event: id, professionalId, locale, state: "waiting", dueAt: 0, endsAt: event.end, createdAt: now })
      .onConflictDoNothing(),
    promoteFromWaitingList(now, eq(bookings.event, id)),
  ]);
  if (added?.meta.changes) noteVisitorAction(context, "signUp", "booking");
  await fillSeatsAndSendMails(context, now, id);
}

/** The caller must check permissions. */
export async function cancel(
  context: AppContext,
  id: string,
  professionalId: string,
  alongside: Statement[] = [],
): Promise<void> {
  const db = database(context.env);
  const now = Date.now();
  const isIt = and(eq(bookings.event, id), eq(bookings.professionalId, professionalId), isHeld(now));
  const booking = await db
    .select({
      event: bookings.event,
      locale: bookings.locale,
      lastMailed: bookings.lastMailed,
      email: professionals.email,
    })
    .from(bookings)
    .innerJoin(professionals, eq(professionals.id, bookings.professionalId))
    .where(isIt)
    .get();
  if (!booking) return;
  const lastMailed = booking.lastMailed && { ...booking.lastMailed, sequence: booking.lastMailed.sequence + 1 };
  const mails = lastMailed
    ? [
        await bookingMail(
          context,
          "seatCancelled",
          booking,
          lastMailed,
          await publishedEvent(context, id, booking.locale),
        ),
      ]
    : [];
  await storeAndSend(context, [
    requireThat("errors.notFound", sql`exists (select 1 from bookings where ${isIt})`),
    db.delete(bookings).where(isIt),
    promoteFromWaitingList(now, eq(bookings.event, id)),
    ...alongside,
    ...(await queueMail(context, ...mails)),
  ]).catch((error: Error) => isCollision(error) || Promise.reject(error));
  await fillSeatsAndSendMails(context, now, id);
}

export function cancelMine(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "professional:self");
  return cancel(context, id, found(context.viewer.professional).id);
}
