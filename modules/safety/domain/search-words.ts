import { DETAIL_NAMES, fold } from "offizin";
import type { Case, LogEntry } from "./reports.ts";

/** What the search of the register looks through. */
export function wordsOfReport({
  name,
  email,
  fields,
  assessment,
  log = [],
}: Pick<Case, "name" | "email" | "fields"> & Partial<Pick<Case, "assessment">> & { log?: LogEntry[] }): string {
  const assessed = [assessment?.remedy, assessment?.reaction, assessment?.patient];
  return fold([name, email, ...Object.values(fields), ...assessed, ...log.map(({ text }) => text)].join(" ").trim());
}

/** The fields that say who wrote. Their profession and country belong to the report. */
const AUTHOR_FIELDS = new Set<string>([
  ...DETAIL_NAMES.filter((name) => name !== "profession" && name !== "country"),
  "email",
  "house_number",
  "postal_code",
  "therapistData",
]);

/** A report that must be kept, once its author has been erased. It is still found by all else that it says. */
export function withoutAuthor(entry: Pick<Case, "fields" | "assessment"> & { log: LogEntry[] }) {
  const fields = Object.fromEntries(Object.entries(entry.fields).filter(([name]) => !AUTHOR_FIELDS.has(name)));
  const left = { name: "", email: "", fields };
  return { ...left, folded: wordsOfReport({ ...entry, ...left }) };
}
