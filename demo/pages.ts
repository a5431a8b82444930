import { isRecord, keysOf } from "../worker/domain/collections.ts";
import { textId } from "../worker/domain/content-types/text.ts";
import { escapeHtml } from "../worker/domain/html.ts";
import { DEFAULT_LOCALE, type Translated } from "../worker/domain/locales.ts";
import { blockId, designOf, type BlockName, type SectionKind } from "../worker/domain/sections.ts";
import type { Change } from "../worker/services/content/write.ts";

// A demo page is written as one file, with its texts inside. The store holds the outline and each block by itself.

type Part = { id: string } & Partial<Record<BlockName, unknown>>;

export interface WrittenPage {
  id: string;
  description: Translated;
  sections: (Part & { kind: SectionKind; entries?: Part[]; products?: string[] })[];
}

export function textChanges(
  frontendId: string,
  wording: Translated,
  more: (locale: keyof Translated) => object = () => ({}),
): Change[] {
  return keysOf(wording).map((language) => ({
    type: "text",
    id: textId(frontendId, language),
    action: "publish",
    data: {
      frontendId,
      language,
      content: wording[language],
      source: language === DEFAULT_LOCALE ? null : { language: DEFAULT_LOCALE, revision: 1 },
      ...more(language),
    },
  }));
}

const asHtml = (wording: Translated): Translated =>
  Object.fromEntries(Object.entries(wording).map(([locale, text]) => [locale, escapeHtml(text)]));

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
  const of = (prefix: string, part: Part, names: BlockName[] = []) =>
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
