import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Locale } from "#domain/locales.ts";
import { type Attachment, ENQUIRY_KINDS, type SubscriberKind } from "#domain/people.ts";

// Queries use these as they stand, or SQLite would not know them for its indexes.
export const IS_FAILING = sql`due_at is not null and last_error is not null`;

export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey(),
    /** Names what caused the mail, so that a repeated request causes no second one. */
    cause: text().unique(),
    recipient: text().notNull(),
    sender: text({ mode: "json" }).$type<{ name: string; email: string }>().notNull(),
    subject: text().notNull(),
    text: text().notNull(),
    html: text().notNull(),
    headers: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    /** An iCalendar file to attach. */
    calendar: text(),
    /** Of the mails that are due, those with the lowest number go first. */
    priority: integer().notNull().default(1),
    /** The mailing that it belongs to, if it is one of many. */
    mailing: text(),
    /** It is about drug safety, so the admins hear at once if it is refused. */
    isSafety: integer("is_safety", { mode: "boolean" }).notNull().default(false),
    attempts: integer().notNull().default(0),
    /** Also the lease: whoever takes a mail moves this into the future. Null once sent. */
    dueAt: integer("due_at"),
    lastError: text("last_error"),
    createdAt: integer("created_at").notNull(),
  },
  (table) => [
    index("outbox_due")
      .on(table.dueAt)
      .where(sql`due_at is not null`),
    index("outbox_priority")
      .on(table.priority, table.dueAt)
      .where(sql`due_at is not null`),
    index("outbox_failing").on(table.id).where(IS_FAILING),
    index("outbox_sent")
      .on(table.createdAt)
      .where(sql`due_at is null`),
    index("outbox_recipient").on(table.recipient),
    index("outbox_mailing")
      .on(table.mailing)
      .where(sql`mailing is not null and due_at is not null`),
  ],
);

/** Who has a mailing in the outbox or has had it. This outlasts the mails, so that nobody gets one twice. */
export const mailingRecipients = sqliteTable(
  "mailing_recipients",
  { mailing: text().notNull(), email: text().notNull() },
  (table) => [primaryKey({ columns: [table.mailing, table.email] }), index("mailing_recipients_email").on(table.email)],
);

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
    /** Name and address in one spelling, for search. Null until that has been made. */
    folded: text(),
  },
  (table) => [
    index("subscribers_unfolded")
      .on(table.email)
      .where(sql`folded is null`),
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

/** A hash of each address that has been erased, so that a restore can erase it again. */
export const erasures = sqliteTable("erasures", { hash: text().primaryKey(), at: integer().notNull() });

/** The inbox: messages, requests and case reports. One that concerns drug safety has a copy in `reports`. */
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

    /** Names the signal words that it was last read against. */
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
  ],
);

/**
 * Private files that no row points to. An upload is listed here until its row is stored, and again when that
 * row goes, so that cron removes whatever a failure left in R2.
 */
export const strayFiles = sqliteTable("stray_files", {
  blob: text().primaryKey(),
  removeAt: integer("remove_at").notNull(),
});
