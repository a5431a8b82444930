import { unique } from "#domain/collections.ts";
import { invalid } from "#domain/errors.ts";
import { LIMITS } from "#domain/limits.ts";
import type { AppContext } from "../context.ts";
import { entriesOf, type Hit } from "./entries.ts";
import { SearchIndex, wordsIn } from "./search-index.ts";

export interface HitGroup {
  kind: Hit["kind"];
  hits: Hit[];
}

const MAX_WORDS = 8;

/** The visitor's market, ranked. Groups stand in the order of their best hit. */
export async function find(context: AppContext, query: string, perGroup: number): Promise<HitGroup[]> {
  if (query.length > LIMITS.searchLength) throw invalid({ q: "problems.tooLong" });
  const words = unique(wordsIn(query.replace(/\bPZN\b/i, ""))).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  // Staff share the visitors' index, so it must not get an admin's longer menu.
  const { staff: _, ...viewer } = context.viewer;
  const index = await context.content.derived(
    `search:${context.locale}:${viewer.professional ? "professional" : "public"}`,
    () => entriesOf({ ...context, viewer, spelling: "stored" }),
    (entries, earlier: SearchIndex = new SearchIndex()) => earlier.update(entries),
  );
  return [...Map.groupBy(index.find(words), ({ kind }) => kind)].map(([kind, group]) => ({
    kind,
    hits: group.slice(0, perGroup),
  }));
}
