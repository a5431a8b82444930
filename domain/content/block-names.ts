import { inLocale } from "../addresses/paths.ts";
import { own } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { isLocale, type Locale, type Market, translate } from "../locales.ts";
import type { Translator } from "../messages.ts";
import { marketsOf } from "./screens.ts";
import { BLOCK_NAMES, blockId, designOf, pageOfBlock, SITE_BLOCKS } from "./sections.ts";

function partsOf(block: string, pageId: string, { sections }: Data<"page">, t: Translator): string[] | undefined {
  for (const { id, kind, entries } of sections) {
    const { label, blocks, entry = [] } = designOf(kind);
    const direct = blocks.find((name) => block === blockId(pageId, id, name));
    if (direct) return [t(label), t(BLOCK_NAMES[direct])];
    for (const [index, one] of entries.entries()) {
      const name = entry.find((candidate) => block === blockId(pageId, id, one.id, candidate));
      if (name) return [`${t(label)} ${index + 1}`, t(BLOCK_NAMES[name])];
    }
  }
  return undefined;
}

/** A text or a picture slot in words, as in "Home, Hero, Headline, de-DE", with where it shows. */
export function describeBlock(
  id: string,
  pages: ReadonlyMap<string, Data<"page">>,
  locale: Locale,
  t: Translator,
): { title: string; href: string; markets: readonly Market[] } {
  const [block = id, language] = id.split("@");
  const pageId = pageOfBlock(block, new Set(pages.keys())) ?? "";
  const page = pages.get(pageId);
  const parts = page
    ? [translate(page.title, locale), ...(partsOf(block, pageId, page, t) ?? [block])]
    : [t(own(SITE_BLOCKS, block) ?? { text: block })];
  return {
    title: [...parts, language ?? []].flat().join(", "),
    href: inLocale(isLocale(language) ? language : locale, page?.path ?? ""),
    markets: marketsOf(page),
  };
}
