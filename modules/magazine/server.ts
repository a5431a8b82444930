import { routePath } from "offizin";
import { defineServer, viewStory, withCards } from "offizin/server";
import { articleSeo, viewArticle } from "./domain/view.ts";
import { endpoints } from "./services/api.ts";
import { magazineFeed } from "./services/feed.ts";
import { indexedArticles } from "./services/reading.ts";

export default defineServer({
  endpoints,
  previews: {
    article({ type, id, data }, input) {
      const story = viewStory(input, { type: "article", id, data });
      return { story: { ...story, type }, seo: articleSeo(input, story, data) };
    },
  },
  records: {
    article: {
      label: "office.records.articles",
      record(input, site, id) {
        const article = viewArticle(input, id);
        if (typeof article !== "object") return { shown: {}, title: undefined, parts: [] };
        return { shown: { story: { ...withCards(site, article), type: "article" } }, title: article.title, parts: [] };
      },
    },
  },
  feeds: { "magazine.xml": magazineFeed },
  shownMessages: ["video"],
  sitemap: async (context, { locale }) =>
    (await indexedArticles(context, locale)).map((id) => routePath("article", { id })),
});
