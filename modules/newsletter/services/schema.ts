import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Locale } from "offizin";
import type { SubscriberKind } from "../domain/subscribers.ts";

export const subscribers = sqliteTable(
  "subscribers",
  {
    email: text().primaryKey(),
    kind: text().$type<SubscriberKind>().notNull(),
    salutation: text().notNull(),
    firstName: text("first_name").notNull(),
    lastName: text("last_name").notNull(),
    country: text().notNull(),
    locale: text().$type<Locale>().notNull(),
    /** The proof of consent: the text agreed to, and when it was asked for and confirmed. */
    wording: text().notNull(),
    requestedAt: integer("requested_at").notNull(),
    confirmedAt: integer("confirmed_at"),
    /** Where the consent was given, if not on this site. */
    source: text().notNull().default(""),
    /** Kept readable, since every export carries it. All it can do is unsubscribe. */
    unsubscribeKey: text("unsubscribe_key").notNull().unique(),
    /** Name and address in one spelling, for search. */
    folded: text(),
  },
  (table) => [
    index("subscribers_requested").on(table.requestedAt),
    index("subscribers_unconfirmed")
      .on(table.requestedAt)
      .where(sql`confirmed_at is null`),
    index("subscribers_kind").on(table.kind, table.requestedAt),
    index("subscribers_name").on(table.lastName),
  ],
);

/** Who has left the list or been erased, as a hash of their address. No import brings them back; only they themselves can. */
export const formerSubscribers = sqliteTable("former_subscribers", {
  hash: text().primaryKey(),
  at: integer().notNull(),
  /** So that their links still tell the truth, and work again if they come back. */
  unsubscribeKey: text("unsubscribe_key").unique(),
});
