import { routePath } from "offizin";
import { defineServer } from "offizin/server";
import { viewStory } from "offizin/view";
import { articleSeo, viewArticle } from "./domain/view.ts";
import { endpoints } from "./services/api.ts";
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
      record(input, _, id) {
        const article = viewArticle(input, id);
        if (typeof article !== "object") return { shown: {}, title: undefined, parts: [] };
        return { shown: { story: { ...article, type: "article" } }, title: article.title, parts: [] };
      },
    },
  },
  sitemap: async (context, { locale }) =>
    (await indexedArticles(context, locale)).map((id) => routePath("article", { id })),
});
