import { escapeHtml, inLocale, languageTag, routePath } from "offizin";
import { type Feed, spelled, translatorFor } from "offizin/server";
import { findPage } from "offizin/view";
import { articleCards } from "./bundles.ts";

const ARTICLES = 30;

/** Teasers only, since an article's product cards need the notices that its page has. */
export const magazineFeed: Feed = {
  about: "The magazine's newest articles (Atom)",
  type: "application/atom+xml",
  isOffered: ({ directory, locale }) => Boolean(findPage(directory, locale, [routePath("magazine")])),
  async render(context, { brand, locale, heads }, origin) {
    const [{ Feed: Atom }, rows] = await Promise.all([
      import("feed"),
      context.content.read(articleCards(locale, ARTICLES, undefined)),
    ]);
    const cards = spelled(
      context,
      rows.map(({ card }) => card),
      locale,
    );
    const addressOf = (path: string) => origin + inLocale(locale, path, heads);
    const self = `${origin}/${locale}/feeds/magazine.xml`;
    const feed = new Atom({
      id: self,
      title: `${brand.name}: ${translatorFor(locale)("magazine.title")}`,
      link: addressOf(routePath("magazine")),
      feedLinks: { atom: self },
      language: languageTag(locale),
      updated: new Date(cards[0]?.date || 0),
      author: { name: brand.name },
      generator: false,
    });
    for (const { id, slug, title, teaser, date, author } of cards)
      feed.addItem({
        // An article's address may change, and its id does not.
        id: `${self}#${id}`,
        link: addressOf(routePath("article", { id: slug })),
        // Atom's titles and summaries are given as HTML.
        title: escapeHtml(title),
        description: escapeHtml(teaser),
        date: new Date(date || 0),
        ...(author && { author: [{ name: author }] }),
      });
    return feed.atom1();
  },
};
