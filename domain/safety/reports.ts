import type { Market } from "../locales.ts";
import { ENQUIRY_KINDS } from "../people.ts";
import { DAY, dayIn, dayOf, timestampOf, wallClock } from "../time.ts";

/** Days within which a manufacturer reports a suspected side effect (AMG §63c). Until someone knows, the shorter time holds. */
const REPORTING_DAYS = { unknown: 15, serious: 15, suspected: 90 } as const;
export type Seriousness = keyof typeof REPORTING_DAYS;

export const SERIOUSNESS = {
  unknown: "office.reports.seriousnessUnknown",
  serious: "office.reports.serious",
  suspected: "office.reports.notSerious",
} as const satisfies Record<Seriousness, string>;

/** What makes a reaction serious (ICH E2D). */
export const SERIOUS_SIGNS = [
  "hospital",
  "lifeThreatening",
  "lastingHarm",
  "birthDefect",
  "death",
  "important",
] as const;

export const EMERGENCY_NUMBERS: Partial<Record<Market, string>> = {
  DE: "112",
  AT: "144",
  CH: "144",
  IT: "112",
  SE: "112",
  CA: "911",
  US: "911",
};

/** What the safety officer has made of a report, beside what its author sent. */
export interface Assessment {
  seriousness: Seriousness;
  remedy: string;
  reaction: string;
  patient: string;
  /** The day on which the company first had it, if that was before it reached the site. */
  knownSince: string;
}

export const LOG_KINDS = {
  treated: "office.reports.logTreated",
  assessed: "office.reports.logAssessed",
  note: "office.reports.logNote",
  reported: "office.reports.logReported",
  closed: "office.reports.logClosed",
  reopened: "office.reports.logReopened",
  followUp: "office.reports.logFollowUp",
} as const;

export interface LogEntry {
  kind: keyof typeof LOG_KINDS;
  author: string;
  at: number;
  text: string;
}

/**
 * A message with a signal word is `possible`, and `dismissed` once someone has found it to be an ordinary one.
 * A report that turned out to be none is `closed`, and stays in the register.
 */
export type Suspicion = "possible" | "dismissed" | "closed";

/** An entry of the inbox or the register. It is a report if it has a deadline. */
export interface Case {
  id: string;
  name: string;
  email: string;
  fields: Record<string, string>;
  assessment: Assessment | null;
  suspicion: Suspicion | null;
  log: LogEntry[];
  /** A moment on the last day for reporting it. */
  reportBy: number | null;
  reportedAt: number | null;
  createdAt: number;
}

export const REPORT_STATES = {
  overdue: "office.reports.overdue",
  due: "office.reports.due",
  possible: "office.reports.possible",
  reported: "office.reports.reported",
  closed: "office.reports.closed",
  dismissed: "office.reports.dismiss",
} as const;
export type ReportState = keyof typeof REPORT_STATES;

/** Counts calendar days from the day of arrival, by the site's clocks. It gives the same time of day on the last one. */
export function deadlineFor(arrival: number, seriousness: Seriousness, timeZone: string): number {
  const [day, time] = wallClock(arrival, timeZone).split("T");
  return timestampOf(`${dayOf(Date.parse(day ?? "") + REPORTING_DAYS[seriousness] * DAY)}T${time}`, timeZone);
}

/** News about a case that has been reported has a deadline of its own. */
export function deadlineOf(
  { createdAt, log }: Case,
  { seriousness, knownSince }: Assessment,
  timeZone: string,
): number {
  const arrival = knownSince ? Math.min(timestampOf(`${knownSince}T12:00:00`, timeZone), createdAt) : createdAt;
  return deadlineFor(log.findLast(({ kind }) => kind === "followUp")?.at ?? arrival, seriousness, timeZone);
}

/** 0 on the last day, and less once that has ended. */
export const daysLeft = (deadline: number, now: number, timeZone: string): number =>
  (Date.parse(dayIn(deadline, timeZone)) - Date.parse(dayIn(now, timeZone))) / DAY;

/** Nothing, for an entry that drug safety has never had. */
export function reportState(entry: Case, now: number, timeZone: string): ReportState | undefined {
  const { reportBy, reportedAt, suspicion } = entry;
  if (!reportBy) return suspicion ?? undefined;
  if (reportedAt) return "reported";
  return daysLeft(reportBy, now, timeZone) < 0 ? "overdue" : "due";
}

/** As assessed, or else as sent. */
export function assessmentOf({ assessment, fields }: Pick<Case, "assessment" | "fields">): Assessment {
  const { sideEffect, remedies = "", reaction, results, message } = fields;
  return (
    assessment ?? {
      seriousness: sideEffect === "serious" || sideEffect === "suspected" ? sideEffect : "unknown",
      remedy: remedies,
      reaction: reaction ?? results ?? message ?? "",
      patient: "",
      knownSince: "",
    }
  );
}

/** Which of the four things a report lacks to be valid (GVP module VI). */
export function missingFrom(entry: Case): ("reporter" | "patient" | "remedy" | "reaction")[] {
  const { patient, remedy, reaction } = assessmentOf(entry);
  const { initials, age, sex, phone, reporter, profession, subject } = entry.fields;
  const given = {
    reporter: entry.name || entry.email || phone || reporter || profession || subject,
    patient: patient || initials || age || sex,
    remedy,
    reaction,
  };
  return (["reporter", "patient", "remedy", "reaction"] as const).filter((name) => !given[name]);
}

/** For letters and the phone. It says nothing about the report, and opens nothing. */
export const referenceOf = (id: string): string => `${id.slice(0, 5)}-${id.slice(5, 10)}`.toUpperCase();

/** The export's columns. `sent` is all that the author wrote. */
export const REPORT_COLUMNS =
  `reference source locale received knownSince state seriousness deadline reported reportedBy
  remedy batch reaction outcome patient initials age sex name email phone sent log`.split(/\s+/);

export const REPORT_SOURCES = { ...ENQUIRY_KINDS, sideEffect: "office.reports.publicForm" } as const;
