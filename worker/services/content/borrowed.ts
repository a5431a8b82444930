import { sql } from "drizzle-orm";
import { type ItemKey, contentType, keyOf } from "#domain/content-types/index.ts";
import { valueAt } from "#domain/content/walk.ts";
import { Snapshot } from "#domain/view/snapshot.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import type { LoadedItem } from "#worker/platform/content/loaded.ts";
import { ContentQueries } from "#worker/platform/content/queries.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Change } from "./plan.ts";

/** The items that these changes borrow values from, as published or else as they last stood. */
export async function readBorrowed(
  env: Env,
  changes: readonly Change[],
  stored: Map<string, LoadedItem>,
): Promise<Snapshot> {
  const keys = changes.flatMap((change) => {
    const { borrows } = contentType(change.type);
    if (!borrows) return [];
    // A merge may take the relation from any of these.
    const versions = [change, ...(stored.get(keyOf(change))?.revisions.values() ?? [])];
    return versions.flatMap(({ data }) => {
      const id = valueAt(data, [borrows.field]);
      return typeof id === "string" ? [{ type: borrows.type, id }] : [];
    });
  });
  return keys.length > 0 ? readAsKnown(env, keys) : new Snapshot([]);
}

/** With the site's settings. */
export async function readAsKnown(env: Env, keys: readonly ItemKey[]): Promise<Snapshot> {
  const queries = new ContentQueries(env);
  const known = sql`select type, id, coalesce(published, head) as revision from items where (type, id) in ${itemKeys(keys)}`;
  return new Snapshot((await Promise.all([queries.items(known), queries.items(queries.ofTypes(["site"]))])).flat());
}
