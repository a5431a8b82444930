import { sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import type { Path } from "#domain/content/walk.ts";
import { rowsOf } from "../database.ts";
import type { Env } from "../env.ts";

/** Who gave a value what it has now, and when. */
export interface LastChange {
  author: string;
  at: number;
  /** Null unless it came from a file. */
  importedFrom: number | null;
}

const VALUES_A_QUERY = 5000;

const jsonPath = (path: Path) =>
  `$${path.map((key) => (/^\d+$/.test(String(key)) ? `[${key}]` : `."${key}"`)).join("")}`;

/** For each value, the newest revision up to the given one that changed it. */
export async function lastChanges(
  env: Env,
  values: (ItemKey & { revision: number; path: Path })[],
): Promise<(LastChange | undefined)[]> {
  if (values.length === 0) return [];
  const asked = values
    .slice(0, VALUES_A_QUERY)
    .map(({ type, id, revision, path }) => ({ type, id, revision, path: jsonPath(path) }));
  const traced = await rowsOf<{ change: string | null }>(
    env,
    sql`select (select json_object('author', author, 'at', created_at, 'importedFrom', imported_from) from revisions as own
        where own.type = asked.value ->> 'type' and own.id = asked.value ->> 'id' and own.number <= asked.value ->> 'revision'
          and own.data -> (asked.value ->> 'path') is not (select data -> (asked.value ->> 'path') from revisions where type = own.type and id = own.id and number = own.number - 1)
        order by own.number desc limit 1) as change
      from json_each(${JSON.stringify(asked)}) as asked order by asked.key`,
  );
  const found = traced.map(({ change }) => (change ? (JSON.parse(change) as LastChange) : undefined));
  return [...found, ...(await lastChanges(env, values.slice(VALUES_A_QUERY)))];
}

export const isOwnImport = (change: LastChange | undefined, author: string): boolean =>
  change?.author === author && change.importedFrom !== null;
