import { findRoute, routePath } from "offizin";
import { definePages } from "offizin/server";
import { findPage } from "offizin/view";
import { namedArticles } from "./services/bundles.ts";
import { peekNewestArticles, readArticlePage, readMagazinePage, readNewestArticles } from "./services/reading.ts";

export default definePages({
  sections: {
    articles: (context, { directory, locale }) =>
      findPage(directory, locale, [routePath("magazine")])
        ? (peekNewestArticles(context) ?? readNewestArticles(context))
        : [],
  },
  prefetch: {
    home: readNewestArticles,
    article: readArticlePage,
    magazine: (context, _, query) => readMagazinePage(context, query),
  },
  named: {
    article: {
      one: async (context, name) => (await readArticlePage(context, name))?.named,
      many: ({ content }, names) => content.read(namedArticles(names)),
    },
  },
  nearest: ({ segments, t }) =>
    findRoute(segments)?.item === "article" ? [{ label: t("magazine.title"), path: routePath("magazine") }] : [],
});
