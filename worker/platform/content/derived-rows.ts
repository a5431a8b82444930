import { type SQL, sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Derived } from "#domain/derived/derive.ts";
import type { PageBlocks } from "#domain/view/snapshot.ts";
import { jsonColumns, jsonTables, type Statement } from "../database.ts";
import { itemKeys } from "./items.ts";
import { ROW_FORMAT } from "./stamps.ts";

const TABLES = ["summaries", "item_index", "item_references"];

/** Removes the derived rows that a condition on `type`, `id` and `revision` names. */
function removal(condition: (table: SQL) => SQL): Statement[] {
  const deletion = (table: SQL) => sql`delete from ${table} where ${condition(table)}`;
  const fullText = (words: SQL, names: SQL) => [
    sql`delete from ${words} where rowid in (select number from ${names} where ${condition(names)})`,
    deletion(names),
  ];
  return [
    ...fullText(sql`search_words`, sql`search_documents`),
    ...fullText(sql`passage_words`, sql`passages`),
    ...TABLES.map((name) => deletion(sql.raw(name))),
  ];
}

/** Removes what some items have for revisions that neither they nor a waiting release point to. `keys` is for `(type, id) in`. */
export function pruneDerived(keys: SQL): Statement[] {
  return removal(
    (table) => sql`(type, id) in ${keys} and not exists (select 1 from items
      where items.type = ${table}.type and items.id = ${table}.id and ${table}.revision in (items.head, items.published))
      and not exists (select 1 from release_changes as change
      where waits and change.type = ${table}.type and change.id = ${table}.id and change.revision = ${table}.revision)`,
  );
}

export function insertBlocks(pages: readonly PageBlocks[]): Statement[] {
  const rows = pages.map(({ id, blocks }) => ({ id, blocks: Object.fromEntries(blocks.map((block) => [block, 1])) }));
  return jsonTables(rows).map(
    (table) => sql`insert into page_blocks (id, blocks) select ${jsonColumns("id", "blocks")} from ${table} where true
      on conflict (id) do update set blocks = json_patch(blocks, excluded.blocks)`,
  );
}

/** Removes all that these items have. */
export const clearDerived = (keys: readonly ItemKey[]): Statement[] =>
  removal(() => sql`(type, id) in ${itemKeys(keys)}`);

export function insertDerived(all: readonly Derived[]): Statement[] {
  const rows = <Row>(of: (derived: Derived) => Row[]) =>
    jsonTables(
      all.flatMap((derived) =>
        of(derived).map((row) => ({ ...row, type: derived.type, id: derived.id, revision: derived.revision })),
      ),
    );
  const key = jsonColumns("type", "id", "revision");

  return [
    ...rows(({ summary }) => [summary]).map(
      (table) => sql`insert into summaries (type, id, revision, format, part, characters, stale, words, body, data)
        select ${key}, ${ROW_FORMAT}, ${jsonColumns("part", "characters", "stale", "words", "body", "data")} from ${table}`,
    ),
    ...insertBlocks(all.flatMap(({ id, blocks }) => (blocks ? [{ id, blocks }] : []))),
    ...rows(({ index }) => index).map(
      (table) =>
        sql`insert into item_index (type, id, revision, key, value) select ${key}, ${jsonColumns("key", "value")} from ${table}`,
    ),
    ...rows(({ references }) => references.map(({ type, id }) => ({ toType: type, toId: id }))).map(
      (table) =>
        sql`insert into item_references (type, id, revision, to_type, to_id) select ${key}, ${jsonColumns("toType", "toId")} from ${table}`,
    ),
    ...rows(({ passages }) => passages).flatMap((table) => [
      sql`insert into passages (type, id, revision, path, locale, markets) select ${key}, ${jsonColumns("path", "locale", "markets")} from ${table}`,
      sql`insert into passage_words (rowid, text) select number, ${jsonColumns("tokens")} from ${table} cross join passages as passage
        where (passage.type, passage.id, passage.revision, passage.path) = (${key}, ${jsonColumns("path")})`,
    ]),
    ...rows(({ documents }) => documents).flatMap((table) => [
      sql`insert into search_documents (type, id, revision, scope) select ${key}, ${jsonColumns("scope")} from ${table}`,
      sql`insert into search_words (rowid, scope, title, text) select number, ${jsonColumns("scope", "title", "text")}
        from ${table} cross join search_documents as document
        where (document.type, document.id, document.revision, document.scope) = (${key}, ${jsonColumns("scope")})`,
    ]),
  ];
}
