import { sql, type SQL } from "drizzle-orm";
import type { TypeName } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { fallbackChain, type Locale } from "#domain/locales.ts";
import { Snapshot, type Item } from "#domain/view/snapshot.ts";
import { atomically, jsonList } from "../database.ts";
import type { Env } from "../env.ts";
import { applySchedule } from "./schedule.ts";

export interface Version {
  id: string;
  nextChangeAt: number | null;
}

/** Which revision of each item: the published one, the newest, or the one that was public at a time. */
export type RevisionChoice = "published" | "drafts" | number;

const VERSION = sql`select version as id, next_change_at as nextChangeAt from content_version`;
const EMPTY: Version = { id: "empty", nextChangeAt: null };

export const isOverdue = ({ nextChangeAt }: Version): boolean => nextChangeAt !== null && nextChangeAt <= Date.now();

/** Reads the version and these queries in one batch, after applying any scheduled change that is due. */
async function readWithVersion(env: Env, queries: SQL[]): Promise<{ version: Version; results: unknown[][] }> {
  const read = async () => {
    const [first, ...rest] = await atomically(env, [VERSION, ...queries]);
    return {
      version: (first?.results[0] as Version | undefined) ?? EMPTY,
      results: rest.map(({ results }) => results),
    };
  };
  const answer = await read();
  if (!isOverdue(answer.version)) return answer;
  await applySchedule(env, Date.now());
  return read();
}

export async function readVersion(env: Env): Promise<Version> {
  return (await readWithVersion(env, [])).version;
}

function revisionAt(revisions: RevisionChoice): SQL {
  if (revisions === "published") return sql`items.published`;
  if (revisions === "drafts") return sql`iif(items.binned, null, items.head)`;
  return sql`(select revision from publications
    where publications.type = items.type and publications.id = items.id and at <= ${revisions} order by sequence desc limit 1)`;
}

/** With a locale, only the texts that it can show are read. */
export async function readSnapshot(
  env: Env,
  types: readonly TypeName[],
  { locale, revisions = "published" }: { locale?: Locale; revisions?: RevisionChoice } = {},
): Promise<{ version: Version; content: Snapshot }> {
  const inChain = locale
    ? sql`and (items.type <> 'text' or substr(items.id, -5) in ${jsonList(fallbackChain(locale))})`
    : sql``;
  const { version, results } = await readWithVersion(env, [
    sql`select items.type, items.id, number as revision, data from items
      join revisions on revisions.type = items.type and revisions.id = items.id and number = ${revisionAt(revisions)}
      where items.type in ${jsonList(types)} ${inChain}`,
    ...(types.includes("text") ? [sql`select id from items where type = 'page'`] : []),
  ]);
  const [rows, pages = []] = results as [(Omit<Item, "data"> & { data: string })[], { id: string }[]?];
  const stored = rows.map((row): Item => ({ ...row, data: parseRevision(row, row.data) }));
  return {
    version,
    content: new Snapshot(
      stored,
      pages.map(({ id }) => id),
    ),
  };
}
