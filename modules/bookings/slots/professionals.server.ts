import { and, eq, gt, sql } from "drizzle-orm";
import { AppError, inLocale, pathTo } from "offizin";
import { askGuestForName, database } from "offizin/server";
import type { Addition } from "#modules/professionals/exports.ts";
import { bookings } from "../services/schema.ts";
import { type Seats, book, cancelMine, seatsOf } from "../services/seats.ts";
import { isHeld } from "../services/upkeep.ts";

declare module "#modules/professionals/exports.ts" {
  interface EventsData {
    seats: Record<string, Seats>;
    /** For a guest: where to say who they are. DocCheck's basic licence does not tell, so their bookings are unknown until they do. */
    identify: string | false;
  }
}

export default {
  atStake: async (env, { id }) => ({
    bookings: await database(env).$count(bookings, and(eq(bookings.professionalId, id), isHeld(Date.now()))),
  }),
  onRejectedOrSuspended: (id) => [
    sql`delete from ${bookings} where ${and(eq(bookings.professionalId, id), gt(bookings.endsAt, Date.now()))}`,
  ],
  events: {
    async load({ context, viewer, locale, ownPath }, coming) {
      const seats = await seatsOf(context, coming);
      const isUnknown = Boolean(viewer.professional?.isGuest) && Object.keys(seats).length > 0;
      return {
        seats,
        identify:
          isUnknown && pathTo("professional/identify", locale, { query: { return: inLocale(locale, ownPath) } }),
      };
    },
    steps: {
      book(page, id) {
        askGuestForName(page, `?item=${encodeURIComponent(id)}&book=1#${encodeURIComponent(id)}`);
        return book(page.context, id);
      },
      cancel: ({ context }, id) => cancelMine(context, id),
    },
  },
  /** A guest who was on the way to a seat gets it. If booking has closed meanwhile, the event's page says so. */
  async resume(context, returnTo) {
    const [, event] = /[?&]item=([\w-]+)&book=1/.exec(returnTo) ?? [];
    if (!event) return returnTo;
    await book(context, event).catch((error: Error) => error instanceof AppError || Promise.reject(error));
    return returnTo.replace("&book=1", "");
  },
} satisfies Addition;
