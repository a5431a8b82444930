import { type SQL, sql } from "drizzle-orm";
import { DAY, msg } from "offizin";
import { database, defineServer, jsonList } from "offizin/server";
import { checkPastDates, countHeld } from "./services/attendees.ts";
import { bookings } from "./services/schema.ts";
import { fillSeatsAndSendMails } from "./services/upkeep.ts";

const isOfPeople = (emails: SQL) => sql`professional_id in (select id from professionals where email in ${emails})`;

export default defineServer({
  jobs: [{ name: "keeping bookings up", run: fillSeatsAndSendMails }],
  retention: (days, now) => [sql`delete from bookings where ends_at < ${now - days.messages * DAY}`],
  checks: [checkPastDates],
  itemScreens: {
    information: {
      async affected(context, ids) {
        const count = await countHeld(context, ids);
        return { count, question: msg("office.bookings.confirmCallOff", { count }) };
      },
    },
  },
  personalData: {
    kinds: {
      bookings: {
        label: "menu.bookings",
        read(env, email) {
          const { event, state, createdAt, endsAt } = bookings;
          return database(env)
            .select({ event, title: sql<string>`told ->> 'title'`, state, createdAt, endsAt })
            .from(bookings)
            .where(isOfPeople(jsonList([email])));
        },
      },
    },
    deletions: (emails) => [sql`delete from bookings where ${isOfPeople(emails)}`],
  },
});
