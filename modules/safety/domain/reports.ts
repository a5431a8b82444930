import { DAY, dayIn, dayOf, type Market, timestampOf, wallClock } from "offizin";
import { ENQUIRY_KINDS } from "#modules/inbox/exports.ts";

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
  referred: "office.reports.logReferred",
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
 * Where an entry of the register stands.
 * - `possible`: a message with a signal word, and `spam`: one whose hidden field was filled. Both wait for a decision.
 * - `dismissed`: a message that someone has found to be an ordinary one. It is deleted with its entry in the inbox.
 * - `open`: to be reported. It ends as `reported`, or as `closed` without a report.
 */
export type ReportStatus = "possible" | "spam" | "dismissed" | "open" | "reported" | "closed";

/** While a case has one of these, drug safety may need to ask its reporter. */
export const UNFINISHED: ReportStatus[] = ["possible", "spam", "open"];

/** An entry of the register, or a message of the inbox that nobody has judged yet. */
export interface Case {
  id: string;
  name: string;
  email: string;
  fields: Record<string, string>;
  assessment: Assessment | null;
  status: ReportStatus | "unjudged";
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
  unjudged: "office.reports.unjudged",
  spam: "office.reports.spam",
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

export const lastFollowUp = ({ log }: Pick<Case, "log">): number | undefined =>
  log.findLast(({ kind }) => kind === "followUp")?.at;

/** News about a case that has been reported has a deadline of its own. */
export function deadlineOf(
  { createdAt, log }: Pick<Case, "createdAt" | "log">,
  { seriousness, knownSince }: Assessment,
  timeZone: string,
): number {
  const arrival = knownSince ? Math.min(timestampOf(`${knownSince}T12:00:00`, timeZone), createdAt) : createdAt;
  return deadlineFor(lastFollowUp({ log }) ?? arrival, seriousness, timeZone);
}

/** 0 on the last day, and less once that has ended. */
export const daysLeft = (deadline: number, now: number, timeZone: string): number =>
  (Date.parse(dayIn(deadline, timeZone)) - Date.parse(dayIn(now, timeZone))) / DAY;

export function reportState(
  { status, reportBy }: Pick<Case, "status" | "reportBy">,
  now: number,
  timeZone: string,
): ReportState {
  if (status !== "open") return status;
  return daysLeft(reportBy ?? now, now, timeZone) < 0 ? "overdue" : "due";
}

/** As assessed, or else as sent. Only the company can find a reaction not serious, so the reporter's word counts one way. */
export function assessmentOf({ assessment, fields }: Pick<Case, "assessment" | "fields">): Assessment {
  const { sideEffect, remedies = "", reaction, results, message } = fields;
  return (
    assessment ?? {
      seriousness: sideEffect === "serious" ? sideEffect : "unknown",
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

export const REPORT_SOURCES = {
  ...ENQUIRY_KINDS,
  sideEffect: "office.reports.publicForm",
  entered: "office.reports.entered",
} as const;

/** What comes through the public side-effect form, or is entered by staff as a side effect, goes to the register alone. */
export type EnquiryKind = keyof typeof ENQUIRY_KINDS | "sideEffect" | "entered";
