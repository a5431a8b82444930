import { type SQL, sql } from "drizzle-orm";
import { type ItemKey, validate } from "offizin";
import { type AppContext, asIn, ContentQueries, jsonPairs, type RevisionChoice } from "offizin/server";
import { contentType, Snapshot, TYPE_NAMES } from "offizin/view";
import { z } from "zod";
import { type Mark, findQuote, keysOfMark, markedItem } from "../domain/marks.ts";

/** What the page tells of a sentence or picture. */
export const marked = z.object({
  type: z.enum(TYPE_NAMES),
  item: z.string().min(1).max(200),
  quote: z.string().trim().min(1).max(2000),
});

/** The items of some marks. Translators read no content in the back office, but see it on the page. */
export async function contentOf(
  { env }: AppContext,
  marks: Pick<Mark, "type" | "item">[],
  choice: RevisionChoice,
): Promise<Snapshot> {
  const queries = new ContentQueries(env, choice);
  const keys = marks.filter(({ type }) => contentType(type).readers !== "staff").flatMap(keysOfMark);
  return new Snapshot(keys.length > 0 ? await queries.items(queries.withKeys(keys)) : []);
}

/** Finds the field that holds what somebody has marked on a page. */
export async function markOf(context: AppContext, input: unknown): Promise<Mark> {
  const given = { ...validate(marked, input), locale: context.locale };
  const choice = context.release ? asIn(context.release) : context.showsDrafts ? "drafts" : "published";
  const { passage } = findQuote(await contentOf(context, [given], choice), given) ?? {};
  return { ...given, field: passage?.field ?? "", locale: passage?.locale ?? given.locale };
}

/** A condition on a table of marks. */
export const isOfItems = (keys: ItemKey[]): SQL =>
  sql`(type, item) in ${jsonPairs(keys.map((key) => [key.type, markedItem(key)]))}`;
