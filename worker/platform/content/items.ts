import { and, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import type { Data, TypeName } from "../../domain/content-types/index.ts";
import { database, listOf } from "../database.ts";
import type { Env } from "../env.ts";
import { items, revisions } from "../schema/content.ts";
import type { ItemState } from "./commits.ts";

/** An item as staff see it: its state and newest revision. */
export interface StoredItem<Name extends TypeName = TypeName> extends ItemState {
  type: Name;
  data: Data<Name>;
  /** Who wrote the newest revision. */
  author: string;
  /** Null unless an older revision than the newest is the published one. */
  olderPublished: Data<Name> | null;
}

export function publishedData<Name extends TypeName>(item: StoredItem<Name> | undefined): Data<Name> | undefined {
  return item?.published ? (item.olderPublished ?? item.data) : undefined;
}

async function select<Name extends TypeName>(env: Env, where: SQL | undefined): Promise<StoredItem<Name>[]> {
  const olderPublished = sql<string | null>`(select older.data from revisions as older
    where older.type = items.type and older.id = items.id and older.number = items.published and items.published <> items.head)`;
  const rows = await database(env)
    .select({ state: items, data: revisions.data, author: revisions.author, olderPublished })
    .from(items)
    .innerJoin(
      revisions,
      and(eq(revisions.type, items.type), eq(revisions.id, items.id), eq(revisions.number, items.head)),
    )
    .where(where);
  return rows.map(
    ({ state, ...row }) =>
      ({ ...state, ...row, olderPublished: JSON.parse(row.olderPublished ?? "null") as unknown }) as StoredItem<Name>,
  );
}

export function itemsOfTypes<Name extends TypeName>(env: Env, types: readonly Name[]): Promise<StoredItem<Name>[]> {
  return select(env, inArray(items.type, listOf(types)));
}

const keyed = (keys: readonly { type: string; id: string }[]) =>
  sql`(items.type, items.id) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys.map(({ type, id }) => [type, id]))}))`;

export function itemsByKey<Name extends TypeName>(
  env: Env,
  keys: readonly { type: Name; id: string }[],
): Promise<StoredItem<Name>[]> {
  return select(env, keyed(keys));
}

export function statesByKey(env: Env, keys: readonly { type: string; id: string }[]): Promise<ItemState[]> {
  return database(env).select().from(items).where(keyed(keys));
}

/** Everything outside the bin that can use another item. Of the texts, only those with a file can. */
export function itemsThatRefer(env: Env): Promise<StoredItem[]> {
  return select(env, sql`not items.binned and (items.type <> 'text' or instr(revisions.data, '/media/') > 0)`);
}

export type Revision = typeof revisions.$inferSelect;

const HISTORY_LENGTH = 100;

/** Newest first. */
export function revisionsOf(env: Env, type: TypeName, id: string): Promise<Revision[]> {
  const ofItem = and(eq(revisions.type, type), eq(revisions.id, id));
  return database(env).select().from(revisions).where(ofItem).orderBy(desc(revisions.number)).limit(HISTORY_LENGTH);
}

export function revisionsByKey(
  env: Env,
  type: TypeName,
  keys: readonly [id: string, number: number][],
): Promise<Revision[]> {
  const wanted = sql`(revisions.id, number) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys)}))`;
  return database(env)
    .select()
    .from(revisions)
    .where(and(eq(revisions.type, type), wanted));
}

/** The whole history of every item that has more than one revision, oldest first. */
export function revisionsOfEdited(env: Env, types: readonly TypeName[]): Promise<Revision[]> {
  const isEdited = sql`(type, id) in (select type, id from items where head > 1 and type in ${listOf(types)})`;
  return database(env).select().from(revisions).where(isEdited).orderBy(revisions.number);
}

/** Items whose newest revision the public does not see. */
export function unpublishedItems(env: Env, types: readonly TypeName[]): Promise<StoredItem[]> {
  return select(env, sql`items.type in ${listOf(types)} and not items.binned and items.published is not items.head`);
}
