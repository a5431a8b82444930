import type { D1PreparedStatement, D1Result } from "@cloudflare/workers-types";
import { DrizzleQueryError, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { drizzle, type DrizzleD1Database } from "drizzle-orm/d1";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import { splitBySize } from "#domain/collections.ts";
import { AppError, isConflict, unavailable } from "#domain/errors.ts";
import type { MessageId } from "#domain/messages.ts";
import type { Env } from "./env.ts";

export type Statement = SQLWrapper;

const dialect = new SQLiteAsyncDialect();

export function database(env: Env): DrizzleD1Database {
  return drizzle(env.DB);
}

/** What a restore's triggers refuse a write with. */
export const RESTORING = "a restore is under way";

const FAILED_GUARD = /guard ([\w.]+) failed/;

function toAppError(cause: unknown): AppError {
  if (String(cause).includes(RESTORING))
    return new AppError("unavailable", "errors.restoring", { cause, retryAfterSeconds: 60 });
  const guard = FAILED_GUARD.exec(String(cause))?.[1];
  if (guard) return new AppError("conflict", guard as MessageId, { cause });
  if (!/(UNIQUE|CHECK) constraint failed/.test(String(cause))) return unavailable(cause);
  return new AppError("conflict", "errors.changedMeanwhile", {
    cause,
  });
}

/** A batch has failed since another came first. */
export const isCollision = (error: unknown): boolean => isConflict(error) && (error as AppError).cause !== undefined;

/** Turns a failed query into an error. Drizzle's own error quotes the parameters, so it must reach no log. */
export function explainFailure(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? toAppError(error.cause) : error;
}

export function prepare(env: Env, statement: Statement): D1PreparedStatement {
  const query = dialect.sqlToQuery(statement.getSQL());
  return env.DB.prepare(query.sql).bind(...query.params);
}

/** All statements or none, in one round trip. A violated constraint is a conflict. */
export async function atomically(env: Env, statements: readonly Statement[]): Promise<D1Result[]> {
  try {
    return await env.DB.batch(statements.map((statement) => prepare(env, statement)));
  } catch (error) {
    throw toAppError(error);
  }
}

/**
 * Fails its batch with a conflict for this reason, unless a condition holds. Outside a trigger SQLite cannot raise an
 * error, but its complaint about a bad JSON path quotes that path.
 */
export function requireThat(reason: MessageId, condition: SQL): Statement {
  return sql`select json_extract('{}', iif(${condition}, '$', ${`guard ${reason} failed`}))`;
}

/** D1 takes 100 parameters a statement, so a list travels as one JSON value. */
export function jsonList(values: readonly (string | number)[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/** Pairs as a table, for `(a, b) in`. */
export function jsonPairs(pairs: readonly (readonly [string, string | number])[]): SQL {
  return sql`(select value ->> 0, value ->> 1 from json_each(${JSON.stringify(pairs)}))`;
}

/** Columns of a `jsonTables` row. */
export const jsonColumns = (...names: string[]): SQL => sql.raw(names.map((name) => `value ->> '${name}'`).join(", "));

export async function rowsOf<Row>(env: Env, query: SQL): Promise<Row[]> {
  return ((await atomically(env, [query]))[0]?.results ?? []) as Row[];
}

/** How many rows a query has, but no more than `limit`. */
export async function countUpTo(env: Env, query: SQL, limit: number): Promise<number> {
  const [row] = await rowsOf<{ count: number }>(env, sql`select count(*) as count from (${query} limit ${limit})`);
  return row?.count ?? 0;
}

/** Reads a long list page by page. `after` gets the last row of the page before. */
export async function* inPages<Row>(
  size: number,
  after: (last: Row | undefined, size: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let page: Row[] | undefined; !page || page.length === size;) {
    page = await after(page?.at(-1), size);
    if (page.length > 0) yield page;
  }
}

/** The same text for the same query. */
export const queryKey = (query: SQL): string => JSON.stringify(dialect.sqlToQuery(query));

/** A bound value may have 2 MB, and a character can take three bytes. */
const CHUNK_CHARACTERS = 600_000;

/** Many rows as few tables, for statements that read each row's columns with `value ->> 'name'`. */
export function jsonTables(rows: readonly object[]): SQL[] {
  const sized = rows.map((row) => JSON.stringify(row)).map((json) => ({ json, bytes: json.length }));
  return splitBySize(sized, CHUNK_CHARACTERS).map(
    (chunk) => sql`json_each(${`[${chunk.map(({ json }) => json).join(",")}]`})`,
  );
}

/** LIKE patterns end at 50 bytes on D1 and give `%` a meaning; `instr` does neither. */
export function containsWords(text: SQLWrapper, query: string): SQL {
  const words = query.split(/\s+/).filter(Boolean);
  if (words.length === 0) return sql`true`;
  return sql`not exists (select 1 from json_each(${JSON.stringify(words)}) as word where instr(${text}, word.value) = 0)`;
}
