import { isRecord, keysOf } from "#domain/collections.ts";
import { textId } from "#domain/content-types/text.ts";
import { blockId, designOf, type BlockName, type SectionKind } from "#domain/content/sections.ts";
import { escapeHtml } from "#domain/html.ts";
import { DEFAULT_LOCALE, type Translated } from "#domain/locales.ts";
import type { Change } from "#worker/services/content/plan.ts";

// A demo page is written as one file, with its texts inside. The store holds the outline and each block by itself.

type Part = { id: string } & Partial<Record<BlockName, unknown>>;

export interface WrittenPage {
  id: string;
  description: Translated;
  sections: (Part & { kind: SectionKind; entries?: Part[]; products?: string[] })[];
}

export function textChanges(
  frontendId: string,
  translations: Translated,
  more: (locale: keyof Translated) => object = () => ({}),
): Change[] {
  return keysOf(translations).map((language) => ({
    type: "text",
    id: textId(frontendId, language),
    action: "publish",
    data: {
      frontendId,
      language,
      content: translations[language],
      source: language === DEFAULT_LOCALE ? null : { language: DEFAULT_LOCALE, revision: 1 },
      ...more(language),
    },
  }));
}

const asHtml = (translations: Translated): Translated =>
  Object.fromEntries(Object.entries(translations).map(([locale, text]) => [locale, escapeHtml(text)]));

function blockChanges(page: WrittenPage, id: string, name: BlockName, block: unknown): Change[] {
  if (!isRecord(block)) return [];
  if ("alt" in block) return [{ type: "image", id, action: "publish", data: block }];
  if (name === "button")
    return textChanges(id, asHtml(block.label as Translated), () => ({
      description: block.link,
      arrow: block.arrow ?? "orange",
    }));
  if (name === "text") return textChanges(id, block);
  return textChanges(id, asHtml(block), (locale) =>
    name === "header" ? { description: page.description[locale] } : {},
  );
}

export function blocksOf(page: WrittenPage): Change[] {
  const of = (prefix: string, part: Part, names: readonly BlockName[] = []) =>
    names.flatMap((name) => blockChanges(page, blockId(prefix, part.id, name), name, part[name]));
  return page.sections.flatMap((section) => [
    ...of(page.id, section, designOf(section.kind).blocks),
    ...(section.entries ?? []).flatMap((entry) =>
      of(blockId(page.id, section.id), entry, designOf(section.kind).entry),
    ),
  ]);
}

/** The page's schema drops the blocks that are written inside it. */
export const outlineOf = (page: WrittenPage): Change => ({ type: "page", id: page.id, action: "publish", data: page });
