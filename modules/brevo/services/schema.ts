import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

// Neither is backed up: after a restore, a comparison finds out what Brevo has.

export interface BrevoProgress {
  /** Names the key and the address that Brevo was set up with. */
  setUpFor?: string;
  folderId?: number;
  /** By their names. */
  lists?: Record<string, number>;
  /** The lists that the running comparison has yet to read, and how far it is in the first. */
  comparing?: { lists: number[]; offset: number } | undefined;
  comparedAt?: number;
  failure?: { text: string; since: number } | undefined;
}

/** One row, from the first run with a key. While it is there, triggers note each change of who gets the newsletter. */
export const brevoState = sqliteTable("brevo_state", {
  id: integer().primaryKey(),
  progress: text({ mode: "json" }).$type<BrevoProgress>().notNull(),
  /** Also the lease of a run. */
  pausedUntil: integer("paused_until").notNull(),
});

/** Addresses about which Brevo may be wrong. */
export const brevoQueue = sqliteTable(
  "brevo_queue",
  {
    /** A further change replaces the row, so that a run which has read the earlier one does not tick it off. */
    id: integer().primaryKey({ autoIncrement: true }),
    email: text().notNull().unique(),
    /** `unseen` is one that the running comparison has not come across yet. */
    state: text().$type<"due" | "unseen" | "refused">().notNull().default("due"),
    error: text(),
  },
  (table) => [index("brevo_queue_state").on(table.state)],
);
