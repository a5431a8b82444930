import { eq, inArray, sql } from "drizzle-orm";
import { can } from "offizin";
import { authorOf, database, jsonList, readSettings, timeZoneOf } from "offizin/server";
import type { Reviewer } from "#modules/inbox/exports.ts";
import { type EnquiryKind, type LogEntry, REPORT_STATES, type ReportStatus, deadlineFor } from "../domain/reports.ts";
import { alertDrugSafety } from "../services/alerts.ts";
import { IS_KEPT } from "../services/personal-data.ts";
import { type ReportProgress, progressOf } from "../services/register.ts";
import { reports } from "../services/schema.ts";
import { signalWordsIn } from "../services/screening.ts";
import { entryFor } from "../services/store.ts";

declare module "#modules/inbox/exports.ts" {
  interface Review {
    progress: ReportProgress;
  }
}

const hasReport = (status: ReportStatus) => sql`enquiries.id in (select id from reports where status = ${status})`;

/** Every enquiry is read for signal words. One that is or may be a side effect gets a copy in the register. */
export default {
  recordOf: (id) => sql`select 1 from reports where id = ${id}`,

  async receive(context, arrival, { isReport, isLikelySpam }) {
    const { id, locale, fields, createdAt } = arrival;
    const content = await readSettings(context);
    const words = signalWordsIn(content);
    const received = { screened: words.stamp, notice: isReport ? ("sideEffect" as const) : undefined };
    const status = isLikelySpam ? "spam" : isReport ? "open" : words.areIn(fields.message ?? "") && "possible";
    if (!status) return { ...received, statements: [] };

    const reportBy = status === "open" ? deadlineFor(createdAt, "unknown", content.setting("site").timeZone) : null;
    const report = {
      ...entryFor({ ...arrival, kind: arrival.kind as EnquiryKind }, status),
      reportBy,
      changedAt: Date.now(),
    };
    const alerts = isLikelySpam ? [] : await alertDrugSafety(context, [{ id, locale, reportBy }]);
    return { ...received, statements: [database(context.env).insert(reports).values(report), ...alerts] };
  },

  async reviewsOf({ env }, ids) {
    const { id, status, reportBy, reportedAt, createdAt } = reports;
    const [timeZone, rows] = await Promise.all([
      timeZoneOf(env),
      database(env)
        .select({ id, status, reportBy, reportedAt, createdAt })
        .from(reports)
        .where(inArray(id, jsonList(ids))),
    ]);
    return Object.fromEntries(
      rows.map((row) => [row.id, { holdsOpen: row.status === "open", progress: progressOf(row, timeZone) }]),
    );
  },

  admits: (viewer) => can(viewer, "safety:manage"),

  async refer(context, enquiry) {
    const { id, locale } = enquiry;
    const entry: LogEntry = { kind: "referred", author: authorOf(context), at: Date.now(), text: "" };
    const report = {
      ...entryFor({ ...enquiry, kind: enquiry.kind as EnquiryKind }, "possible"),
      log: [entry],
      changedAt: entry.at,
    };
    if (await database(context.env).$count(reports, eq(reports.id, id))) return [];
    return [
      database(context.env).insert(reports).values(report).onConflictDoNothing(),
      ...(await alertDrugSafety(context, [{ id, locale }])),
    ];
  },

  isHeldOpen: hasReport("open"),
  isKept: IS_KEPT,
  hasBeenScreened: sql`screened != ''`,
  filters: {
    report: { label: "office.inbox.sideEffectToReport", where: hasReport("open") },
    possible: { label: REPORT_STATES.possible, where: hasReport("possible") },
  },
  whyHeldOpen: "errors.reportFirst",
  doneWithoutRecord: "no side effect",
} satisfies Reviewer;
