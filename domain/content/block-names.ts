import { inLocale } from "../addresses/paths.ts";
import type { Data } from "../content-types/index.ts";
import { isLocale, type Locale, type Market, translate } from "../locales.ts";
import type { MessageId, Translator } from "../messages.ts";
import { marketsOf } from "./screens.ts";
import { blockId, type BlockName, designOf, pageOfBlock } from "./sections.ts";

const BLOCK_NAMES: Record<BlockName, MessageId> = {
  header: "fields.blockHeadline",
  subheader: "fields.blockSubheading",
  heading: "fields.blockHeading",
  title: "fields.title",
  text: "fields.text",
  button: "fields.blockButton",
  image: "fields.image",
  "overlay-desktop": "fields.blockOverlay",
  "overlay-tablet": "fields.blockOverlay",
  "overlay-mobile": "fields.blockOverlay",
};

function partsOf(block: string, pageId: string, { sections }: Data<"page">, t: Translator): string[] | undefined {
  for (const { id, kind, entries } of sections) {
    const { label, blocks, entry = [] } = designOf(kind);
    const own = blocks.find((name) => block === blockId(pageId, id, name));
    if (own) return [t(label), t(BLOCK_NAMES[own])];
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
  const parts = page ? [translate(page.title, locale), ...(partsOf(block, pageId, page, t) ?? [block])] : [block];
  return {
    title: [...parts, language ?? []].flat().join(", "),
    href: inLocale(isLocale(language) ? language : locale, page?.path ?? ""),
    markets: marketsOf(page),
  };
}
