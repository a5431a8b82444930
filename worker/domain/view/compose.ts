import { isOneOf, lookUp, own } from "../collections.ts";
import { excerpt, plainText } from "../html.ts";
import { foreignLang } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import {
  IMAGE_BLOCKS,
  blockId,
  designOf,
  type BlockName,
  type ImageBlockName,
  type SectionKind,
  type TextBlockName,
} from "../sections.ts";
import { productCard, productOffer, type ProductCard, type ProductOffer } from "./cards.ts";
import type { Core, IngredientCard } from "./core.ts";
import { resolveLink } from "./navigation.ts";
import type { PageOutline, TextView } from "./pages.ts";

export interface TextBlock {
  id: string;
  html: string;
  lang?: string;
  /** For editors: the locale whose wording shows here, when it is not the page's own. */
  borrowedFrom?: string;
}

export interface ButtonBlock extends TextBlock {
  href: string;
  arrow: TextView["arrow"];
}

export interface ImageBlock {
  id: string;
  picture: Picture | null;
}

type Blocks = Partial<Record<TextBlockName, TextBlock> & Record<ImageBlockName, ImageBlock> & { button: ButtonBlock }>;

export interface SectionView extends Blocks {
  id: string;
  kind: SectionKind;
  tone: string;
  flip: boolean;
  entries: (Blocks & { id: string })[];
  products?: ProductCard[];
  offers?: ProductOffer[];
  ingredients?: IngredientCard[];
}

export interface PageView {
  id: string;
  title: string;
  metaTitle: string;
  description: string;
  sections: SectionView[];
}

const FAVOURITES_SHOWN = 8;
const PLANTS_SHOWN = 5;

/** Empty blocks are left out, except for editors, who need something to click. */
export function textBlock(core: Core, id: string, editing: boolean): TextBlock | undefined {
  const text = own(core.texts, id);
  if (!text?.content) return editing ? { id, html: "" } : undefined;
  const borrowed = editing && text.language !== core.locale && { borrowedFrom: text.language };
  return { id, html: text.content, ...foreignLang(text.language, core.locale), ...borrowed };
}

function block(
  core: Core,
  id: string,
  name: BlockName,
  editing: boolean,
): TextBlock | ButtonBlock | ImageBlock | undefined {
  if (isOneOf(IMAGE_BLOCKS, name)) {
    const stored = own(core.images, id);
    if (!stored) return editing ? { id, picture: null } : undefined;
    const { link: _, ...picture } = stored;
    return { id, picture };
  }
  const text = textBlock(core, id, editing);
  if (name !== "button" || !text) return text;
  const { description = "", arrow = "none" } = own(core.texts, id) ?? {};
  const href = description && resolveLink(core, description);
  return href || editing ? { ...text, href, arrow } : undefined;
}

function blocks(core: Core, prefix: string, names: BlockName[], editing: boolean): Blocks {
  const entries = names.map((name) => [name, block(core, blockId(prefix, name), name, editing)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

function collected(core: Core, { kind, products }: PageOutline["sections"][number]): Partial<SectionView> {
  const cards = (ids: string[]) => lookUp(core.products, ids).map((product) => productCard(core, product));
  if (kind === "products") return { products: cards(products) };
  if (kind === "favourites") return { products: cards(core.favourites.slice(0, FAVOURITES_SHOWN)) };
  if (kind === "buyBox")
    return { offers: lookUp(core.products, products).map((product) => productOffer(core, product)) };
  if (kind !== "herbarium") return {};
  const plants = Object.values(core.ingredients).filter(({ image }) => image);
  const stride = Math.max(1, Math.floor(plants.length / PLANTS_SHOWN));
  return { ingredients: plants.filter((_, index) => index % stride === stride - 1).slice(0, PLANTS_SHOWN) };
}

/** A page with its blocks and products filled in. Its first header holds its meta title and description. */
export function composePage(core: Core, { id, title, sections }: PageOutline, editing = false): PageView {
  const views = sections.map((section): SectionView => {
    const prefix = blockId(id, section.id);
    const design = designOf(section.kind);
    const entries = section.entries.map((entry) => ({
      id: entry.id,
      ...blocks(core, blockId(prefix, entry.id), design.entry ?? [], editing),
    }));
    return {
      id: section.id,
      kind: section.kind,
      tone: section.tone,
      flip: section.flip,
      ...blocks(core, prefix, design.blocks, editing),
      entries: entries.filter((entry) => Object.keys(entry).length > 1),
      ...collected(core, section),
    };
  });

  const head = views.find(({ header }) => header);
  const meta = own(core.texts, head?.header?.id ?? "");
  return {
    id,
    title,
    metaTitle: meta?.title || title,
    description: meta?.description || excerpt(plainText(head?.subheader?.html ?? "")),
    sections: views,
  };
}

/** All the words of a page, for search. */
export function wordsOf({ sections }: PageView): string {
  const parts = sections.flatMap((section) => [section, ...section.entries]);
  const texts = parts.flatMap(({ header, subheader, heading, title, text }) => [
    header,
    subheader,
    heading,
    title,
    text,
  ]);
  return plainText(texts.map((text) => text?.html ?? "").join(" "));
}
