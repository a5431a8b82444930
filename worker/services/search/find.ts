import { unique } from "../../domain/collections.ts";
import { LIMITS } from "../../domain/limits.ts";
import { invalid } from "../../domain/refusal.ts";
import { problem } from "../../domain/validation.ts";
import type { Call } from "../call.ts";
import { entriesOf, type Hit } from "./entries.ts";
import { SearchIndex, wordsIn } from "./search-index.ts";

export interface HitGroup {
  kind: Hit["kind"];
  hits: Hit[];
}

const MAX_WORDS = 8;

/** The visitor's market, ranked. Groups stand in the order of their best hit. */
export async function find(call: Call, query: string, perGroup: number): Promise<HitGroup[]> {
  if (query.length > LIMITS.searchLength) throw invalid({ q: problem("tooLong") });
  const words = unique(wordsIn(query.replace(/\bPZN\b/i, ""))).slice(0, MAX_WORDS);
  if (words.length === 0) return [];

  // Staff share the visitors' index, so it must not get an admin's longer menu.
  const { staff: _, ...viewer } = call.viewer;
  const index = await call.content.derived(
    `search:${call.locale}:${viewer.professional ? "professional" : "public"}`,
    () => entriesOf({ ...call, viewer }),
    (entries, earlier: SearchIndex = new SearchIndex()) => earlier.update(entries),
  );
  return [...Map.groupBy(index.find(words), ({ kind }) => kind)].map(([kind, group]) => ({
    kind,
    hits: group.slice(0, perGroup),
  }));
}
