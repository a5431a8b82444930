import { keysOf } from "./collections.ts";
import { said, type Said } from "./refusal.ts";

/** The editable blocks that a section or one of its entries can have. */
export const IMAGE_BLOCKS = ["image", "overlay-desktop", "overlay-tablet", "overlay-mobile"] as const;
export type TextBlockName = "header" | "subheader" | "heading" | "title" | "text";
export type ImageBlockName = (typeof IMAGE_BLOCKS)[number];
export type BlockName = TextBlockName | ImageBlockName | "button";

interface SectionDesign {
  label: Said;
  blocks: BlockName[];
  entry?: BlockName[];
  /** The section shows products that the page names. */
  products?: true;
}

const PLAIN: BlockName[] = ["title", "text"];
const LEAD: BlockName[] = ["heading", "text"];

const DESIGNS = {
  hero: { label: said("Titelbild", "Hero"), blocks: ["header", "subheader", "button", ...IMAGE_BLOCKS] },
  intro: { label: said("Seitenkopf", "Page head"), blocks: ["header", "subheader"] },
  text: { label: said("Text", "Text"), blocks: [...LEAD, "button"] },
  textImage: { label: said("Text mit Bild", "Text with image"), blocks: [...LEAD, "image", "button"] },
  quote: { label: said("Zitat", "Quote"), blocks: LEAD },
  callout: { label: said("Hinweis", "Callout"), blocks: [...LEAD, "button"] },
  steps: { label: said("Schritte", "Steps"), blocks: LEAD, entry: PLAIN },
  figures: { label: said("Zahlen", "Figures"), blocks: LEAD, entry: PLAIN },
  timeline: { label: said("Zeitleiste", "Timeline"), blocks: LEAD, entry: PLAIN },
  cards: { label: said("Karten", "Cards"), blocks: LEAD, entry: [...PLAIN, "image", "button"] },
  faq: { label: said("Fragen und Antworten", "FAQ"), blocks: LEAD, entry: PLAIN },
  products: { label: said("Produkte", "Products"), blocks: [...LEAD, "button"], products: true },
  buyBox: { label: said("Kaufbox", "Buy box"), blocks: LEAD, products: true },
  favourites: { label: said("Favoriten", "Favourites"), blocks: [...LEAD, "button"] },
  herbarium: { label: said("Aus dem Lexikon", "From the lexicon"), blocks: [...LEAD, "button"] },
  articles: { label: said("Aus dem Magazin", "From the magazine"), blocks: [...LEAD, "button"] },
  download: { label: said("Broschüre", "Brochure"), blocks: [...LEAD, "image", "button"] },
  downloads: { label: said("Downloads", "Downloads"), blocks: LEAD, entry: [...PLAIN, "button"] },
  team: { label: said("Team", "Team"), blocks: LEAD, entry: [...PLAIN, "image"] },
  jobs: { label: said("Stellen", "Jobs"), blocks: LEAD, entry: [...PLAIN, "button"] },
  places: { label: said("Weltweit", "Worldwide"), blocks: LEAD, entry: PLAIN },
  directions: { label: said("Anfahrt", "Directions"), blocks: [...LEAD, "image"], entry: PLAIN },
} satisfies Record<string, SectionDesign>;

export type SectionKind = keyof typeof DESIGNS;
export const SECTION_KINDS = keysOf(DESIGNS);
export const designOf = (kind: SectionKind): SectionDesign => DESIGNS[kind];

/** A block's stable id: page, section, entry if any, and the block's name. */
export const blockId = (...parts: string[]): string => parts.join("-");

interface Outline {
  id: string;
  kind: SectionKind;
  entries: { id: string }[];
}

export function blockIdsOf(pageId: string, sections: readonly Outline[]): string[] {
  return sections.flatMap(({ id, kind, entries }) => {
    const { blocks, entry = [] } = designOf(kind);
    return [
      ...blocks.map((name) => blockId(pageId, id, name)),
      ...entries.flatMap((one) => entry.map((name) => blockId(pageId, id, one.id, name))),
    ];
  });
}

/** A block belongs to the page with the longest id that starts its own. Others belong to the whole site. */
export function pageOfBlock(frontendId: string, pageIds: ReadonlySet<string>): string | undefined {
  for (let end = frontendId.lastIndexOf("-"); end > 0; end = frontendId.lastIndexOf("-", end - 1)) {
    if (pageIds.has(frontendId.slice(0, end))) return frontendId.slice(0, end);
  }
  return undefined;
}
