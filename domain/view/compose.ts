import { isOneOf, mergeTables, own } from "../collections.ts";
import {
  type BlockName,
  IMAGE_BLOCKS,
  type ImageBlockName,
  SECTION_KINDS,
  type SectionKind,
  type TextBlockName,
  blockId,
  designOf,
} from "../content/sections.ts";
import { excerpt } from "../html.ts";
import { foreignLang } from "../locales.ts";
import type { SectionContent } from "../module/view.ts";
import { VIEWS } from "../module/views.ts";
import { type Picture, withLibraryAlts } from "../pictures.ts";
import { plainText, validText } from "../rich-text/plain-text.ts";
import { embedAddress } from "../video-embed.ts";
import { resolveLink } from "./links.ts";
import type { PageOutline, TextView } from "./pages.ts";
import type { SeoView } from "./seo.ts";
import type { SiteView } from "./site.ts";
import type { Named } from "./text.ts";

export interface TextBlock {
  id: string;
  html: string;
  lang?: string;
  /** For editors: the locale whose text shows here, when it is not the page's own. */
  borrowedFrom?: string;
}

export interface ButtonBlock extends TextBlock {
  /** As it is stored, until the view's links are resolved. */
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
  /** Of a hero. */
  layout?: string;
  entries: (Blocks & { id: string })[];
  /** For a kind that is there for something other than its blocks, such as a list: whether that is missing. */
  isEmpty?: boolean;
  video?: { embed: string; file: string };
  /** For a section that is a form. */
  countries?: Named[];
}

export interface PageView {
  id: string;
  title: string;
  seo: SeoView;
  sections: SectionView[];
  /** Only professionals see it. */
  isClosed?: true;
}

/** Empty blocks are left out, except for editors, who need something to click. */
export function textBlock(site: SiteView, id: string, editing: boolean): TextBlock | undefined {
  const text = own(site.texts, id);
  if (!text?.content) return editing ? { id, html: "" } : undefined;
  const borrowed = editing && text.language !== site.locale && { borrowedFrom: text.language };
  const html = withLibraryAlts(text.content, (file) =>
    Object.hasOwn(site.alts, file) ? (site.alts[file] ?? null) : "",
  );
  return { id, html, ...foreignLang(text.language, site.locale), ...borrowed };
}

function block(
  site: SiteView,
  id: string,
  name: BlockName,
  editing: boolean,
): TextBlock | ButtonBlock | ImageBlock | undefined {
  if (isOneOf(IMAGE_BLOCKS, name)) {
    const stored = own(site.images, id);
    if (!stored) return editing ? { id, picture: null } : undefined;
    const { link: _, ...picture } = stored;
    return { id, picture };
  }
  const text = textBlock(site, id, editing);
  if (name !== "button" || !text) return text;
  const { description = "", arrow = "none" } = own(site.texts, id) ?? {};
  const { href, isSure } = resolveLink(site, description, text.lang);
  return href || !isSure || editing ? { ...text, href: description, arrow } : undefined;
}

function blocks(site: SiteView, prefix: string, names: readonly BlockName[], editing: boolean): Blocks {
  const entries = names.map((name) => [name, block(site, blockId(prefix, name), name, editing)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

const videoOf: SectionContent = (_, { videoLink, videoFile }) =>
  videoLink || videoFile
    ? { video: { embed: embedAddress(videoLink) ?? "", file: videoFile }, isEmpty: false }
    : { isEmpty: true };

const SECTION_CONTENT = mergeTables([{ video: videoOf }, ...VIEWS.map(({ sections }) => sections)]);

/** A page with its blocks and lists filled in. Its first header may hold a meta title and description, which its own override. */
export function composePage(site: SiteView, outline: PageOutline, editing = false): PageView {
  const { id, title, seo, sections, isClosed } = outline;
  const views = sections
    .filter(({ kind }) => SECTION_KINDS.includes(kind))
    .map((section): SectionView => {
      const prefix = blockId(id, section.id);
      const design = designOf(section.kind);
      const entries = section.entries.map((entry) => ({
        id: entry.id,
        ...blocks(site, blockId(prefix, entry.id), design.entry ?? [], editing),
      }));
      return {
        id: section.id,
        kind: section.kind,
        tone: section.tone,
        flip: section.flip,
        ...(section.kind === "hero" && { layout: section.layout }),
        ...blocks(site, prefix, design.blocks, editing),
        entries: entries.filter((entry) => Object.keys(entry).length > 1),
        ...(design.loadsLater && { isEmpty: true }),
        ...SECTION_CONTENT[section.kind]?.(site, section, outline),
      };
    });

  const head = views.find(({ header }) => header);
  const meta = own(site.texts, head?.header?.id ?? "");
  return {
    id,
    title,
    seo: {
      title: meta?.title || title,
      description: meta?.description || excerpt(validText(head?.subheader?.html ?? "")),
      image: head?.image?.picture?.src,
      ...seo,
    },
    sections: views,
    ...(isClosed && { isClosed }),
  };
}

/** All the words of a page, for search. */
export function wordsOf({ sections }: Pick<PageView, "sections">): string {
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
