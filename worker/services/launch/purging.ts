import { sql } from "drizzle-orm";
import { type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { clearDerived } from "#worker/platform/content/derived-rows.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import { atomically, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { mediaKey, withFiles } from "#worker/platform/files.ts";
import { BORROWERS, type Need, keepNeeded } from "./needs.ts";

/** Forgets items of the demo that lie in the bin, with their files, so that their ids and names are free. The audit log keeps its lines. */
export async function purge(env: Env, keys: ItemKey[]): Promise<void> {
  const isGone = sql`(type, id) in (select type, id from items where binned and (type, id) in ${itemKeys(keys)})`;
  const blobs = await rowsOf<{ blob: string }>(
    env,
    sql`select data ->> 'blob' as blob from revisions where type = 'media' group by 1 having min(${isGone})`,
  );
  await atomically(env, [
    ...clearDerived(keys),
    sql`delete from page_blocks where id in (select id from items where type = 'page' and ${isGone})`,
    sql`update audit set sequence = null where sequence is not null and ${isGone}`,
    ...["release_changes", "publications", "revisions", "items"].map(
      (table) => sql`delete from ${sql.raw(table)} where ${isGone}`,
    ),
  ]);
  if (blobs.length > 0) await withFiles(env, (files) => files.delete(blobs.map(({ blob }) => mediaKey(blob))));
}

/** Those of some items that no other needs, not even one in the bin. */
export async function withoutNeeded(env: Env, items: ItemKey[], further: Need[]): Promise<ItemKey[]> {
  if (items.length === 0) return [];
  const references = await rowsOf<ItemKey & { toType: ItemKey["type"]; toId: string }>(
    env,
    sql`select distinct type, id, to_type as toType, to_id as toId from item_references
      where (to_type, to_id) in ${itemKeys(items)} and (to_type <> 'product' or type in ${BORROWERS})`,
  );
  const needs = [
    ...further,
    ...references.map(({ toType, toId, ...user }) => ({ user, used: { type: toType, id: toId } })),
  ];
  const free = new Map(items.map((item) => [keyOf(item), item]));
  keepNeeded(free, needs);
  return [...free.values()];
}
