import { and, desc, eq, inArray, sql, type SQL } from "drizzle-orm";
import { type Data, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { database, jsonList } from "../database.ts";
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
  return rows.map(({ state, ...row }) => {
    const item = state as ItemState & ItemKey<Name>;
    const older = row.olderPublished === null ? null : parseRevision(item, row.olderPublished);
    return { ...item, author: row.author, data: parseRevision(item, row.data), olderPublished: older };
  });
}

export function itemsOfTypes<Name extends TypeName>(env: Env, types: readonly Name[]): Promise<StoredItem<Name>[]> {
  return select(env, inArray(items.type, jsonList(types)));
}

function keyed(keys: readonly ItemKey[]): SQL {
  const pairs = [...new Map(keys.map((key) => [keyOf(key), [key.type, key.id]])).values()];
  return sql`(items.type, items.id) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(pairs)}))`;
}

export async function itemsByKey<Name extends TypeName>(
  env: Env,
  keys: readonly ItemKey<Name>[],
): Promise<StoredItem<Name>[]> {
  return keys.length > 0 ? select(env, keyed(keys)) : [];
}

export async function findItem<Name extends TypeName>(
  env: Env,
  key: ItemKey<Name>,
): Promise<StoredItem<Name> | undefined> {
  return (await itemsByKey(env, [key]))[0];
}

export function statesByKey(env: Env, keys: readonly ItemKey[]): Promise<ItemState[]> {
  return database(env).select().from(items).where(keyed(keys));
}

/** Everything outside the bin that can use another item. Of the texts, only those with a file can. */
export function itemsThatRefer(env: Env): Promise<StoredItem[]> {
  return select(env, sql`not items.binned and (items.type <> 'text' or instr(revisions.data, '/media/') > 0)`);
}

export interface Revision<Name extends TypeName = TypeName> extends ItemKey<Name> {
  number: number;
  data: Data<Name>;
  author: string;
  createdAt: number;
}

const HISTORY_LENGTH = 100;

async function parsed<Name extends TypeName>(
  rows: Promise<(typeof revisions.$inferSelect)[]>,
): Promise<Revision<Name>[]> {
  return (await rows).map((row) => ({ ...row, data: parseRevision(row, row.data) }) as Revision<Name>);
}

/** Newest first. */
export function revisionsOf<Name extends TypeName>(env: Env, { type, id }: ItemKey<Name>): Promise<Revision<Name>[]> {
  const ofItem = and(eq(revisions.type, type), eq(revisions.id, id));
  return parsed(
    database(env).select().from(revisions).where(ofItem).orderBy(desc(revisions.number)).limit(HISTORY_LENGTH),
  );
}

export function revisionsByKey<Name extends TypeName>(
  env: Env,
  type: Name,
  keys: readonly [id: string, number: number][],
): Promise<Revision<Name>[]> {
  const wanted = sql`(revisions.id, number) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys)}))`;
  return parsed(
    database(env)
      .select()
      .from(revisions)
      .where(and(eq(revisions.type, type), wanted)),
  );
}

/** The whole history of every item that has more than one revision, oldest first. */
export function revisionsOfEdited(env: Env, types: readonly TypeName[]): Promise<Revision[]> {
  const isEdited = sql`(type, id) in (select type, id from items where head > 1 and type in ${jsonList(types)})`;
  return parsed(database(env).select().from(revisions).where(isEdited).orderBy(revisions.number));
}

/** Items whose newest revision the public does not see. */
export function unpublishedItems(env: Env, types: readonly TypeName[]): Promise<StoredItem[]> {
  return select(env, sql`items.type in ${jsonList(types)} and not items.binned and items.published is not items.head`);
}
