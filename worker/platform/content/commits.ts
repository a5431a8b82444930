import { sql } from "drizzle-orm";
import type { Data } from "#domain/content-types/index.ts";
import { derive, type Source } from "#domain/derived/derive.ts";
import { atomically, jsonColumns, jsonTables } from "../database.ts";
import type { Env } from "../env.ts";
import { insertDerived, pruneDerived } from "./derived-rows.ts";
import type { ItemState } from "./items.ts";
import { noteNextChange, stampParts } from "./version.ts";

/** One change to one item, with its state afterwards. */
export interface Commit {
  state: ItemState;
  action: string;
  note: string;
  /** A new head revision. */
  revised?: { data: Data; stale: string[] };
  /** Whether what the public sees has changed. */
  publishes: boolean;
}

/** Items, revisions, derived rows, both logs and the content version, in one batch. */
export async function commit(env: Env, commits: readonly Commit[]): Promise<void> {
  const states = jsonTables(
    commits.map(({ state, action, note, publishes }) => ({ ...state, action, note, publishes })),
  );
  const sources = commits.flatMap(({ state: { type, id, head, changedBy, changedAt }, revised }): Source[] =>
    revised ? [{ type, id, revision: head, author: changedBy, createdAt: changedAt, ...revised }] : [],
  );
  const published = commits.filter(({ publishes }) => publishes).map(({ state }) => state);

  await atomically(env, [
    ...states.flatMap((rows) => [
      sql`insert into audit (at, author, action, type, id, sequence, note)
        select ${jsonColumns("changedAt", "changedBy", "action", "type", "id", "sequence", "note")} from ${rows}`,
      sql`insert or replace into items (type, id, head, published, sequence, publish_at, withdraw_at, binned, changed_at, changed_by)
        select ${jsonColumns("type", "id", "head", "published", "sequence", "publishAt", "withdrawAt", "binned", "changedAt", "changedBy")} from ${rows}`,
      sql`insert into publications (type, id, sequence, revision, at, author)
        select ${jsonColumns("type", "id", "sequence", "published", "changedAt", "changedBy")} from ${rows} where value ->> 'publishes'`,
    ]),
    ...jsonTables(sources).map(
      (rows) => sql`insert into revisions (type, id, number, data, author, created_at)
        select ${jsonColumns("type", "id", "revision", "data", "author", "createdAt")} from ${rows}`,
    ),

    ...insertDerived(sources.map(derive)),
    ...(published.length > 0 ? [stampParts(published)] : []),
    ...pruneDerived(commits.map(({ state }) => state)),
    noteNextChange(),
  ]);
}
