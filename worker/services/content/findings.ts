import { getOrInsert } from "#domain/collections.ts";
import { contentType, type TypeName } from "#domain/content-types/index.ts";
import { fieldLabels } from "#domain/content/field-labels.ts";
import { checkWording, type Finding, typesForWordingCheck } from "#domain/markets/wording-check.ts";
import type { StaffLanguage, Translator } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { translatorFor } from "#messages/index.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import type { AppContext } from "../context.ts";
import { sanitiseItem } from "./sanitise.ts";

/** A finding as the API gives it: its reason and its field's label in each of the back office's languages. */
export interface ExplainedFinding extends Omit<Finding, "why"> {
  why: Record<StaffLanguage, string>;
  place: Record<StaffLanguage, string>;
}

function inStaffLanguages(text: (t: Translator) => string): Record<StaffLanguage, string> {
  return { de: text(translatorFor("de-DE")), en: text(translatorFor("en-EN")), it: text(translatorFor("it-IT")) };
}

/** The wording check on values that are still being typed. Invalid ones have no findings yet. */
export async function findingsFor(context: AppContext, type: TypeName, values: unknown): Promise<ExplainedFinding[]> {
  const { writers, schema, widget } = contentType(type);
  requirePermission(context.viewer, writers);
  const parsed = schema.safeParse(values);
  if (!parsed.success) return [];

  const data = sanitiseItem(widget, parsed.data);
  const content = await readSnapshot(context.env, typesForWordingCheck(type));
  const labels = new Map<Translator, Map<string, string>>();
  return checkWording(content, type, data).map(({ why, ...finding }) => ({
    ...finding,
    why: inStaffLanguages((t) => t(why)),
    place: inStaffLanguages((t) => getOrInsert(labels, t, () => fieldLabels(widget, data, t)).get(finding.path) ?? ""),
  }));
}
