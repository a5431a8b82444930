import { sql } from "drizzle-orm";
import { AppError, dayIn, invalid, isSame, requirePermission, retrying, timestampOf, validate } from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  authorOf,
  database,
  isCollision,
  jsonList,
  queueFilesForDeletion,
  requireAsShown,
  requireThat,
  type Statement,
  storeAndSend,
  timeZoneOf,
  translatorFor,
} from "offizin/server";
import { intoInbox } from "#modules/inbox/server.ts";
import { assessmentForm, noteForm, reportedForm } from "../domain/forms.ts";
import {
  type LogEntry,
  SERIOUSNESS,
  UNFINISHED,
  assessmentOf,
  deadlineFor,
  deadlineOf,
  lastFollowUp,
} from "../domain/reports.ts";
import { withoutAuthor, wordsOfReport } from "../domain/search-words.ts";
import { alertDrugSafety } from "./alerts.ts";
import { countAssessments, countEndings } from "./register.ts";
import { COPIED, IS_UNJUDGED, reports } from "./schema.ts";
import { type RegisterEntry, type StoredReport, deleteDismissed, readEntry } from "./store.ts";

// What can be done with a report. Each step is noted in its log, and none is ever taken out of that.

interface Step {
  kind: LogEntry["kind"];
  text?: string;
  set?: Partial<StoredReport>;
  /** Its news must be reported too, with a deadline from now. */
  needsFollowUp?: boolean;
}

/** A D1 row holds 2 MB, and the log's words stand in it twice. */
const MAX_LOG_CHARACTERS = 250_000;

const UNREPORTED = { status: "open", reportedAt: null, reportedBy: null } as const;

const reportStateConflict = () => new AppError("conflict", "errors.reportHasMoved");

/** Refuses a form that was shown before the report was last reported or closed. */
const requireNotReportedOrClosedMeanwhile = (context: AppContext, entry: RegisterEntry) =>
  requireAsShown(context, String(countEndings(entry)), "errors.reportHasMoved");

function isStillAsRead({ id, status, log, authorErased }: RegisterEntry): Statement {
  return requireThat(
    "errors.changedMeanwhile",
    status === "unjudged"
      ? sql`exists (select 1 from enquiries where id = ${id}) and not exists (select 1 from reports where id = ${id})`
      : sql`exists (select 1 from reports where id = ${id} and json_array_length(log) = ${log.length} and author_erased = ${Number(authorErased)})`,
  );
}

/** The free text of a form's entry is in the inbox only to be judged. */
const finishEntries = (ids: string[]): Statement =>
  sql`update enquiries set state = 'done', changed_at = ${Date.now()} where id in ${jsonList(ids)} and kind = 'entry'`;

/** Sees the entry as it is, and gives nothing if the step has been taken already. */
type Decide = (entry: RegisterEntry, timeZone: string) => Step | undefined;

const take = (context: AppContext, id: string, decide: Decide) =>
  retrying(isCollision, () => takeOnce(context, id, decide));

async function takeOnce(context: AppContext, id: string, decide: Decide): Promise<void> {
  const [entry, timeZone] = await Promise.all([readEntry(context, id), timeZoneOf(context.env)]);
  const step = decide(entry, timeZone);
  if (!step) return;

  const { kind, text = "", set, needsFollowUp } = step;
  const status = set?.status ?? entry.status;
  if (status === "unjudged") throw reportStateConflict();
  const logged = { kind, author: authorOf(context), at: Date.now(), text };
  const log = [...entry.log, logged, ...(needsFollowUp ? [{ ...logged, kind: "followUp", text: "" } as const] : [])];
  if (kind === "note" && JSON.stringify(log).length > MAX_LOG_CHARACTERS) throw invalid({ text: "errors.logIsFull" });

  const changed = { ...entry, ...set, status, log, changedAt: logged.at };
  const losesAuthor = entry.authorErased && !UNFINISHED.includes(status);
  const report = { ...changed, ...(losesAuthor ? withoutAuthor(changed) : { folded: wordsOfReport(changed) }) };
  const startsDeadline = status === "open" && entry.status !== "open" && entry.status !== "possible";
  const isNews = startsDeadline && !context.viewer.staff?.roles.includes("drug_safety");
  const heldBackAs =
    entry.status === "spam" &&
    !entry.authorErased &&
    (entry.kind === "contact" || entry.kind === "complaint") &&
    entry.kind;
  await storeAndSend(context, [
    isStillAsRead(entry),
    database(context.env).insert(reports).values(report).onConflictDoUpdate({ target: reports.id, set: report }),
    ...(heldBackAs
      ? await intoInbox(context, { ...entry, kind: heldBackAs }, status === "open" ? "sideEffect" : undefined)
      : []),
    ...(UNFINISHED.includes(status) ? [] : [finishEntries([id])]),
    ...deleteDismissed(sql`id = ${id}`),
    ...(losesAuthor ? [sql`delete from outbox where recipient = ${entry.email} and cause glob 'erased *'`] : []),
    auditEntry(context, `mark ${kind}`, "enquiry", id),
    ...(isNews ? await alertDrugSafety(context, [report]) : []),
  ]);
}

/** Makes any entry a report. Its deadline counts from when it first arrived. */
export function treatAsSideEffect(context: AppContext, id: string): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    if (entry.reportBy) return undefined;
    if (entry.status === "closed") throw reportStateConflict();
    return { kind: "treated", set: { status: "open", reportBy: deadlineOf(entry, assessmentOf(entry), timeZone) } };
  });
}

/** For a message that is an ordinary one. It stays in the inbox, or comes there if it was held back as spam. */
export function dismiss(context: AppContext, id: string): Promise<void> {
  return take(context, id, ({ status, kind }) => {
    if (status === "dismissed") return undefined;
    requireAsShown(context, status, "errors.changedSinceShown");
    if (kind === "sideEffect" || !["possible", "unjudged", "spam"].includes(status)) throw reportStateConflict();
    return { kind: "closed", set: { status: "dismissed" } };
  });
}

/** Dismisses those of these messages that nobody has judged yet, and that have no signal word. */
export async function dismissUnjudged(context: AppContext, ids: string[]): Promise<void> {
  requirePermission(context.viewer, "safety:manage");
  const [author, at] = [authorOf(context), Date.now()];
  const log: LogEntry[] = [{ kind: "closed", author, at, text: "" }];
  const unjudged = sql`enquiries where id in ${jsonList(ids)} and ${IS_UNJUDGED}`;
  await atomically(context.env, [
    sql`insert into audit (at, author, action, type, id) select ${at}, ${author}, 'mark closed', 'enquiry', id from ${unjudged}`,
    sql`insert into reports (status, log, changed_at, ${COPIED}) select 'dismissed', ${JSON.stringify(log)}, ${at}, ${COPIED} from ${unjudged}`,
    sql`update enquiries set state = 'done', changed_at = ${at} where id in ${jsonList(ids)} and kind = 'entry'
      and exists (select 1 from reports where reports.id = enquiries.id and status = 'dismissed')`,
  ]);
}

/** Deletes those of these entries that are still held as likely spam. */
export async function confirmSpam(context: AppContext, ids: string[]): Promise<void> {
  requirePermission(context.viewer, "safety:manage");
  const spam = sql`reports where status = 'spam' and id in ${jsonList(ids)}`;
  await atomically(context.env, [
    sql`insert into audit (at, author, action, type, id) select ${Date.now()}, ${authorOf(context)}, 'delete spam', 'enquiry', id from ${spam}`,
    queueFilesForDeletion(sql`select attachment from ${spam}`),
    sql`delete from ${spam}`,
  ]);
}

export function assess(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const assessment = validate(assessmentForm, input);
    if (!entry.reportBy) throw reportStateConflict();
    if (isSame(assessment, entry.assessment)) return undefined;
    requireAsShown(context, String(countAssessments(entry)), "errors.assessedMeanwhile");
    if (assessment.knownSince > dayIn(entry.createdAt, timeZone)) throw invalid({ knownSince: "errors.knownLater" });
    const isRaised = assessment.seriousness === "serious" && assessmentOf(entry).seriousness !== "serious";
    const needsFollowUp = isRaised && entry.status === "reported";
    const reportBy = needsFollowUp
      ? deadlineFor(Date.now(), "serious", timeZone)
      : deadlineOf(entry, assessment, timeZone);
    const t = translatorFor(context.locale);
    const { seriousness, remedy, patient } = assessment;
    const text = [t(SERIOUSNESS[seriousness]), dayIn(reportBy, timeZone), remedy, patient].filter(Boolean).join(" · ");
    return { kind: "assessed", text, needsFollowUp, set: { assessment, reportBy, ...(needsFollowUp && UNREPORTED) } };
  });
}

export function addNote(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, ({ log }) => {
    const { text } = validate(noteForm, input);
    const last = log.at(-1);
    return last?.text === text && last.author === authorOf(context) ? undefined : { kind: "note", text };
  });
}

/** Notes that someone has reported it to the authority, on a day of the past or else now. */
export function markReported(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const { day, receipt } = validate(reportedForm, input);
    const today = dayIn(Date.now(), timeZone);
    if (!entry.reportBy) throw reportStateConflict();
    if (entry.reportedAt) {
      const isNews = receipt && !entry.log.some(({ text }) => text.endsWith(receipt));
      if (isNews) throw reportStateConflict();
      return undefined;
    }
    requireNotReportedOrClosedMeanwhile(context, entry);
    const newsAt = lastFollowUp(entry);
    const first = (!newsAt && assessmentOf(entry).knownSince) || dayIn(newsAt ?? entry.createdAt, timeZone);
    if (day && (day > today || day < first)) throw invalid({ day: "errors.reportedOutOfTime" });
    const reportedAt = day && day !== today ? timestampOf(`${day}T12:00:00`, timeZone) : Date.now();
    const text = [day || today, receipt].filter(Boolean).join(" · ");
    return { kind: "reported", text, set: { status: "reported", reportedAt, reportedBy: authorOf(context) } };
  });
}

/** For what is no side effect after all, such as spam or a duplicate. It stays in the register with its reason. */
export function close(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, ({ status, log }) => {
    const { text } = validate(noteForm, input);
    if (status === "closed") return undefined;
    requireAsShown(context, String(log.length), "errors.changedSinceShown");
    if (status !== "open") throw reportStateConflict();
    return { kind: "closed", text, set: { status: "closed", reportBy: null } };
  });
}

/** After a mistake. The deadline is the former one again. */
export function reopen(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const { text } = validate(noteForm, input);
    if (!entry.reportedAt && entry.status !== "closed") return undefined;
    requireNotReportedOrClosedMeanwhile(context, entry);
    return {
      kind: "reopened",
      text,
      set: { ...UNREPORTED, reportBy: deadlineOf(entry, assessmentOf(entry), timeZone) },
    };
  });
}

/** For news that must be reported too. Its deadline counts from today, and the log keeps the earlier report. */
export function followUp(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const { text } = validate(noteForm, input);
    if (entry.log.findLast(({ kind }) => kind === "followUp")?.text === text && !entry.reportedAt) return undefined;
    if (!entry.reportedAt) throw reportStateConflict();
    requireNotReportedOrClosedMeanwhile(context, entry);
    const reportBy = deadlineFor(Date.now(), assessmentOf(entry).seriousness, timeZone);
    return { kind: "followUp", text, set: { ...UNREPORTED, reportBy } };
  });
}
