import { appendFile, writeFile } from "node:fs/promises";
import { sql } from "drizzle-orm";
import { splitBySize } from "#domain/collections.ts";
import { type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import { MEGABYTE } from "#domain/limits.ts";
import { IS_WAITING } from "#worker/platform/content/releases.ts";
import { atomically, inPages, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";

// Reads a database's tables a few megabytes at a time, while the site is in use.

const ROWS_A_READ = 2000;
const BYTES_A_READ = 4 * MEGABYTE;

/** These only grow, so they can be read up to where they stood at one time. */
const LOGS = ["revisions", "publications", "audit", "release_events"];

const WAITING = [
  sql`select * from releases where ${IS_WAITING}`,
  sql`select * from release_changes where waits order by rowid`,
];

type Row = Record<string, unknown>;

/** JSON lets Unicode's own line separators stand, and a reader of lines would break there. */
export const asLines = (rows: Iterable<Row>) =>
  Array.from(
    rows,
    (row) => `${JSON.stringify(row).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`,
  ).join("");

/** A table's rows up to the row id `last`. Sizes are asked for first, since one row may have 2 MB. */
async function* pagesOf(env: Env, name: string, last: number): AsyncGenerator<Row[]> {
  const table = sql.identifier(name);
  const columns = await rowsOf<{ name: string }>(env, sql`pragma table_info(${table})`);
  const size = sql.join(
    columns.map((column) => sql`coalesce(octet_length(${sql.identifier(column.name)}), 0)`),
    sql` + `,
  );
  const sizes = inPages<{ position: number; bytes: number }>(ROWS_A_READ, (after, limit) =>
    rowsOf(
      env,
      sql`select rowid as position, ${size} as bytes from ${table} where rowid > ${after?.position ?? 0} and rowid <= ${last} order by rowid limit ${limit}`,
    ),
  );
  for await (const page of sizes)
    for (const run of splitBySize(page, BYTES_A_READ))
      yield await rowsOf(
        env,
        sql`select * from ${table} where rowid between ${run[0]?.position} and ${run.at(-1)?.position}`,
      );
}

const lastRowOf = (name: string) => sql`select coalesce(max(rowid), 0) as last from ${sql.identifier(name)}`;

/**
 * Writes each table to its path, one JSON object a line. The content is that of one moment: the items are read in
 * pages, and then one batch tells which of them have changed meanwhile, where the logs end, and what waits in releases.
 */
export async function dumpTables(env: Env, names: string[], pathOf: (name: string) => string): Promise<void> {
  const lastOf = async (name: string) => (await rowsOf<{ last: number }>(env, lastRowOf(name)))[0]?.last ?? 0;
  const start = await lastOf("audit");
  const items = new Map<string, Row>();
  const note = (rows: unknown[]) => {
    for (const row of rows as (ItemKey & Row)[]) items.set(keyOf(row), row);
  };
  for await (const rows of pagesOf(env, "items", await lastOf("items"))) note(rows);

  const [changed, ...ends] = await atomically(env, [
    sql`select * from items where (type, id) in (select type, id from audit where number > ${start})`,
    ...names.map(lastRowOf),
    ...(names.includes("releases") ? WAITING : []),
  ]);
  note(changed?.results ?? []);
  const [waiting = [], changes = []] = ends.slice(names.length).map(({ results }) => results as Row[]);
  const waitingIds = new Set(waiting.map(({ id }) => id));
  const ofThatMoment: Record<string, Iterable<Row>> = {
    items: items.values(),
    releases: waiting,
    release_changes: changes,
  };
  // A release that is published or discarded never changes again, so it can be read at leisure.
  const closedIds = new Set<unknown>();
  const isWanted: Record<string, (row: Row) => boolean> = {
    releases: ({ id }) => !waitingIds.has(id) && Boolean(closedIds.add(id)),
    release_changes: ({ release_id: id }) => closedIds.has(id),
  };

  for (const name of names.toSorted((one, other) => Number(other === "releases") - Number(one === "releases"))) {
    const isBounded = LOGS.includes(name) || name === "releases";
    const last = isBounded
      ? (found(ends[names.indexOf(name)]).results[0] as { last: number }).last
      : Number.MAX_SAFE_INTEGER;
    await writeFile(pathOf(name), asLines(ofThatMoment[name] ?? []));
    if (name === "items") continue;
    for await (const rows of pagesOf(env, name, last))
      await appendFile(pathOf(name), asLines(rows.filter(isWanted[name] ?? Boolean)));
  }
}
