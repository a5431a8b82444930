import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Attachment, Locale } from "offizin";
import type { Assessment, EnquiryKind, LogEntry, ReportStatus } from "../domain/reports.ts";

// SQLite uses an index on an expression only if the query repeats that expression.
/** The nearest deadline on top, then what has waited longest for a decision, then the newest. */
export const REGISTER_ORDER = sql`(case status when 'open' then report_by when 'possible' then 4000000000000000 + created_at else 9000000000000000 - created_at end)`;
export const ATTACHED_BLOB = sql`(attachment ->> 'blob')`;

/** The register of side effects. A report that came through the inbox has that entry's id, and outlasts it. */
export const reports = sqliteTable(
  "reports",
  {
    id: text().primaryKey(),
    kind: text().$type<EnquiryKind>().notNull(),
    status: text().$type<ReportStatus>().notNull(),
    locale: text().$type<Locale>().notNull(),
    name: text().notNull(),
    email: text().notNull(),
    fields: text({ mode: "json" }).$type<Record<string, string>>().notNull(),
    folded: text().notNull(),
    attachment: text({ mode: "json" }).$type<Attachment>(),
    /** A moment on the last day for reporting it. */
    reportBy: integer("report_by"),
    reportedAt: integer("reported_at"),
    reportedBy: text("reported_by"),
    assessment: text({ mode: "json" }).$type<Assessment>(),
    log: text({ mode: "json" }).$type<LogEntry[]>().notNull().default([]),
    /** Its author has been erased. Their contact details go once the case is closed. */
    authorErased: integer("author_erased", { mode: "boolean" }).notNull().default(false),
    createdAt: integer("created_at").notNull(),
    changedAt: integer("changed_at").notNull(),
  },
  (table) => [
    index("reports_order").on(REGISTER_ORDER),
    index("reports_status").on(table.status, REGISTER_ORDER),
    index("reports_created").on(table.createdAt, table.id),
    index("reports_email").on(table.email),
    index("reports_attachment").on(ATTACHED_BLOB),
  ],
);

/** For the row `enquiries`: nobody has said yet whether it is a side effect. */
export const IS_UNJUDGED = sql`enquiries.state = 'open' and not exists (select 1 from reports where reports.id = enquiries.id)`;

/** The columns that a report takes from its enquiry. */
export const COPIED = sql`id, kind, locale, name, email, fields, folded, attachment, created_at`;
