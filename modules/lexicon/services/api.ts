import { own } from "offizin";
import { endpoint, inLanguageAsked, pictureAnswer, PUBLIC_READ, readSite, textAnswer } from "offizin/server";
import { z } from "zod";
import { readLexicon } from "./reading.ts";
const ingredient = z.looseObject({
  id: z.string(),
  name: z.string(),
  latinName: z.string(),
  kind: z.string(),
  image: pictureAnswer,
  summary: textAnswer,
  botany: textAnswer,
  signature: textAnswer,
});

export const endpoints = [
  endpoint({
    ...PUBLIC_READ,
    path: "/ingredient/all",
    summary: "The lexicon's plants and minerals",
    answer: z.array(ingredient),
    async handle({ context, query }) {
      const local = await inLanguageAsked(context, query.language);
      const [site, lexicon] = await Promise.all([readSite(local), readLexicon(local)]);
      return Object.values(site.ingredients).map((card) => ({ ...card, ...own(lexicon, card.id) }));
    },
  }),
];
