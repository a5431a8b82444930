import { found } from "offizin";
import { endpoint, inLanguageAsked, PUBLIC_READ, readSite, storyAnswer, textAnswer, withCards } from "offizin/server";
import { z } from "zod";
import { allArticleCards, readArticlePage } from "./reading.ts";

export const endpoints = [
  endpoint({
    ...PUBLIC_READ,
    path: "/magazine-article/all",
    summary: "The market's articles, newest first",
    answer: z.array(storyAnswer.extend({ magazine: z.string() })),
    handle: async ({ context, query }) => allArticleCards(await inLanguageAsked(context, query.language)),
  }),
  endpoint({
    ...PUBLIC_READ,
    path: "/magazine-article/detail/:id",
    summary: "One article with its body",
    answer: storyAnswer.extend({ magazine: z.string(), body: textAnswer }),
    async handle({ context, query, param }) {
      const asked = await inLanguageAsked(context, query.language);
      const [site, page] = await Promise.all([readSite(asked), readArticlePage(asked, param("id"))]);
      return withCards(site, found(page?.shown).article);
    },
  }),
];
