import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Locale } from "offizin";
import type { BookingState, MailedEvent } from "../domain/bookings.ts";

/** A professional's seat at an event, or their place on its waiting list. The row id gives the order of arrival. */
export const bookings = sqliteTable(
  "bookings",
  {
    event: text().notNull(),
    professionalId: text("professional_id").notNull(),
    locale: text().$type<Locale>().notNull(),
    state: text().$type<BookingState>().notNull(),
    /** What the last mail said. */
    lastMailed: text("told", { mode: "json" }).$type<MailedEvent>(),
    /** The event's revision that `lastMailed` was last compared with, and when to compare again even if it stays. */
    revision: integer(),
    dueAt: integer("due_at"),
    /** After this it is history, even if the event is given a new date. */
    endsAt: integer("ends_at").notNull(),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.event, table.professionalId] }),
    index("bookings_professional").on(table.professionalId),
    index("bookings_end").on(table.endsAt),
  ],
);
