import { sql } from "drizzle-orm";
import type { Data } from "#domain/content-types/index.ts";
import { atomically, jsonTables, type Statement } from "../database.ts";
import type { Env } from "../env.ts";
import type { items } from "../schema/content.ts";
import { randomId } from "../secrets.ts";

export type ItemState = typeof items.$inferSelect;

/** One change to one item, with its state afterwards. */
export interface Commit {
  state: ItemState;
  action: string;
  note: string;
  /** The data of a new head revision. */
  data?: Data;
  /** Whether what the public sees has changed. */
  publishes: boolean;
}

const columns = (...names: string[]) => sql.raw(names.map((name) => `value ->> '${name}'`).join(", "));

export function replaceVersion(): Statement {
  return sql`
    insert or replace into content_version (id, version, next_change_at)
    select 1, ${randomId()}, min(at) from (
      select min(publish_at) as at from items where publish_at is not null
      union all select min(withdraw_at) from items where withdraw_at is not null)`;
}

/** Items, revisions, both logs and a new content version, in one batch. */
export async function commit(env: Env, commits: readonly Commit[]): Promise<void> {
  const states = jsonTables(
    commits.map(({ state, action, note, publishes }) => ({ ...state, action, note, publishes })),
  );
  const revised = jsonTables(
    commits.filter(({ data }) => data !== undefined).map(({ state, data }) => ({ ...state, data })),
  );

  await atomically(env, [
    ...states.flatMap((rows) => [
      sql`insert into audit (at, author, action, type, id, sequence, note)
        select ${columns("changedAt", "changedBy", "action", "type", "id", "sequence", "note")} from ${rows}`,
      sql`insert or replace into items (type, id, head, published, sequence, publish_at, withdraw_at, binned, changed_at, changed_by)
        select ${columns("type", "id", "head", "published", "sequence", "publishAt", "withdrawAt", "binned", "changedAt", "changedBy")} from ${rows}`,
      sql`insert into publications (type, id, sequence, revision, at, author)
        select ${columns("type", "id", "sequence", "published", "changedAt", "changedBy")} from ${rows} where value ->> 'publishes'`,
    ]),
    ...revised.map(
      (rows) => sql`insert into revisions (type, id, number, data, author, created_at)
        select ${columns("type", "id", "head", "data", "changedBy", "changedAt")} from ${rows}`,
    ),

    replaceVersion(),
  ]);
}
