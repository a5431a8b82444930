import { linkIn } from "../content-types/image.ts";
import type { Data } from "../content-types/index.ts";
import { textId } from "../content-types/text.ts";
import { blockIdsOf, pageOfBlock } from "../content/sections.ts";
import { fallbackChain, marketOf, translate, type Locale } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import { admits } from "./audience.ts";
import { libraryAlt, pictureOf } from "./media.ts";
import { type SeoView, viewSeo } from "./seo.ts";
import type { ViewInput } from "./snapshot.ts";

export type Section = Data<"page">["sections"][number];

export interface PageOutline {
  id: string;
  title: string;
  sections: Section[];
  seo?: Partial<SeoView>;

  /** Only professionals see it. */
  isClosed?: boolean;
}

export interface TextView {
  frontendId: string;
  /** The locale that this text was written for, which on a fallback is not the one that shows it. */
  language: Locale;
  content: string;
  title: string;
  description: string;
  arrow: Data<"text">["arrow"];
  revision: number;
}

export interface Editorial {
  /** By path. */
  pages: Record<string, PageOutline>;
  texts: Record<string, TextView>;
  images: Record<string, Picture & { link: string }>;
  /** The library's alt texts of the pictures in those texts, by file. */
  alts: Record<string, string | null>;
}

/** The pages of a market with their blocks. A block has the audience and the markets of its page, and a section's block
 * shows only while its section does. */
export function viewEditorial(input: ViewInput): Editorial {
  const { content, locale, audience } = input;
  const pages = content
    .all("page")
    .filter(({ data }) => data.markets.includes(marketOf(locale)) && admits(data.audience, audience))
    .map((page) => ({
      ...page,
      data: {
        ...page.data,
        sections: page.data.sections.filter(({ hiddenIn }) => !hiddenIn.includes(marketOf(locale))),
      },
    }));
  const shownPages = new Set(pages.map(({ id }) => id));
  const shownBlocks = new Set(pages.flatMap(({ id, data }) => blockIdsOf(id, data.sections)));
  const isShown = (frontendId: string) => {
    if (content.sectionBlocks.has(frontendId)) return shownBlocks.has(frontendId);
    const page = pageOfBlock(frontendId, content.pageIds);
    return page === undefined || shownPages.has(page);
  };

  const chain = fallbackChain(locale);
  const frontendIds = new Set(content.all("text").map(({ data }) => data.frontendId));
  const texts = [...frontendIds].filter(isShown).flatMap((frontendId) => {
    const written = chain.flatMap((language) => content.find("text", textId(frontendId, language)) ?? []);
    const item = written.find(({ data }) => data.content) ?? written[0];
    if (!item) return [];
    const { source: _, ...text } = item.data;
    return [[frontendId, { ...text, revision: item.revision }] as const];
  });

  const images = content.all("image").flatMap(({ id, data }) => {
    const link = linkIn(data, locale);
    const picture = isShown(id) && pictureOf(input, link);
    return picture ? [[id, { ...picture, alt: translate(data.alt, locale) || picture.alt, link }] as const] : [];
  });

  const outlines = pages.map(({ id, data }): [string, PageOutline] => {
    const isClosed = data.audience === "professional";
    const seo = viewSeo(input, data.seo);
    return [
      data.path,
      {
        id,
        title: translate(data.title, locale),
        seo,
        sections: data.sections.map((section) => ({ ...section, hiddenIn: [] })),
        isClosed,
      },
    ];
  });
  const pictures = texts.flatMap(([, text]) => [...text.content.matchAll(/src="\/media\/([a-z0-9]+)/g)]);
  return {
    pages: Object.fromEntries(outlines),
    texts: Object.fromEntries(texts),
    images: Object.fromEntries(images),
    alts: Object.fromEntries(pictures.map(([, id = ""]) => [id, libraryAlt(input, id)])),
  };
}
