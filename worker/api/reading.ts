import { z } from "zod";
import { own } from "../domain/collections.ts";
import { LIMITS } from "../domain/limits.ts";
import { DEFAULT_LOCALE, type Locale } from "../domain/locales.ts";
import { found } from "../domain/refusal.ts";
import { storyCard } from "../domain/view/stories.ts";
import type { Call } from "../services/call.ts";
import * as search from "../services/search/find.ts";
import * as site from "../services/site.ts";
import { endpoint, inLanguage, localesFor } from "./endpoint.ts";

const picture = z.looseObject({ src: z.string(), alt: z.string() }).nullable();
const worded = z.object({ text: z.string(), lang: z.string().optional() });
const story = z.looseObject({
  id: z.string(),
  title: z.string(),
  teaser: z.string(),
  date: z.iso.date(),
  author: z.string(),
  image: picture,
});
const ingredient = z.looseObject({
  id: z.string(),
  name: z.string(),
  latinName: z.string(),
  kind: z.string(),
  image: picture,
  summary: worded,
  botany: worded,
  signature: worded,
});
const hit = z.looseObject({ path: z.string(), title: z.string(), summary: z.string(), notices: z.array(z.string()) });

async function inLocale(call: Call, language: Locale = DEFAULT_LOCALE): Promise<Call> {
  await localesFor(call, language);
  return { ...call, locale: language };
}

const read = { method: "get", access: "public", query: inLanguage } as const;
const SUGGESTIONS = 4;

export const reading = [
  endpoint({
    ...read,
    path: "/ingredient/all",
    summary: "The lexicon's plants and minerals",
    answer: z.array(ingredient),
    async handle({ call, query }) {
      const local = await inLocale(call, query.language);
      const [core, lexicon] = await Promise.all([site.core(local), site.lexicon(local)]);
      return Object.values(core.ingredients).map((card) => ({ ...card, ...own(lexicon, card.id) }));
    },
  }),
  endpoint({
    ...read,
    path: "/magazine-article/all",
    summary: "The market's articles, newest first",
    answer: z.array(story.extend({ magazine: z.string() })),
    handle: async ({ call, query }) =>
      (await site.magazine(await inLocale(call, query.language))).articles.map((article) => ({
        ...storyCard(article),
        magazine: article.magazine,
      })),
  }),
  endpoint({
    ...read,
    path: "/magazine-article/detail/:id",
    summary: "One article with its body",
    answer: story.extend({ magazine: z.string(), body: worded }),
    handle: async ({ call, query, param }) =>
      found((await site.magazine(await inLocale(call, query.language))).articles.find(({ id }) => id === param("id"))),
  }),
  endpoint({
    ...read,
    path: "/search",
    summary: "Search suggestions, grouped and ranked",
    query: inLanguage.extend({ q: z.string().max(LIMITS.searchLength) }),
    answer: z.array(z.object({ kind: z.string(), hits: z.array(hit) })),
    handle: async ({ call, query }) => search.find(await inLocale(call, query.language), query.q, SUGGESTIONS),
  }),
  endpoint({
    ...read,
    path: "/mediathek/all",
    summary: "The professionals' videos, for a companion app",
    access: "professional:read",
    answer: z.array(
      story.extend({ file: z.object({ link: z.string(), size: z.int() }).nullable(), embed: z.string() }),
    ),
    handle: async ({ call, query }) => (await site.library(await inLocale(call, query.language))).videos,
  }),
];
