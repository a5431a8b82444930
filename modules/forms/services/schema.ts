import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { Attachment, Locale } from "offizin";
import type { Answer } from "../domain/answers.ts";

/** Only an `accepted` entry takes a place and can win. A `suspect` one has the hidden field filled, as bots and some browsers do. */
export type EntryState = "unconfirmed" | "suspect" | "accepted";

export const entries = sqliteTable(
  "form_entries",
  {
    id: text().primaryKey(),
    form: text().notNull(),
    /** Of the form. */
    revision: integer().notNull(),
    state: text().$type<EntryState>().notNull(),
    locale: text().$type<Locale>().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    /** For a form with one entry a person: the address without its `+tag`. */
    person: text(),
    answers: text({ mode: "json" }).$type<Answer[]>().notNull(),
    files: text({ mode: "json" }).$type<(Attachment & { question: string })[]>().notNull(),
    folded: text().notNull(),
    /** The draw that it has won. */
    draw: text(),
    createdAt: integer("created_at").notNull(),
    keptUntil: integer("kept_until").notNull(),
  },
  (table) => [
    index("form_entries_form").on(table.form, table.createdAt, table.id),
    index("form_entries_waiting").on(table.state, table.createdAt),
    index("form_entries_winners")
      .on(table.form, table.draw)
      .where(sql`draw is not null`),
    uniqueIndex("form_entries_person")
      .on(table.form, table.person)
      .where(sql`state = 'accepted'`),
    index("form_entries_email").on(table.email),
    index("form_entries_retention").on(table.keptUntil),
  ],
);

/** How many entries a form has accepted. One that retention or an erasure deletes does not free its place. */
export const places = sqliteTable("form_places", { form: text().primaryKey(), taken: integer().notNull() });

export const draws = sqliteTable(
  "form_draws",
  {
    id: text().primaryKey(),
    form: text().notNull(),
    author: text().notNull(),
    at: integer().notNull(),
    entrants: integer().notNull(),
    /** The ids of entries, which say nothing once those are deleted. */
    winners: text({ mode: "json" }).$type<string[]>().notNull(),
  },
  (table) => [index("form_draws_form").on(table.form)],
);
