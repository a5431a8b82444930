import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import { AppError, type Locale, routePath, timeLabel, toItem } from "offizin";
import {
  type AppContext,
  database,
  isCollision,
  type Mail,
  professionals,
  queueMail,
  readSite,
  readVersion,
  requireThat,
  siteLink,
  type Statement,
  storeAndSend,
  systemContext,
} from "offizin/server";
import type { Information } from "#modules/professionals/exports.ts";
import { readStory } from "#modules/professionals/server.ts";
import { type BookingNews, catchUp, reminderTime, type MailedEvent } from "../domain/bookings.ts";
import { calendarFile, organizerOf } from "./calendar.ts";
import { bookings } from "./schema.ts";

// Each booking remembers what its holder was last told. Comparing that with the published event finds every mail that is
// due, whichever way the event was changed.

const BOOKINGS_A_RUN = 200;
const EVENTS_A_RUN = 10;

const PUBLISHED = sql<
  number | null
>`(select published from items where type = 'information' and items.id = bookings.event)`;

/** Holds for a row of `bookings` that has a seat or waits for one. */
export const isHeld = (now: number): SQL => sql`ends_at > ${now} and bookings.state <> 'calledOff'`;

/** Gives free seats to those who have waited longest. One statement, so the last seat goes to one person. */
export function promoteFromWaitingList(now: number, among: SQL = sql`true`): Statement {
  return sql`with queues as materialized (
      select event, (select data ->> 'seats' from revisions where type = 'information' and id = event and number = ${PUBLISHED}) as seats
      from bookings where ends_at > ${now} and state = 'waiting' and ${among} group by event)
    update bookings set state = 'booked', due_at = 0 where rowid in (
      select position from (
        select bookings.rowid as position, state, seats, row_number() over (partition by event order by state = 'waiting', bookings.rowid) as place
        from queues cross join bookings using (event) where ${isHeld(now)})
      where state = 'waiting' and place <= seats)`;
}

/** As published, whatever release the one who asks is looking at. */
export async function publishedEvent({ env, waitUntil }: AppContext, id: string, locale: Locale) {
  const event = await readStory({ ...systemContext(env, waitUntil, "bookings"), locale }, "information", id).catch(
    (error: Error) => (error instanceof AppError && error.code === "not_found" ? undefined : Promise.reject(error)),
  );
  return event?.schedule ? { ...event, ...event.schedule } : undefined;
}

export async function bookingMail(
  context: AppContext,
  kind: BookingNews | "seatCancelled",
  { event: id, email: to, locale }: { event: string; email: string; locale: Locale },
  lastMailed: MailedEvent,
  event?: Information,
): Promise<Mail> {
  const isCancelled = kind === "seatCancelled" || kind === "eventCalledOff";
  const page = event?.kind === "seminar" ? "professional/seminars" : "professional/events";
  const [site, origin] = [await readSite(context, locale), siteLink(context, "/")];
  const entry = { ...lastMailed, link: event?.link, isCancelled, organizer: organizerOf(site, origin) };
  const when = event?.schedule?.label ?? timeLabel(lastMailed, site.settings.timeZone, locale);
  return {
    kind,
    to,
    locale,
    topic: lastMailed.title,
    note: [lastMailed.title, when, lastMailed.place].filter(Boolean).join("\n"),
    path: routePath(page, event && toItem(id)),
    ...(lastMailed.state !== "waiting" && { calendar: calendarFile(id, origin, entry) }),
  };
}

/** Fills free seats and sends what is due, for one event or for all. */
export async function fillSeatsAndSendMails(context: AppContext, now: number, eventId?: string): Promise<void> {
  const db = database(context.env);
  const among = eventId ? eq(bookings.event, eventId) : sql`true`;
  await readVersion(context.env);
  await db.run(promoteFromWaitingList(now, among));
  const due = await db
    .select({ ...getTableColumns(bookings), email: professionals.email, published: PUBLISHED })
    .from(bookings)
    .innerJoin(professionals, eq(professionals.id, bookings.professionalId))
    .where(sql`${among} and ${isHeld(now)} and (due_at <= ${now} or revision is not ${PUBLISHED})`)
    .limit(BOOKINGS_A_RUN);

  for (const group of [...Map.groupBy(due, ({ event, locale }) => `${event} ${locale}`).values()].slice(
    0,
    EVENTS_A_RUN,
  )) {
    const [first] = group;
    const event = first && (await publishedEvent(context, first.event, first.locale));
    const steps = group.map((booking) => ({ booking, ...catchUp(booking, event, now) }));
    const updates = steps.flatMap(({ booking, lastMailed }) => {
      const isIt = and(eq(bookings.event, booking.event), eq(bookings.professionalId, booking.professionalId));
      const dueAt = event && now < reminderTime(event) ? reminderTime(event) : null;
      const endsAt = event && event.end > now ? event.end : booking.endsAt;
      return [
        requireThat(
          "errors.changedMeanwhile",
          sql`exists (select 1 from bookings where ${isIt} and state = ${booking.state} and told ->> 'sequence' is ${booking.lastMailed?.sequence ?? null})`,
        ),
        db
          .update(bookings)
          .set({ state: event ? booking.state : "calledOff", lastMailed, dueAt, revision: booking.published, endsAt })
          .where(isIt),
      ];
    });
    const mails = await Promise.all(
      steps.flatMap(({ booking, news, lastMailed }) =>
        news && lastMailed ? [bookingMail(context, news, booking, lastMailed, event)] : [],
      ),
    );
    // Where another run came first, it has sent its mails, and the next run sends the rest.
    await storeAndSend(context, [...updates, ...(await queueMail(context, ...mails))]).catch(
      (error: Error) => isCollision(error) || Promise.reject(error),
    );
  }
}
