import { type SQL, and, eq, or, sql } from "drizzle-orm";
import { own } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import { excerpt } from "#domain/html.ts";
import type { ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import {
  REPORT_COLUMNS,
  type ReportState,
  assessmentOf,
  daysLeft,
  deadlineFor,
  missingFrom,
  referenceOf,
  reportState,
} from "#domain/safety/reports.ts";
import { dayIn, timestampOf, wallClock } from "#domain/time.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { atomically, containsWords, database, inPages } from "#worker/platform/database.ts";
import {
  AWAITS_REPORT,
  IN_REGISTER,
  IS_DISMISSED,
  IS_UNDECIDED,
  KNOWN_TO_SAFETY,
  REGISTER_ORDER,
  enquiries,
} from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { auditEntry } from "../office/audit.ts";
import { type ExportChoice, writeSheet } from "../spreadsheets/export.ts";

export type Entry = typeof enquiries.$inferSelect;

const EXCERPT_LENGTH = 120;

/** What a list shows of how an entry stands with drug safety. */
export function standingOf(entry: Entry, timeZone: string) {
  const now = Date.now();
  const state = reportState(entry, now, timeZone);
  const deadline = state === "possible" ? deadlineFor(entry.createdAt, "unknown", timeZone) : entry.reportBy;
  return state && { state, deadline, reportedAt: entry.reportedAt, daysLeft: daysLeft(deadline ?? now, now, timeZone) };
}

export type Standing = NonNullable<ReturnType<typeof standingOf>>;

function conditionFor(state: string | undefined, timeZone: string): SQL | undefined {
  const today = timestampOf(`${dayIn(Date.now(), timeZone)}T00:00:00`, timeZone);
  const conditions: Record<ReportState, SQL> = {
    due: AWAITS_REPORT,
    overdue: sql`${AWAITS_REPORT} and report_by < ${today}`,
    possible: IS_UNDECIDED,
    reported: sql`reported_at is not null`,
    closed: sql`suspicion = 'closed'`,
    dismissed: IS_DISMISSED,
  };
  return own(conditions, state ?? "");
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "safety:manage");
  const timeZone = await timeZoneOf(context.env);
  const { state, seriousness } = query.filters;
  const assessed = sql`coalesce(assessment ->> 'seriousness', nullif(fields ->> 'sideEffect', 'none'), 'unknown')`;
  const reference = sql`enquiries.id || ' ' || substr(enquiries.id, 1, 5) || '-' || substr(enquiries.id, 6, 5)`;
  const { rows, total } = await listRows(context, enquiries, query, {
    where: and(
      state === "dismissed" ? undefined : IN_REGISTER,
      conditionFor(state, timeZone),
      seriousness ? sql`${assessed} = ${seriousness}` : undefined,
      // Folding would turn the "ae" of a reference into "a".
      or(containsWords(sql`folded`, fold(query.q)), containsWords(reference, query.q.toLowerCase())),
    ),
    // With the plus, SQLite sorts the register and does not go through every message.
    sortable: { createdAt: sql`+created_at` },
    order: [REGISTER_ORDER],
  });
  const summaries = rows.map((row) => {
    const { remedy, reaction, seriousness: judged } = assessmentOf(row);
    return {
      id: row.id,
      kind: row.kind,
      createdAt: row.createdAt,
      remedy,
      reaction: excerpt(reaction, EXCERPT_LENGTH),
      seriousness: judged,
      standing: found(standingOf(row, timeZone)),
    };
  });
  return { rows: summaries, total };
}

export async function open({ env, viewer }: AppContext, id: string) {
  requirePermission(viewer, "safety:manage");
  const [timeZone, stored] = await Promise.all([
    timeZoneOf(env),
    database(env)
      .select()
      .from(enquiries)
      .where(and(eq(enquiries.id, id), KNOWN_TO_SAFETY))
      .get(),
  ]);
  const entry = found(stored);
  const { kind, name, email, locale, fields, log, createdAt, reportedBy } = entry;
  return {
    id,
    kind,
    name,
    email,
    locale,
    fields,
    log,
    createdAt,
    reportedBy,
    assessment: assessmentOf(entry),
    assessments: countAssessments(entry),
    endings: countEndings(entry),
    missing: missingFrom(entry),
    standing: found(standingOf(entry, timeZone)),
    today: dayIn(Date.now(), timeZone),
  };
}

export const countAssessments = ({ log }: Entry): number =>
  log.filter(({ kind }) => kind === "assessed" || kind === "treated").length;

export const countEndings = ({ log }: Entry): number =>
  log.filter(({ kind }) => kind === "reported" || kind === "closed").length;

/** Rows are long, so a batch is smaller than one of people. */
const REPORTS_A_BATCH = 200;

export async function exportAll(context: AppContext, choice: ExportChoice): Promise<ReadableStream> {
  requirePermission(context.viewer, "safety:manage");
  const { env } = context;
  const [timeZone] = await Promise.all([
    timeZoneOf(env),
    atomically(env, [auditEntry(context, "export", "reports", "")]),
  ]);
  const batches = inPages<Entry>(REPORTS_A_BATCH, (last, size) =>
    database(env)
      .select()
      .from(enquiries)
      .where(and(IN_REGISTER, sql`(+created_at, +id) > (${last?.createdAt ?? -1}, ${last?.id ?? ""})`))
      .orderBy(sql`+created_at, +id`)
      .limit(size),
  );
  const day = (timestamp: number | null) => (timestamp ? dayIn(timestamp, timeZone) : "");
  function cellsOf(entry: Entry): string[] {
    const { kind, locale, name, email, createdAt, reportBy, reportedAt, reportedBy, log } = entry;
    const cells: Record<string, string | null | undefined> = {
      ...entry.fields,
      ...assessmentOf(entry),
      reference: referenceOf(entry.id),
      source: kind,
      locale,
      name,
      email,
      received: wallClock(createdAt, timeZone),
      state: reportState(entry, Date.now(), timeZone),
      deadline: day(reportBy),
      reported: day(reportedAt),
      reportedBy,
      sent: Object.entries(entry.fields)
        .flatMap(([field, value]) => (value ? `${field}: ${value}` : []))
        .join("\n"),
      log: log.map((one) => `${wallClock(one.at, timeZone)} ${one.author} ${one.kind} ${one.text}`.trim()).join("\n"),
    };
    return REPORT_COLUMNS.map((column) => cells[column] ?? "");
  }
  return writeSheet(choice, { columns: REPORT_COLUMNS, batches, cellsOf });
}
