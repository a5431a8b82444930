import type { D1Result } from "@cloudflare/workers-types";
import { DrizzleQueryError, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { drizzle, type DrizzleD1Database } from "drizzle-orm/d1";
import { SQLiteAsyncDialect } from "drizzle-orm/sqlite-core";
import { AppError, unavailable } from "#domain/errors.ts";
import type { Env } from "./env.ts";

export type Statement = SQLWrapper;

const dialect = new SQLiteAsyncDialect();

export function database(env: Env): DrizzleD1Database {
  return drizzle(env.DB);
}

function toAppError(cause: unknown): AppError {
  if (!/(UNIQUE|CHECK) constraint failed/.test(String(cause))) return unavailable(cause);
  return new AppError("conflict", "errors.changedMeanwhile", {
    cause,
  });
}

/** Turns a failed query into an error. Drizzle's own error quotes the parameters, so it must reach no log. */
export function explainFailure(error: unknown): unknown {
  return error instanceof DrizzleQueryError ? toAppError(error.cause) : error;
}

/** All statements or none, in one round trip. A violated constraint is a conflict. */
export async function atomically(env: Env, statements: readonly Statement[]): Promise<D1Result[]> {
  const queries = statements.map((statement) => dialect.sqlToQuery(statement.getSQL()));
  try {
    return await env.DB.batch(queries.map((query) => env.DB.prepare(query.sql).bind(...query.params)));
  } catch (error) {
    throw toAppError(error);
  }
}

/** D1 takes 100 parameters a statement, so a list travels as one JSON value. */
export function jsonList(values: readonly (string | number)[]): SQL {
  return sql`(select value from json_each(${JSON.stringify(values)}))`;
}

/** A bound value may have 2 MB, and a character can take three bytes. */
const CHUNK_CHARACTERS = 600_000;

/** Many rows as few tables, for statements that read each row's columns with `value ->> 'name'`. */
export function jsonTables(rows: readonly object[]): SQL[] {
  const chunks: string[][] = [];
  let length = Number.POSITIVE_INFINITY;
  for (const row of rows) {
    const json = JSON.stringify(row);
    length += json.length;
    if (length > CHUNK_CHARACTERS) {
      chunks.push([]);
      length = json.length;
    }
    chunks.at(-1)?.push(json);
  }
  return chunks.map((chunk) => sql`json_each(${`[${chunk.join(",")}]`})`);
}

/** LIKE patterns end at 50 bytes on D1 and give `%` a meaning; `instr` does neither. */
export function containsWords(text: SQLWrapper, query: string): SQL {
  const words = query.split(/\s+/).filter(Boolean);
  return sql`not exists (select 1 from json_each(${JSON.stringify(words)}) where instr(${text}, value) = 0)`;
}
