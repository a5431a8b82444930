import { endpoint, inLanguageAsked, PUBLIC_READ, storyAnswer } from "offizin/server";
import { z } from "zod";
import { allStories } from "./library.ts";
import * as review from "./review.ts";

export const endpoints = [
  endpoint({
    ...PUBLIC_READ,
    path: "/mediathek/all",
    summary: "The professionals' videos, for a companion app",
    access: "professional:read",
    answer: z.array(
      storyAnswer.extend({ file: z.object({ link: z.string(), size: z.int() }).nullable(), embed: z.string() }),
    ),
    handle: async ({ context, query }) => allStories(await inLanguageAsked(context, query.language), "video"),
  }),
  endpoint({
    method: "get",
    path: "/expert/proof/:id",
    summary: "A professional's proof",
    access: "professionals:manage",
    answer: "file",
    handle: ({ context, c, param }) => review.proof(context, param("id"), c.req.raw.headers),
  }),
];
