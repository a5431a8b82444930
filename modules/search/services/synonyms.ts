import { languageOf, LANGUAGES, requirePermission, validate } from "offizin";
import { type AppContext, asIn, asWritten, ContentQueries, readSite, write } from "offizin/server";
import { defaultsOf } from "offizin/view";
import { z } from "zod";
import { find } from "./search.ts";

const phrase = z
  .string()
  .trim()
  .regex(/^.{1,100}$/, "problems.required");
const pair = z.object({ language: z.enum(LANGUAGES), term: phrase, meaning: phrase });

/** Adds a line to a language's synonyms, and tells whether its term has a hit now. */
export async function addSynonym(context: AppContext, input: unknown): Promise<boolean> {
  requirePermission(context.viewer, "content:write");
  const { language: id, term, meaning } = validate(pair, input);
  const key = { type: "synonyms", id } as const;
  const queries = new ContentQueries(context.env, asIn(context.release));
  const [stored] = await queries.items<"synonyms">(queries.withKeys([key]));
  const { groups } = stored?.data ?? defaultsOf("synonyms", id);
  const lines = new Set([...groups.split("\n"), `${term}, ${meaning}`].filter(Boolean));
  await write(context, {
    ...key,
    action: "publish",
    revision: stored?.revision ?? 0,
    data: { groups: [...lines].join("\n") },
  });
  const written = await asWritten(context);
  const locales = (await readSite(written)).settings.activeLocales.filter((locale) => languageOf(locale) === id);
  const found = await Promise.all(locales.map((locale) => find({ ...written, locale }, term, 1)));
  return found.some(({ count }) => count > 0);
}
