import { inLocale } from "#domain/addresses/paths.ts";
import { textId } from "#domain/content-types/text.ts";
import { editPath } from "#domain/content/screens.ts";
import { blockId } from "#domain/content/sections.ts";
import { AppError } from "#domain/errors.ts";
import { escapeHtml } from "#domain/html.ts";
import { DEFAULT_LOCALE, LOCALES } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { translatorFor } from "#messages/index.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { menuPlaces, addToMenu } from "../content/menu-entries.ts";
import { type Change, unchecked } from "../content/plan.ts";
import { writeAll } from "../content/write.ts";
import type { AppContext } from "../context.ts";

export const STATEMENT_PAGE = "barrierefreiheit";

/** What a service must say of its accessibility (European Accessibility Act, annex V; BFSG, annex 3). */
const OUTLINE = [
  ["service", "office.accessibility.service", "office.accessibility.serviceText"],
  ["state", "office.accessibility.state", "office.accessibility.stateText"],
  ["barriers", "office.accessibility.barriers", "office.accessibility.barriersText"],
  ["feedback", "office.accessibility.feedback", "office.accessibility.feedbackText"],
  ["authority", "office.accessibility.authority", "office.accessibility.authorityText"],
] as const;

/** Makes a draft whose texts say what belongs in them, unless the page exists. Tells where to write on. */
export async function outlineStatement(asking: AppContext): Promise<string> {
  requirePermission(asking.viewer, "settings:manage");
  const context = { ...asking, release: undefined };
  const t = translatorFor(DEFAULT_LOCALE);
  const key = { type: "page", id: STATEMENT_PAGE } as const;
  const text = (section: string, name: string, content: string): Change => {
    const frontendId = blockId(STATEMENT_PAGE, section, name);
    return {
      type: "text",
      id: textId(frontendId, DEFAULT_LOCALE),
      action: "draft",
      data: { frontendId, language: DEFAULT_LOCALE, content },
    };
  };
  const title = Object.fromEntries(LOCALES.map((locale) => [locale, translatorFor(locale)("shell.accessibility")]));
  const sections = OUTLINE.map(([id]) => ({ id, kind: "text" as const }));
  const existing = await loadItem(context.env, key, undefined);
  if (existing) return editPath(key, context.locale) ?? "";
  await writeAll(context, [
    { ...key, action: "draft", revision: 0, data: unchecked({ title, path: STATEMENT_PAGE, sample: true, sections }) },
    ...OUTLINE.flatMap(([id, heading, prompt]) => [
      text(id, "heading", escapeHtml(t(heading))),
      text(id, "text", `<p>[${escapeHtml(t(prompt))}]</p>`),
    ]),
  ]);
  // Visitors see the link once the page is published.
  await addToMenu(context, STATEMENT_PAGE, "legal", (await menuPlaces(context)).revision).catch((error: unknown) => {
    if (!(error instanceof AppError && error.fields.place)) throw error;
  });
  return `${inLocale(DEFAULT_LOCALE, STATEMENT_PAGE)}?preview=1`;
}
