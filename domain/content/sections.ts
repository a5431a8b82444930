import { sections as ofModules } from "#site/modules.ts";
import { keysOf, own } from "../collections.ts";
import type { Message, MessageGroup, MessageId } from "../messages.ts";
import { fromManifests } from "../module/manifests.ts";

/** The editable blocks that a section or one of its entries can have. */
export const IMAGE_BLOCKS = ["image", "overlay-desktop", "overlay-tablet", "overlay-mobile"] as const;
export type TextBlockName = "header" | "subheader" | "heading" | "title" | "text";
export type ImageBlockName = (typeof IMAGE_BLOCKS)[number];
export type BlockName = TextBlockName | ImageBlockName | "button";

export interface SectionDesign {
  label: Message;
  blocks: readonly BlockName[];
  entry?: readonly BlockName[];
  /** The fields of a section that this kind uses. A module adds fields as the extension `section`. */
  fields?: readonly string[];
  /** On the page, a button below it opens this one of them. */
  asksFor?: { field: string; label: MessageId };
  /** The groups of messages that it shows. */
  messages?: readonly MessageGroup[];
  /** Its content is no part of what a visitor came to read, so the page does not wait for it. The module's `pages.ts` loads it. */
  loadsLater?: true;
}

const PLAIN: BlockName[] = ["title", "text"];
const LEAD: BlockName[] = ["heading", "text"];

const DESIGNS = {
  hero: { label: "fields.hero", blocks: ["header", "subheader", "button", ...IMAGE_BLOCKS], fields: ["layout"] },
  intro: { label: "fields.pageHead", blocks: ["header", "subheader"] },
  text: { label: "fields.text", blocks: [...LEAD, "button"] },
  textImage: { label: "fields.textWithImage", blocks: [...LEAD, "image", "button"] },
  quote: { label: "fields.quote", blocks: LEAD },
  callout: { label: "fields.callout", blocks: [...LEAD, "button"] },
  steps: { label: "fields.steps", blocks: LEAD, entry: PLAIN },
  figures: { label: "fields.figures", blocks: LEAD, entry: PLAIN },
  timeline: { label: "fields.timeline", blocks: LEAD, entry: PLAIN },
  cards: { label: "fields.cards", blocks: LEAD, entry: [...PLAIN, "image", "button"] },
  faq: { label: "fields.faqSection", blocks: LEAD, entry: PLAIN },
  download: { label: "fields.brochure", blocks: [...LEAD, "image", "button"] },
  downloads: { label: "fields.downloads", blocks: LEAD, entry: [...PLAIN, "button"] },
  team: { label: "fields.team", blocks: LEAD, entry: [...PLAIN, "image"] },
  jobs: { label: "fields.jobs", blocks: LEAD, entry: [...PLAIN, "button"] },
  places: { label: "fields.worldwide", blocks: LEAD, entry: PLAIN },
  directions: { label: "fields.directions", blocks: [...LEAD, "image"], entry: PLAIN },
  video: { label: "fields.video", blocks: [...LEAD, "image"], fields: ["videoLink", "videoFile"], messages: ["video"] },
  gallery: { label: "fields.gallery", blocks: LEAD, entry: ["image", "title"] },
  ...ofModules,
} satisfies Record<string, SectionDesign>;

export type SectionKind = keyof typeof DESIGNS;
export const SECTION_KINDS = keysOf(DESIGNS);

/** A page keeps a section whose module is switched off, and does not show it. */
const SWITCHED_OFF: SectionDesign = { label: "fields.switchedOff", blocks: [] };

export const designOf = (kind: SectionKind): SectionDesign => own<SectionDesign>(DESIGNS, kind) ?? SWITCHED_OFF;

/** The kinds whose picture can change sides. */
export const FLIPPED_KINDS: SectionKind[] = ["textImage", "directions", "download"];

export const HERO_LAYOUTS = {
  panel: "fields.heroPanel",
  split: "fields.heroSplit",
  banner: "fields.heroBanner",
  product: "fields.heroProduct",
} as const;

export const TONES = { paper: "fields.paper", tinted: "fields.tinted", dark: "fields.dark" } as const;

export const BLOCK_NAMES: Record<BlockName, MessageId> = {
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

/** Blocks that belong to the whole site. */
export const SITE_BLOCKS: Record<string, MessageId> = {
  "footer-disclaimer": "fields.footerText",
  ...fromManifests("blocks"),
};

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

/** The ids that a block's page may have. */
export const possiblePagesOf = (id: string): string[] =>
  id.split("-").map((_, index, parts) => parts.slice(0, index + 1).join("-"));

/** The address of an image block's form. It stands here so that the page's editor needs no content type to link to it. */
export const IMAGE_FORM = "image-edit";
