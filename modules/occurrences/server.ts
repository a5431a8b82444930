import { MARKETS } from "offizin";
import { defineServer, endpoint } from "offizin/server";
import { z } from "zod";
import { bannedButShown, checkBans } from "./services/bans.ts";
import { readNewDocuments } from "./services/documents.ts";
import { findOccurrences } from "./services/search.ts";

export default defineServer({
  endpoints: [
    endpoint({
      method: "get",
      path: "/occurrences",
      summary: "Every field that holds a phrase, live or waiting, 50 at a time",
      tool: { name: "find_phrase" },
      access: "content:read",
      query: z.object({ q: z.string(), cursor: z.string().max(40).optional(), market: z.enum(MARKETS).optional() }),
      answer: z.object({
        total: z.int(),
        items: z.array(
          z.object({
            type: z.string(),
            id: z.string(),
            locale: z.string().nullable(),
            field: z.string(),
            state: z.enum(["live", "waiting"]),
          }),
        ),
        cursor: z.string().nullable(),
        unread: z
          .array(z.object({ id: z.string(), fileName: z.string(), state: z.string() }))
          .describe("The first 100 PDFs whose text is not known."),
      }),
      async handle({ context, query }) {
        const { hits, ...rest } = await findOccurrences(context, query);
        return {
          ...rest,
          items: hits.map(({ type, id, locale, field, state }) => ({ type, id, locale, field, state })),
        };
      },
    }),
  ],
  jobs: [{ name: "reading PDFs", isSlow: true, run: ({ env }) => readNewDocuments(env, 10) }],
  checks: [checkBans],
  todos: [{ position: 20, queues: bannedButShown }],
});
