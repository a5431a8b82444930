import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Attachment, Locale } from "offizin";
import { type DeskEntry, ENQUIRY_KINDS } from "../domain/enquiries.ts";

/** The inbox: messages, requests, complaints and case reports. */
export const enquiries = sqliteTable(
  "enquiries",
  {
    id: text().primaryKey(),
    kind: text().$type<keyof typeof ENQUIRY_KINDS>().notNull(),
    state: text().$type<"draft" | "open" | "done">().notNull(),
    locale: text().$type<Locale>().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    professionalId: text("professional_id"),
    fields: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    folded: text().notNull(),
    attachment: text({ mode: "json" }).$type<Attachment>(),

    /** The address of the member of staff who looks after it. */
    assignee: text().notNull().default(""),
    desk: text({ mode: "json" }).$type<DeskEntry[]>().notNull().default([]),

    /** Whichever module reviews enquiries notes here what it last read this one against. */
    screened: text().notNull().default(""),

    createdAt: integer("created_at").notNull(),
    changedAt: integer("changed_at").notNull(),
  },
  (table) => [
    index("enquiries_professional").on(table.professionalId),
    index("enquiries_email").on(table.email),
    index("enquiries_state").on(table.state, table.createdAt),
    index("enquiries_waiting").on(table.state, table.locale, table.createdAt),
    index("enquiries_kind").on(table.kind, table.createdAt),
    index("enquiries_screened").on(table.screened),
    index("enquiries_retention").on(table.state, table.kind, table.changedAt),
    index("enquiries_created").on(table.createdAt),
    index("enquiries_name").on(table.name),
    index("enquiries_assignee").on(table.assignee, table.createdAt),
  ],
);
