import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import type { ItemKey } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { languageOf, type Locale } from "#domain/locales.ts";
import { type Pair, pairsIn, pairsOf, partsOf, sentenceKey } from "#domain/translation/memory.ts";
import { itemOf, knownRevisions } from "#worker/platform/content/items.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import type { TextPair } from "./texts.ts";

const MAX_SENTENCES = 5000;
const MOST_ITEMS = 100;

export interface Source {
  source: string;
  isHtml: boolean;
}

/** Looks up how some texts' sentences have been translated before: in the pages' texts, and in published items. */
export async function loadTranslationMemory(
  { env }: AppContext,
  locale: Locale,
  texts: TextPair[],
  sources: Source[],
): Promise<(one: Source) => Pair[]> {
  const keys = unique(sources.flatMap(({ source, isHtml }) => partsOf(source, isHtml)).map(sentenceKey)).slice(
    0,
    MAX_SENTENCES,
  );
  const matchingItems = await rowsOf<{ item: string }>(
    env,
    sql`select distinct (select json_object('type', entry.type, 'id', entry.id, 'number', entry.revision)
        from item_index as entry indexed by item_index_order ${itemOf("entry")}
        where entry.key = ${INDEX.sentence} and entry.value > wanted.value || ' ' and entry.value < wanted.value || '!'
          and instr(entry.value, ${locale}) and entry.revision = published limit 1) as item
      from json_each(${JSON.stringify(keys)}) as wanted where item is not null limit ${MOST_ITEMS}`,
  );
  const items = await knownRevisions(
    env,
    matchingItems.map(({ item }) => JSON.parse(item) as ItemKey & { number: number }),
  );
  const known = new Map([
    ...texts.flatMap(({ state, own, source }) =>
      state === "current" && own && source && languageOf(source.data.language) !== languageOf(locale)
        ? pairsOf(source.data.content, own.data.content, true)
        : [],
    ),
    ...items.flatMap((item) => pairsIn(item, item.stale ?? [], locale).map(({ pair }) => pair)),
  ]);
  return ({ source, isHtml }) =>
    partsOf(source, isHtml).flatMap((part): Pair[] => (known.has(part) ? [[part, known.get(part) ?? ""]] : []));
}
