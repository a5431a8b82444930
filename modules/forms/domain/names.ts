// The names of a form's fields in the page. A question's id never holds a dot, so these never meet.

/** It is in the name, not the value: what a refused form carries over to the current one goes by names. */
export const revisionField = (revision: number): string => `revision.${revision}`;

export const fieldOf = (question: string, part = "answer"): string => `q.${question}.${part}`;

/** A tick never carries over to another wording. */
export const consentField = (question: string, revision: number): string => fieldOf(question, `r${revision}`);

export const ADDRESS_PARTS = ["street", "postalCode", "place", "country"] as const;

export const NEWSLETTER_FIELD = "newsletter";

export const ENTRY_STATES = {
  accepted: "office.entries.accepted",
  won: "office.entries.won",
  unconfirmed: "office.entries.unconfirmed",
  suspect: "office.entries.suspect",
} as const;
