import { type SQL, type SQLWrapper, and, asc, or, sql } from "drizzle-orm";
import {
  dayIn,
  excerpt,
  fold,
  isOneOf,
  keysOf,
  type ListQuery,
  type Paged,
  requirePermission,
  timestampOf,
  wallClock,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  containsWords,
  database,
  type ExportChoice,
  inPages,
  listRows,
  serveAttachment,
  timeZoneOf,
  writeSheet,
} from "offizin/server";
import { enquiries } from "#modules/inbox/server.ts";
import {
  REPORT_COLUMNS,
  REPORT_STATES,
  assessmentOf,
  daysLeft,
  deadlineFor,
  missingFrom,
  referenceOf,
  reportState,
} from "../domain/reports.ts";
import { IS_UNJUDGED, REGISTER_ORDER, reports } from "./schema.ts";
import { type RegisterEntry, entryFor, readEntry } from "./store.ts";

const EXCERPT_LENGTH = 120;

const isShortEnough = ({ fields: { message }, attachment: file, kind }: RegisterEntry) =>
  kind !== "caseReport" && !file && (message ?? "").length <= 1500;

/** What a list shows of how an entry stands with drug safety. */
export function progressOf(
  entry: Pick<RegisterEntry, "status" | "reportBy" | "reportedAt" | "createdAt">,
  timeZone: string,
) {
  const now = Date.now();
  const state = reportState(entry, now, timeZone);
  const isUndecided = state === "possible" || state === "unjudged" || state === "spam";
  const deadline = isUndecided ? deadlineFor(entry.createdAt, "unknown", timeZone) : entry.reportBy;
  return { state, deadline, reportedAt: entry.reportedAt, daysLeft: daysLeft(deadline ?? now, now, timeZone) };
}

export type ReportProgress = ReturnType<typeof progressOf>;

/** Dismissed messages and likely spam show under their own filters alone. */
const IS_LISTED = sql`+status not in ('dismissed', 'spam')`;

function conditionFor(state: string | undefined, timeZone: string): SQL {
  const today = timestampOf(`${dayIn(Date.now(), timeZone)}T00:00:00`, timeZone);
  if (state === "overdue") return sql`status = 'open' and report_by < ${today}`;
  if (!isOneOf(keysOf(REPORT_STATES), state)) return IS_LISTED;
  return sql`status = ${state === "due" ? "open" : state}`;
}

function hasWordsOrReference(id: SQLWrapper, q: string): SQL | undefined {
  const reference = sql`${id} || ' ' || substr(${id}, 1, 5) || '-' || substr(${id}, 6, 5)`;
  // Folding would turn the "ae" of a reference into "a".
  return or(containsWords(sql`folded`, fold(q)), containsWords(reference, q.toLowerCase()));
}

async function unjudged(context: AppContext, query: ListQuery): Promise<Paged<RegisterEntry>> {
  const { rows, total } = await listRows(context, enquiries, query, {
    where: and(IS_UNJUDGED, hasWordsOrReference(enquiries.id, query.q)),
    sortable: { createdAt: enquiries.createdAt },
    order: [asc(enquiries.createdAt)],
  });
  return { rows: rows.map((row) => entryFor(row, "unjudged")), total };
}

function registered(context: AppContext, query: ListQuery, timeZone: string): Promise<Paged<RegisterEntry>> {
  const { state, seriousness } = query.filters;
  const assessed = sql`coalesce(assessment ->> 'seriousness', iif(fields ->> 'sideEffect' = 'serious', 'serious', 'unknown'))`;
  return listRows(context, reports, query, {
    where: and(
      conditionFor(state, timeZone),
      seriousness ? sql`${assessed} = ${seriousness}` : undefined,
      hasWordsOrReference(reports.id, query.q),
    ),
    sortable: { createdAt: reports.createdAt },
    order: [REGISTER_ORDER],
  });
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "safety:manage");
  const timeZone = await timeZoneOf(context.env);
  const { rows, total } = await (query.filters.state === "unjudged"
    ? unjudged(context, query)
    : registered(context, query, timeZone));
  const summaries = rows.map((row) => {
    const { remedy, reaction, seriousness } = assessmentOf(row);
    return {
      id: row.id,
      kind: row.kind,
      createdAt: row.createdAt,
      remedy,
      // What can be judged from the list stands there whole.
      reaction: row.status === "unjudged" && isShortEnough(row) ? reaction : excerpt(reaction, EXCERPT_LENGTH),
      isJudgedInList: row.status === "unjudged" && isShortEnough(row),
      seriousness,
      progress: progressOf(row, timeZone),
    };
  });
  return { rows: summaries, total };
}

export async function attachment(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await readEntry(context, id)).attachment, headers);
}

export async function open(context: AppContext, id: string) {
  const [entry, timeZone] = await Promise.all([readEntry(context, id), timeZoneOf(context.env)]);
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
    attachment: entry.attachment?.name,
    authorErased: entry.authorErased && email !== "",
    assessment: assessmentOf(entry),
    assessments: countAssessments(entry),
    endings: countEndings(entry),
    missing: missingFrom(entry),
    progress: progressOf(entry, timeZone),
    today: dayIn(Date.now(), timeZone),
  };
}

export const countAssessments = ({ log }: RegisterEntry): number =>
  log.filter(({ kind }) => kind === "assessed" || kind === "treated").length;

export const countEndings = ({ log }: RegisterEntry): number =>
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
  const batches = inPages<RegisterEntry>(REPORTS_A_BATCH, (last, size) =>
    database(env)
      .select()
      .from(reports)
      .where(and(IS_LISTED, sql`(created_at, id) > (${last?.createdAt ?? -1}, ${last?.id ?? ""})`))
      .orderBy(reports.createdAt, reports.id)
      .limit(size),
  );
  const day = (timestamp: number | null) => (timestamp ? dayIn(timestamp, timeZone) : "");
  function cellsOf(entry: RegisterEntry): string[] {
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
