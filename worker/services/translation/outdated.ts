import { sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import type { Locale } from "#domain/locales.ts";
import { itemOf, summaryAt } from "#worker/platform/content/items.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";

/** The published products whose directions some of these locales hide. */
export async function withHiddenDirections({ env }: AppContext, locales: readonly Locale[], limit: number) {
  const rows = await rowsOf<ItemKey & { locale: Locale; data: string }>(
    env,
    sql`select entry.type, entry.id, wanted.value ->> 0 as locale, data
      from json_each(${JSON.stringify(locales.map((locale) => [locale, INDEX.outdated(locale)]))}) as wanted
      cross join item_index as entry indexed by item_index_order on entry.key = wanted.value ->> 1 ${itemOf("entry")}
      ${summaryAt(sql`published`)} where entry.revision = items.published limit ${limit}`,
  );
  return rows.map((row) => ({ ...row, data: parseRevision(row, row.data) }));
}
