import { and, desc, eq, type SQL, sql } from "drizzle-orm";
import { type Data, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { type HistoryEntry, parseRevision } from "#domain/content/revisions.ts";
import { database, inPages, jsonList, jsonPairs } from "../database.ts";
import type { Env } from "../env.ts";
import { items, revisions } from "../schema/content.ts";
import { summaries } from "../schema/derived.ts";

// Single items and their revisions, as the write path and the forms read them.

export type ItemState = typeof items.$inferSelect;

/** An item as staff see it: its state and its head revision. */
export interface StoredItem<Name extends TypeName = TypeName> extends ItemState {
  type: Name;
  data: Data<Name>;
  /** That revision's stale translations. */
  stale: string[];
  /** Null unless another revision than the head is the published one. */
  olderPublished: Data<Name> | null;
}

export function publishedData<Name extends TypeName>(item: StoredItem<Name> | undefined): Data<Name> | undefined {
  return item?.published ? (item.olderPublished ?? item.data) : undefined;
}

/** Joins the row of a table with `type`, `id` and `revision` to its item. */
export const itemOf = (table: string): SQL =>
  sql.raw(`cross join items on items.type = ${table}.type and items.id = ${table}.id`);

/** A row of `items` as `keyOf` names it. Use it with `not in`: given a pair, SQLite reads the whole list at each miss. */
export const ITEM_KEY = sql`items.type || '/' || items.id`;

/** Joins a row of `items` to the summary of one of its revisions. */
export const summaryAt = (revision: SQL): SQL =>
  sql`cross join summaries on summaries.type = items.type and summaries.id = items.id and summaries.revision = ${revision}`;

/** For `(type, id) in`. */
export function itemKeys(keys: readonly ItemKey[]): SQL {
  return jsonPairs([...new Map(keys.map((key) => [keyOf(key), [key.type, key.id] as const])).values()]);
}

async function select<Name extends TypeName>(env: Env, where: SQL): Promise<StoredItem<Name>[]> {
  const olderPublished = sql<string | null>`(select older.data from revisions as older
    where older.type = items.type and older.id = items.id and older.number = items.published and items.published <> items.head)`;
  const rows = await database(env)
    .select({ state: items, data: revisions.data, stale: summaries.stale, olderPublished })
    .from(items)
    .innerJoin(
      revisions,
      and(eq(revisions.type, items.type), eq(revisions.id, items.id), eq(revisions.number, items.head)),
    )
    .leftJoin(
      summaries,
      and(eq(summaries.type, items.type), eq(summaries.id, items.id), eq(summaries.revision, items.head)),
    )
    .where(where);
  return rows.map(({ state, ...row }) => {
    const item = state as ItemState & ItemKey<Name>;
    const older = row.olderPublished === null ? null : parseRevision(item, row.olderPublished);
    return { ...item, stale: row.stale ?? [], data: parseRevision(item, row.data), olderPublished: older };
  });
}

export async function itemsByKey<Name extends TypeName>(
  env: Env,
  keys: readonly ItemKey<Name>[],
): Promise<StoredItem<Name>[]> {
  return keys.length > 0 ? select(env, sql`(items.type, items.id) in ${itemKeys(keys)}`) : [];
}

export async function findItem<Name extends TypeName>(
  env: Env,
  key: ItemKey<Name>,
): Promise<StoredItem<Name> | undefined> {
  return (await itemsByKey(env, [key]))[0];
}

/** All items of a type outside the bin, by id, `size` at a time. */
export function itemPages<Name extends TypeName>(
  env: Env,
  type: Name,
  size: number,
): AsyncGenerator<StoredItem<Name>[]> {
  return inPages(size, async (last?: StoredItem<Name>) => {
    const next = sql`select rowid from items where type = ${type} and id > ${last?.id ?? ""} and not +binned order by id limit ${size}`;
    return (await select<Name>(env, sql`items.rowid in (${next})`)).toSorted((one, other) =>
      one.id < other.id ? -1 : 1,
    );
  });
}

export function statesByKey(env: Env, keys: readonly ItemKey[]): Promise<ItemState[]> {
  return database(env)
    .select()
    .from(items)
    .where(sql`(type, id) in ${itemKeys(keys)}`);
}

export interface Revision<Name extends TypeName = TypeName> extends ItemKey<Name> {
  number: number;
  data: Data<Name>;
  author: string;
  createdAt: number;
}

async function selectRevisions<Name extends TypeName>(env: Env, where: SQL): Promise<Revision<Name>[]> {
  const rows = await database(env)
    .select()
    .from(revisions)
    .where(where)
    .orderBy(revisions.type, revisions.id, revisions.number);
  return rows.map((row) => ({ ...row, data: parseRevision(row, row.data) }) as Revision as Revision<Name>);
}

export function revisionsByKey<Name extends TypeName>(
  env: Env,
  type: Name,
  keys: readonly [id: string, number: number][],
): Promise<Revision<Name>[]> {
  const wanted = sql`select revisions.rowid from json_each(${JSON.stringify(keys)}) as wanted
    cross join revisions on revisions.type = ${type} and revisions.id = wanted.value ->> 0 and number = wanted.value ->> 1`;
  return selectRevisions(env, sql`rowid in (${wanted})`);
}

/** A revision as a merge needs it. Only one that something points to has `stale`, which is among its derived rows. */
export interface KnownRevision<Name extends TypeName = TypeName> {
  data: Data<Name>;
  stale: string[] | null;
  /** It was saved as one of the item's own waiting versions, and has never been published. */
  draft: boolean;
}

export async function knownRevisions(
  env: Env,
  wanted: readonly (ItemKey & { number: number })[],
): Promise<(KnownRevision & Revision)[]> {
  if (wanted.length === 0) return [];
  const wasPublished = sql<number>`revisions.draft and exists (select 1 from publications
    where publications.type = revisions.type and publications.id = revisions.id and publications.revision = revisions.number)`;
  const keys = JSON.stringify(wanted.map(({ type, id, number }) => [type, id, number]));
  const rows = await database(env)
    .select({ revision: revisions, stale: summaries.stale, wasPublished })
    .from(revisions)
    .leftJoin(
      summaries,
      and(eq(summaries.type, revisions.type), eq(summaries.id, revisions.id), eq(summaries.revision, revisions.number)),
    )
    .where(
      sql`(revisions.type, revisions.id, number) in (select value ->> 0, value ->> 1, value ->> 2 from json_each(${keys}))`,
    );
  return rows.map(({ revision, stale, ...row }) => ({
    ...revision,
    stale,
    draft: revision.draft && !row.wasPublished,
    data: parseRevision(revision, revision.data),
  }));
}

export const revisionsAt = (env: Env, rowIds: number[]): Promise<Revision[]> =>
  selectRevisions(env, sql`rowid in ${jsonList(rowIds)}`);

const HISTORY_LENGTH = 100;

/** Who wrote an item's latest revisions and when, newest first. */
export function historyOf(env: Env, { type, id }: ItemKey): Promise<HistoryEntry[]> {
  const { number, author, createdAt } = revisions;
  return database(env)
    .select({ number, author, createdAt })
    .from(revisions)
    .where(and(eq(revisions.type, type), eq(revisions.id, id)))
    .orderBy(desc(number))
    .limit(HISTORY_LENGTH);
}
