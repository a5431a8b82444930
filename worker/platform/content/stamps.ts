import { sql, type SQL } from "drizzle-orm";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { DERIVED_FORMAT } from "#domain/derived/derive.ts";
import fingerprint from "#site/fingerprint.json" with { type: "json" };
import { jsonList, type Statement } from "../database.ts";
import { randomId } from "../secrets.ts";
import { FORMAT_STAMP, type Version } from "./version.ts";

// The statements that replace the content version and its stamps.

/** Among the stamps, the hash of the configuration that the derived rows are complete for. A module that was off has none. */
const CONFIGURATION = "derived-for";

const newStamp = () => randomId().slice(0, 10);

/** Marks each derived row. Rows depend on the locales and on the modules' declarations too, so another configuration renews them. */
export const ROW_FORMAT = DERIVED_FORMAT * 2 ** 32 + Number.parseInt(fingerprint.data, 16);

export const hasOlderDerivedRows = ({ stamps }: Version): boolean =>
  Number(stamps[FORMAT_STAMP] ?? 0) < DERIVED_FORMAT || stamps[CONFIGURATION] !== fingerprint.data;

const NEXT_CHANGE = sql`(select min(publish_at) from releases where ready_at is not null)`;

/** A draft or a schedule leaves the visitors' caches alone. */
export const noteNextChange = (): Statement => sql`update content_version set next_change_at = ${NEXT_CHANGE}`;

/** Replaces the version, and the stamps of these items' parts. Run it while the items still have the summaries of their old revisions. */
export function stampParts(keys: SQL): Statement {
  const embedded = jsonList(TYPE_NAMES.filter((type) => contentType(type).embedded));
  const parts = sql`with changed (type, id) as ${keys} select part from summaries where (type, id) in changed
    union select part from item_references cross join summaries using (type, id, revision)
    where (to_type, to_id) in (select * from changed where type in ${embedded})`;
  return sql`update content_version set version = ${randomId()},
    stamps = json_patch(stamps, (select json_group_object(part, ${newStamp()}) from (${parts})))`;
}

/** Says that the derived rows are complete, unless somebody has written since version `seen`. */
export function stampAllParts(seen: string): Statement {
  const stamps = sql`select distinct part as name, ${newStamp()} as stamp from summaries union all select ${FORMAT_STAMP}, ${String(DERIVED_FORMAT)}
    union all select ${CONFIGURATION}, ${fingerprint.data}`;
  return sql`insert into content_version (id, version, next_change_at, stamps)
    select 1, ${randomId()}, ${NEXT_CHANGE}, json_group_object(name, stamp) from (${stamps}) where true
    on conflict (id) do update set version = excluded.version, next_change_at = excluded.next_change_at, stamps = excluded.stamps where version = ${seen}`;
}

/** After rows were written past the write path, as in a restore: nothing that is cached counts any more. */
export const resetVersion = (): Statement =>
  sql`insert or replace into content_version (id, version) values (1, ${randomId()})`;

export const isVersion = (id: string): SQL => sql`(select version from content_version) = ${id}`;
