import { LIMITS } from "offizin";
import { endpoint, inLanguage, inLanguageAsked, PUBLIC_READ } from "offizin/server";
import { z } from "zod";
import * as search from "./search.ts";
const hit = z.looseObject({ path: z.string(), title: z.string(), summary: z.string(), notices: z.array(z.string()) });

const SUGGESTIONS = 4;

export const endpoints = [
  endpoint({
    ...PUBLIC_READ,
    path: "/search",
    summary: "Search suggestions, grouped and ranked",
    tool: { name: "search_site", hint: "It finds what visitors find." },
    query: inLanguage.extend({ q: z.string().max(LIMITS.searchLength) }),
    answer: z.array(z.object({ kind: z.string(), hits: z.array(hit) })),
    handle: async ({ context, query }) =>
      (await search.find(await inLanguageAsked(context, query.language), query.q, SUGGESTIONS)).groups,
  }),
];
