import { sql } from "drizzle-orm";
import type { Data } from "#domain/content-types/index.ts";
import { derive } from "#domain/derived/derive.ts";
import { jsonColumns, jsonTables, type Statement } from "../database.ts";
import { insertDerived, pruneDerived } from "./derived-rows.ts";
import { itemKeys, type ItemState } from "./items.ts";
import { recheckAfterPublishing } from "./rechecks.ts";
import { refreshHeads } from "./releases.ts";
import { noteNextChange, stampParts } from "./stamps.ts";

/** One change to one item, with its state afterwards. */
export interface Commit {
  state: ItemState;
  action: string;
  note: string;
  /** A new revision. One that only marks a removal has no `stale`, and gets no derived rows. */
  revised?: { revision: number; data: Data; stale?: string[]; draft?: boolean; importedFrom?: number | undefined };
  /** Whether what the public sees has changed. */
  publishes: boolean;
}

/** Items, revisions, derived rows, both logs and the content version. `releases` are the same batch's statements about those. */
export function commitStatements(commits: readonly Commit[], releases: readonly Statement[] = []): Statement[] {
  const states = jsonTables(
    commits.map(({ state, action, note, publishes }) => ({ ...state, action, note, publishes })),
  );
  const revisions = commits.flatMap(({ state: { type, id, changedBy, changedAt }, revised }) =>
    revised ? [{ type, id, author: changedBy, createdAt: changedAt, draft: false, ...revised }] : [],
  );
  const keys = itemKeys(commits.map(({ state }) => state));
  const published = commits.filter(({ publishes }) => publishes).map(({ state }) => state);

  return [
    ...states.flatMap((rows) => [
      sql`insert into audit (at, author, action, type, id, sequence, note)
        select ${jsonColumns("changedAt", "changedBy", "action", "type", "id", "sequence", "note")} from ${rows}`,
      sql`insert or replace into items (type, id, head, published,  removed, sequence, binned, changed_at, changed_by)
        select ${jsonColumns("type", "id", "head", "published", "removed", "sequence", "binned", "changedAt", "changedBy")} from ${rows}`,
      sql`insert into publications (type, id, sequence, revision, at, author)
        select ${jsonColumns("type", "id", "sequence", "published", "changedAt", "changedBy")} from ${rows} where value ->> 'publishes'`,
    ]),
    ...jsonTables(revisions).map(
      (rows) => sql`insert into revisions (type, id, number, data, author, created_at, draft, imported_from)
        select ${jsonColumns("type", "id", "revision", "data", "author", "createdAt", "draft", "importedFrom")} from ${rows}`,
    ),
    ...insertDerived(revisions.flatMap(({ stale, ...source }) => (stale ? [derive({ ...source, stale })] : []))),
    ...(published.length > 0 ? [stampParts(itemKeys(published))] : []),
    ...releases,
    ...(published.length > 0 ? recheckAfterPublishing(itemKeys(published)) : []),
    refreshHeads(keys),
    ...pruneDerived(keys),
    noteNextChange(),
  ];
}
