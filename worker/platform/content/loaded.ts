import { type SQL, sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import type { Waiting } from "#domain/releases/release.ts";
import { rowsOf } from "../database.ts";
import type { Env } from "../env.ts";
import { itemKeys, itemsByKey, type KnownRevision, knownRevisions, type StoredItem } from "./items.ts";
import type { Release, ReleaseChange } from "./releases.ts";

/** An item's change in a release that waits. */
export interface WaitingChange
  extends
    Waiting,
    Pick<Release, "isAutomatic" | "withdrawAt" | "edition" | "approvals" | "required">,
    Pick<ReleaseChange, "action" | "base" | "revision" | "reason" | "forkedFrom"> {
  /** For an automatic release: whether it also holds blocks of this page, and whether it holds anything else. */
  hasBlocks: boolean;
  hasOthers: boolean;
}

/** An item with all that merging needs. */
export interface LoadedItem<Name extends TypeName = TypeName> extends StoredItem<Name> {
  lastRevision: number;
  /** The published revision, or the last that was, or 0. */
  lastPublished: number;
  /** The oldest release first. */
  waiting: WaitingChange[];
  revisions: Map<number, KnownRevision<Name>>;
}

type Extras = ItemKey & Pick<LoadedItem, "sequence" | "lastRevision" | "lastPublished"> & { waiting: string };

const IS_ITS_BLOCK = sql`items.type = 'page' and other.type in ('text', 'image') and other.id >= items.id || '-' and other.id < items.id || '.'`;

const flag = (condition: SQL) => sql`json(iif(${condition}, 'true', 'false'))`;

const alsoHolds = (condition: SQL) =>
  flag(
    sql`is_own and exists (select 1 from release_changes as other where other.release_id = releases.id and ${condition})`,
  );

function extrasOf(env: Env, keys: readonly ItemKey[]): Promise<Extras[]> {
  return rowsOf(
    env,
    sql`select type, id, sequence,
      (select max(number) from revisions where revisions.type = items.type and revisions.id = items.id) as lastRevision,
      coalesce(published, (select max(revision) from publications where publications.type = items.type and publications.id = items.id), 0) as lastPublished,
      (select json_group_array(json_object('id', release_id, 'name', name, 'state', state, 'publishAt', releases.publish_at,
        'isAutomatic', ${flag(sql`is_own`)}, 'withdrawAt', releases.withdraw_at, 'edition', edition, 'approvals', json(approvals), 'required', json(required),
        'action', action, 'base', base, 'revision', revision, 'reason', reason, 'forkedFrom', forked_from, 'position', releases.rowid, 'hasBlocks', ${alsoHolds(IS_ITS_BLOCK)},
        'hasOthers', ${alsoHolds(sql`(other.type, other.id) <> (items.type, items.id) and not (${IS_ITS_BLOCK})`)}))
        from release_changes as change cross join releases on releases.id = release_id
        where waits and change.type = items.type and change.id = items.id) as waiting
      from items where (type, id) in ${itemKeys(keys)}`,
  );
}

/** An item, and perhaps the revisions that an edit of it names. */
export type Wanted<Name extends TypeName = TypeName> = ItemKey<Name> & {
  revision?: number | undefined;
  base?: number | undefined;
};

/** By `type/id`. Only where an item has a waiting version, is in the release or was edited from an older state does this read further revisions. */
export async function loadItems<Name extends TypeName>(
  env: Env,
  wanted: readonly Wanted<Name>[],
  release: string | undefined,
): Promise<Map<string, LoadedItem<Name>>> {
  const [stored, rows] = await Promise.all([itemsByKey(env, wanted), extrasOf(env, wanted)]);
  const extras = new Map(rows.map((row) => [keyOf(row), row]));
  const items = new Map<string, LoadedItem<Name>>();
  for (const item of stored) {
    const { sequence = 0, lastRevision = 0, lastPublished = 0, waiting = "[]" } = extras.get(keyOf(item)) ?? {};
    items.set(keyOf(item), {
      ...item,
      // If the two reads saw different states, the older count makes a write collide.
      sequence: Math.min(sequence, item.sequence),
      lastRevision,
      lastPublished,
      waiting: (JSON.parse(waiting) as (WaitingChange & { position: number })[]).toSorted(
        (one, other) => one.position - other.position,
      ),
      revisions: new Map([[item.head, { data: item.data, stale: item.stale, draft: item.head !== item.published }]]),
    });
  }

  const lacking = wanted.flatMap(({ type, id, revision, base }) => {
    const item = items.get(keyOf({ type, id }));
    const changes = item?.waiting.filter((one) => one.id === release || one.isAutomatic) ?? [];
    const numbers = item
      ? [revision, base, item.lastPublished, ...changes.flatMap((change) => [change.base, change.revision])]
      : [];
    return unique(numbers).flatMap((number) => (number && number !== item?.head ? [{ type, id, number }] : []));
  });
  for (const revision of await knownRevisions(env, lacking))
    items.get(keyOf(revision))?.revisions.set(revision.number, revision as KnownRevision as KnownRevision<Name>);
  return items;
}

export async function loadItem<Name extends TypeName>(
  env: Env,
  key: Wanted<Name>,
  release: string | undefined,
): Promise<LoadedItem<Name> | undefined> {
  return (await loadItems(env, [key], release)).get(keyOf(key));
}
