import { fold } from "offizin";

export const ENQUIRY_KINDS = {
  contact: "office.people.message",
  request: "office.people.request",
  caseReport: "office.people.caseReport",
} as const;

export const ENQUIRY_STATES = { open: "office.people.open", done: "office.common.done" } as const;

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
