import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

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
    /** The admins hear at once if it is refused. */
    isVital: integer("is_vital", { mode: "boolean" }).notNull().default(false),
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

/** A hash of each address that has been erased, so that a restore can erase it again. */
export const erasures = sqliteTable("erasures", { hash: text().primaryKey(), at: integer().notNull() });

/**
 * Private files that no row points to. An upload is listed here until its row is stored, and again when that
 * row goes, so that cron removes whatever a failure left in R2.
 */
export const strayFiles = sqliteTable("stray_files", {
  blob: text().primaryKey(),
  removeAt: integer("remove_at").notNull(),
});
