import { and, eq, ne, sql } from "drizzle-orm";
import { AppError, found, invalid } from "#domain/errors.ts";
import { assessmentForm, noteForm, reportedForm } from "#domain/forms/side-effects.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { isSame } from "#domain/releases/merge.ts";
import { type LogEntry, SERIOUSNESS, assessmentOf, deadlineFor, deadlineOf } from "#domain/safety/reports.ts";
import { wordsOfEnquiry } from "#domain/safety/search-words.ts";
import { dayIn, timestampOf } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { database, isCollision, requireThat } from "#worker/platform/database.ts";
import { KNOWN_TO_SAFETY, enquiries } from "#worker/platform/schema/correspondence.ts";
import { type AppContext, authorOf } from "../context.ts";
import { storeAndSend } from "../mail/compose.ts";
import { auditEntry } from "../office/audit.ts";
import { alertDrugSafety } from "./alerts.ts";
import { countAssessments, countEndings, type Entry } from "./register.ts";

// What can be done with a report. Each step is noted in its log, and none is ever taken out of that.

interface Step {
  kind: LogEntry["kind"];
  text?: string;
  set?: Partial<Entry>;
}

/** A D1 row holds 2 MB, and the log's words stand in it twice. */
const MAX_LOG_CHARACTERS = 250_000;
const MAX_TRIES = 3;

const notNow = () => new AppError("conflict", "errors.reportHasMoved");

/** Only those who have the inbox reach an ordinary message. */
async function read({ env, viewer }: AppContext, id: string): Promise<Entry> {
  requirePermission(viewer, "safety:manage");
  const reach = can(viewer, "people:manage") ? ne(enquiries.state, "draft") : KNOWN_TO_SAFETY;
  return found(
    await database(env)
      .select()
      .from(enquiries)
      .where(and(eq(enquiries.id, id), reach))
      .get(),
  );
}

/** `decide` sees the entry as it is, and gives nothing if the step has been taken already. */
async function take(
  context: AppContext,
  id: string,
  decide: (entry: Entry, timeZone: string) => Step | undefined,
  tries = MAX_TRIES,
): Promise<void> {
  const [entry, timeZone] = await Promise.all([read(context, id), timeZoneOf(context.env)]);
  const step = decide(entry, timeZone);
  if (!step) return;

  const { kind, text = "", set } = step;
  const now = Date.now();
  const log = [...entry.log, { kind, author: authorOf(context), at: now, text }];
  if (kind === "note" && JSON.stringify(log).length > MAX_LOG_CHARACTERS) throw invalid({ text: "errors.logIsFull" });
  const isAsRead = sql`id = ${id} and email = ${entry.email} and json_array_length(log) = ${entry.log.length}`;
  const startsDeadline =
    kind === "reopened" || kind === "followUp" || (kind === "treated" && entry.suspicion !== "possible");
  const isNews = startsDeadline && !context.viewer.staff?.roles.includes("drug_safety");
  await storeAndSend(context, [
    requireThat(sql`exists (select 1 from enquiries where ${isAsRead})`),
    database(context.env)
      .update(enquiries)
      .set({ ...set, log, folded: wordsOfEnquiry({ ...entry, ...set, log }), changedAt: now })
      .where(eq(enquiries.id, id)),
    // All that kept an erased person's message was the doubt about it.
    sql`delete from enquiries where id = ${id} and email = '' and suspicion = 'dismissed'`,
    auditEntry(context, `mark ${kind}`, "enquiry", id),
    ...(isNews ? await alertDrugSafety(context, [{ ...entry, ...set }]) : []),
  ]).catch((error: unknown) => {
    if (!isCollision(error) || tries === 1) throw error;
    return take(context, id, decide, tries - 1);
  });
}

/** Makes any entry a report. Its deadline counts from when it first arrived. */
export function treatAsSideEffect(context: AppContext, id: string): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    if (entry.reportBy) return undefined;
    return { kind: "treated", set: { suspicion: null, reportBy: deadlineOf(entry, assessmentOf(entry), timeZone) } };
  });
}

/** A marked message becomes an ordinary one again. */
export function dismiss(context: AppContext, id: string): Promise<void> {
  return take(context, id, ({ suspicion }) => {
    if (suspicion === "dismissed") return undefined;
    if (suspicion !== "possible") throw notNow();
    return { kind: "closed", set: { suspicion: "dismissed" } };
  });
}

/** `seen` is how many assessments the form knew of. */
export function assess(context: AppContext, id: string, input: unknown, seen: number): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const assessment = validate(assessmentForm, input);
    if (!entry.reportBy) throw notNow();
    if (isSame(assessment, entry.assessment)) return undefined;
    if (seen !== countAssessments(entry)) throw new AppError("conflict", "errors.assessedMeanwhile");
    if (assessment.knownSince > dayIn(entry.createdAt, timeZone)) throw invalid({ knownSince: "errors.knownLater" });
    const reportBy = deadlineOf(entry, assessment, timeZone);
    const t = translatorFor(context.locale);
    const { seriousness, remedy, patient } = assessment;
    const text = [t(SERIOUSNESS[seriousness]), dayIn(reportBy, timeZone), remedy, patient].filter(Boolean).join(" · ");
    return { kind: "assessed", text, set: { assessment, reportBy } };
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
    if (!entry.reportBy) throw notNow();
    if (entry.reportedAt) {
      const isNews = receipt && !entry.log.some(({ text }) => text.endsWith(receipt));
      if (isNews) throw notNow();
      return undefined;
    }
    const first = assessmentOf(entry).knownSince || dayIn(entry.createdAt, timeZone);
    if (day && (day > today || day < first)) throw invalid({ day: "errors.reportedOutOfTime" });
    const reportedAt = day && day !== today ? timestampOf(`${day}T12:00:00`, timeZone) : Date.now();
    const text = [day || today, receipt].filter(Boolean).join(" · ");
    return { kind: "reported", text, set: { reportedAt, reportedBy: authorOf(context) } };
  });
}

/** For what is no side effect after all, such as spam or a duplicate. It stays in the register with its reason. */
export function close(context: AppContext, id: string, input: unknown): Promise<void> {
  return take(context, id, ({ reportBy, reportedAt, suspicion }) => {
    const { text } = validate(noteForm, input);
    if (suspicion === "closed") return undefined;
    if (!reportBy || reportedAt) throw notNow();
    return { kind: "closed", text, set: { suspicion: "closed", reportBy: null } };
  });
}

const UNREPORTED = { suspicion: null, reportedAt: null, reportedBy: null };

/** After a mistake. The deadline is the former one again. `seen` is how often the form knew it to be reported or closed. */
export function reopen(context: AppContext, id: string, input: unknown, seen: number): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const { text } = validate(noteForm, input);
    if (!entry.reportedAt && entry.suspicion !== "closed") return undefined;
    if (seen !== countEndings(entry)) throw notNow();
    return {
      kind: "reopened",
      text,
      set: { ...UNREPORTED, reportBy: deadlineOf(entry, assessmentOf(entry), timeZone) },
    };
  });
}

/** For news that must be reported too. Its deadline counts from today, and the log keeps the earlier report. */
export function followUp(context: AppContext, id: string, input: unknown, seen: number): Promise<void> {
  return take(context, id, (entry, timeZone) => {
    const { text } = validate(noteForm, input);
    if (entry.log.findLast(({ kind }) => kind === "followUp")?.text === text && !entry.reportedAt) return undefined;
    if (!entry.reportedAt || seen !== countEndings(entry)) throw notNow();
    const reportBy = deadlineFor(Date.now(), assessmentOf(entry).seriousness, timeZone);
    return { kind: "followUp", text, set: { ...UNREPORTED, reportBy } };
  });
}
