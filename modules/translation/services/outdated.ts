import { sql } from "drizzle-orm";
import type { ItemKey, Locale } from "offizin";
import { type AppContext, itemOf, rowsOf, summaryAt } from "offizin/server";
import { INDEX, parseRevision } from "offizin/view";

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
