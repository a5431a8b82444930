import { type SQL, sql } from "drizzle-orm";
import type { ItemKey, TypeName } from "#domain/content-types/index.ts";
import type { Pointers } from "#domain/content/publication.ts";
import type { Summary } from "#domain/derived/summary.ts";
import { fold } from "#domain/folding.ts";
import { containsWords, rowsOf } from "../database.ts";
import type { Env } from "../env.ts";
import { itemKeys, itemOf, summaryAt } from "./items.ts";
import { parseSummary } from "./queries.ts";

// Items as the back office lists them: their state, and the summary of their newest revision.

export type ListedItem<Name extends TypeName = TypeName> = Summary<Name> &
  Pointers & { changedAt: number; publishAt: number | null };

const SCHEDULED_CHANGES = sql`releases cross join release_changes as change on release_id = releases.id where state = 'scheduled' and action = 'publish'`;

/** A condition on the row `items`: a scheduled release publishes it. */
export const IS_SCHEDULED = sql`(items.type, items.id) in (select change.type, change.id from ${SCHEDULED_CHANGES})`;

const PUBLISH_AT = sql`(select min(releases.publish_at) from release_changes as change cross join releases on release_id = releases.id
  where waits and change.type = items.type and change.id = items.id and state = 'scheduled' and action = 'publish')`;

const OF_NEWEST = sql`type = items.type and id = items.id and revision = items.head`;

/** A condition on the row `items`: its newest revision has this entry in the item index. */
export const hasIndexEntry = (key: string, value: string): SQL =>
  sql`exists (select 1 from item_index indexed by item_index_item where ${OF_NEWEST} and key = ${key} and value = ${value})`;

/** A condition on the row `items`: its newest revision has every word of a query. */
export const hasWords = (query: string): SQL =>
  sql`exists (select 1 from summaries where ${OF_NEWEST} and ${containsWords(sql`words`, fold(query))})`;

/** A FROM with its WHERE: the items whose newest revision stands under a key of the item index, each with its `entry`. */
export const underKey = (key: string): SQL =>
  sql`item_index as entry indexed by item_index_order ${itemOf("entry")} where entry.key = ${key} and entry.revision = head`;

/** `rowIds` is a query of `items.rowid`, whose order is kept. */
export async function listedItems<Name extends TypeName = TypeName>(
  env: Env,
  rowIds: SQL,
): Promise<ListedItem<Name>[]> {
  const rows = await rowsOf<
    Omit<ListedItem, "data" | "body" | "binned"> & { data: string; body: string; binned: number }
  >(
    env,
    sql`select items.type, items.id, revision, head, published,  removed, ${PUBLISH_AT} as publishAt, binned, changed_at as changedAt, body, data
      from json_each((select json_group_array(rowid) from (${rowIds}))) as listed cross join items on items.rowid = listed.value ${summaryAt(sql`head`)}
      order by listed.key`,
  );
  return rows.map((row) => ({ ...row, ...parseSummary<Name>(row), binned: Boolean(row.binned) }));
}

export async function listedByKey<Name extends TypeName>(
  env: Env,
  keys: readonly ItemKey<Name>[],
): Promise<ListedItem<Name>[]> {
  return keys.length > 0 ? listedItems(env, sql`select rowid from items where (type, id) in ${itemKeys(keys)}`) : [];
}

/** Pages of every state, for finding the page of a block. */
export async function pagesById(env: Env): Promise<Map<string, ListedItem<"page">>> {
  const pages = await listedItems<"page">(env, sql`select rowid from items where type = 'page'`);
  return new Map(pages.map((page) => [page.id, page]));
}

/** The first 500 values under a key of the item index. It leaps from each to the next, however many items share one. */
export async function valuesUnder(env: Env, key: string): Promise<string[]> {
  const next = (after: SQL) =>
    sql`(select min(value) from item_index indexed by item_index_order where key = ${key} and value > ${after})`;
  const rows = await rowsOf<{ name: string }>(
    env,
    sql`with recursive listed (name) as (select ${next(sql`''`)} union all select ${next(sql`name`)} from listed where name is not null limit 500)
      select name from listed where name is not null`,
  );
  return rows.map(({ name }) => name);
}
