import { sql } from "drizzle-orm";
import { type ItemKey, TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { marketsOf } from "#domain/content/screens.ts";
import { MEDIA_SHARDS, partName } from "#domain/content/shards.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { DEFAULT_LOCALE, type Locale, LOCALES, localesOf, type Translated } from "#domain/locales.ts";
import { jsonList } from "../database.ts";
import { digest } from "../secrets.ts";
import { itemOf, summaryAt } from "./items.ts";
import { parseSummary } from "./queries.ts";
import type { Bundle } from "./reader.ts";

export interface Successor extends ItemKey {
  /** The candidate that it was found by. */
  address: string;
  locale: Locale;
  slug: Translated;
  /** A page's. */
  path: string;
}

/** The published item that had one of these addresses on an earlier site, by the first that any had. */
export function successorOf(candidates: string[]): Bundle<Successor | null> {
  return {
    name: `successor-${digest(candidates.join(" "))}`,
    locale: DEFAULT_LOCALE,
    parts: [
      ...TYPE_NAMES.filter((type) => "oldAddresses" in contentType(type).fields),
      ...Array.from({ length: MEDIA_SHARDS }, (_, shard) => partName("media", shard)),
    ],
    // Its key would be too long for KV.
    isPublic: false,
    async build(queries) {
      const [row] = await queries.rows<ItemKey & { revision: number; data: string; key: string; address: string }>(
        sql`select items.type, items.id, entry.revision, data, entry.key, entry.value as address from json_each(${JSON.stringify(candidates)}) as candidate
          cross join item_index as entry indexed by item_index_order
            on entry.key in ${jsonList(LOCALES.map(INDEX.oldAddress))} and entry.value = candidate.value
          ${itemOf("entry")} ${summaryAt(sql`entry.revision`)} where entry.revision = ${queries.revision}
          order by candidate.key, items.rowid limit 1`,
      );
      if (!row) return null;
      const { type, id, data } = parseSummary(row);
      const shownIn = localesOf(marketsOf(data));
      const locale = shownIn.find((one) => INDEX.oldAddress(one) === row.key) ?? shownIn[0] ?? DEFAULT_LOCALE;
      return {
        type,
        id,
        address: row.address,
        locale,
        slug: "slug" in data ? data.slug : {},
        path: "path" in data ? data.path : "",
      };
    },
  };
}
