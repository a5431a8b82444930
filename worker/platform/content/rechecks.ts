import type { D1Result } from "@cloudflare/workers-types";
import { type SQL, sql } from "drizzle-orm";
import { TYPES_WITH_FALLBACK, TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { isRecord } from "#domain/is-record.ts";
import { TYPES_AND_READERS } from "#domain/releases/reads.ts";
import { type Statement, jsonList } from "../database.ts";
import { IS_WAITING } from "./releases.ts";
import { HAS_SIGN_OFF } from "./sign-off.ts";

// A check belongs to one change, and holds until something that it has read is changed.

const CLAIMS = jsonList(TYPE_NAMES.filter((type) => contentType(type).unique).map((type) => INDEX.claim(type)));

const CHECKED = sql`release_changes as change indexed by release_changes_checked`;
const IS_CHECKED = sql`waits and check_state <> 'due'`;

/** Other withdrawals depend on nothing but their item's users, and stay ready so that nothing can delay them. */
const SHOWS_SOMETHING = sql`(action = 'publish' or change.type in ${jsonList(TYPES_WITH_FALLBACK)})`;

/** What a page's id and the ids of its blocks have in common. */
const firstWord = (id: string) => sql.raw(`substr(${id}, 1, instr(${id} || '-', '-') - 1)`);

/** The rowids of the checked changes that have read one of some items. Each part starts from these items or from an index. */
function readersOf(keys: SQL): SQL {
  const joined = (rows: SQL, condition: SQL) =>
    sql`select change.rowid from (${rows}) as read cross join ${CHECKED} where ${IS_CHECKED} and ${condition}`;
  const isIt = sql`change.type = read.type and change.id = read.id`;
  const between = (from: string, to: string) => sql.raw(`change.id >= ${from} and change.id < ${to}`);
  const parts = [
    joined(sql`select * from changed`, sql`${isIt} and ${SHOWS_SOMETHING}`),
    joined(
      sql`select to_type as type, to_id as id from changed cross join item_references using (type, id)
        union select reference.type, reference.id from changed cross join item_references as reference on to_type = changed.type and to_id = changed.id
        union select other.type, other.id from changed cross join summaries using (type, id)
          cross join item_index as own indexed by item_index_item on (own.type, own.id, own.revision) = (changed.type, changed.id, summaries.revision) and own.key in ${CLAIMS}
          cross join item_index as other indexed by item_index_order on other.key = own.key and other.value = own.value and other.id <> own.id`,
      isIt,
    ),
    joined(
      sql`select distinct value ->> 1 as type from json_each(${JSON.stringify(TYPES_AND_READERS)}) where value ->> 0 in (select type from changed)`,
      sql`change.type = read.type and ${SHOWS_SOMETHING}`,
    ),
    // A text shows in the locales that have none of their own, a block shows with its page, and a page shows its blocks.
    joined(
      sql`select distinct substr(id, 1, instr(id, '@') - 1) as block from changed where type = 'text'`,
      sql`change.type = 'text' and ${between("block || '@'", "block || 'A'")}`,
    ),
    joined(
      sql`select id from changed where type = 'page'`,
      sql`change.type in ('text', 'image') and ${between("read.id || '-'", "read.id || '.'")}`,
    ),
    joined(
      sql`select distinct ${firstWord("id")} as word from changed where type in ('text', 'image')`,
      sql`change.type = 'page' and ${between("word", "word || '.'")} and ${SHOWS_SOMETHING}`,
    ),
  ];
  return sql`(with changed (type, id) as materialized (select * from ${keys} where exists (select 1 from ${CHECKED} where ${IS_CHECKED}))
    select * from (${sql.join(parts.slice(0, 3), sql` union `)}) union ${sql.join(parts.slice(3), sql` union `)})`;
}

/** These releases stay off the clock until they have been checked again. */
export const recheckReleases = (condition: SQL): Statement =>
  sql`update releases set check_state = 'due', ready_at = null where ${IS_WAITING} and ${condition} returning id as toCheck`;

/**
 * After some items were published or withdrawn, while they still have the derived rows of their old revisions. A
 * scheduled release that is blocked may be free now, and one with approvals may now reveal what nobody has approved.
 */
export function recheckAfterPublishing(keys: SQL): Statement[] {
  const showsSomething = sql`exists (select 1 from release_changes as change where release_id = releases.id and ${SHOWS_SOMETHING})`;
  return [
    recheckReleases(sql`id in (select release_id from release_changes where rowid in ${readersOf(keys)})`),
    sql`update release_changes set check_state = 'due' where rowid in ${readersOf(keys)}`,
    recheckReleases(
      sql`state = 'scheduled' and (is_blocked or (${HAS_SIGN_OFF} and required <> '[]' and ${showsSomething}))`,
    ),
  ];
}

/** After some items were changed in these releases. */
export const recheckAfterEditing = (keys: SQL, releaseIds: readonly string[]): Statement =>
  sql`update release_changes set check_state = 'due' where rowid in ${readersOf(keys)} and +release_id in ${jsonList(releaseIds)}`;

/** Whether a batch has left a release to check. */
export const leavesChecks = (batch: D1Result[]): boolean =>
  batch.some(({ results: [row] }) => isRecord(row) && "toCheck" in row);
