import { fold, type Locale, LOCALES, localesOf, marketsWithRole, type Viewer } from "offizin";

export const ENQUIRY_KINDS = {
  contact: "office.people.message",
  request: "office.people.request",
  caseReport: "office.people.caseReport",
  complaint: "office.people.complaint",
  /** The free text of an entry to a form, which is here to be screened. */
  entry: "office.people.entry",
} as const;

export const ENQUIRY_STATES = { open: "office.people.open", done: "office.common.done" } as const;

/** What staff have written about an enquiry. A note is for colleagues, and a reply has gone to its sender. */
export interface DeskEntry {
  kind: "note" | "reply";
  author: string;
  at: number;
  text: string;
}

/** The locales whose messages somebody handles. */
export const handledLocales = ({ staff }: Viewer): Locale[] =>
  staff?.roles.includes("Admin") ? LOCALES : localesOf(marketsWithRole("service", staff?.roles));

/** What the inbox's search looks through. */
export const wordsOfEnquiry = ({
  name,
  email,
  fields,
}: {
  name: string;
  email: string;
  fields: Record<string, string>;
}): string => fold([name, email, ...Object.values(fields)].join(" ").trim());
