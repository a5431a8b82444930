import type { Data } from "../content-types/index.ts";
import { textId } from "../content-types/text.ts";
import { fallbackChain, marketOf, translate, type Locale } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import { pageOfBlock } from "../sections.ts";
import { pictureOf } from "./media.ts";
import { admits, type Lens } from "./snapshot.ts";

export interface PageOutline {
  id: string;
  title: string;
  sections: Data<"page">["sections"];
}

export interface TextView {
  frontendId: string;
  /** The locale that this wording was written for, which on a fallback is not the one that shows it. */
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
}

/** The pages of a market with their blocks. A block has the audience and the markets of its page. */
export function viewEditorial(lens: Lens, products: Record<string, unknown>): Editorial {
  const { content, locale, audience } = lens;
  const pages = content
    .all("page")
    .filter(({ data }) => data.markets.includes(marketOf(locale)) && admits(data.audience, audience));
  const shownPages = new Set(pages.map(({ id }) => id));
  const isShown = (frontendId: string) => {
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
    const picture = isShown(id) && pictureOf(lens, data.link, translate(data.alt, locale));
    return picture ? [[id, { ...picture, link: data.link }] as const] : [];
  });

  const outlines = pages.map(({ id, data }): [string, PageOutline] => {
    const sections = data.sections.map((section) => ({
      ...section,
      products: section.products.filter((one) => Object.hasOwn(products, one)),
    }));
    return [data.path, { id, title: translate(data.title, locale), sections }];
  });
  return { pages: Object.fromEntries(outlines), texts: Object.fromEntries(texts), images: Object.fromEntries(images) };
}
