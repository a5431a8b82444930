import type { D1Result } from "@cloudflare/workers-types";
import { eq, type SQL, sql } from "drizzle-orm";
import { isRecord } from "#domain/collections.ts";
import { TYPES_WITH_FALLBACK } from "#domain/content-types/index.ts";
import { WAITING_STATES } from "#domain/releases/release.ts";
import { database, jsonColumns, jsonList, jsonTables, requireThat, type Statement } from "../database.ts";
import type { Env } from "../env.ts";
import type { releaseEvents } from "../schema/releases.ts";
import { releaseChanges, releases } from "../schema/releases.ts";
import { pruneDerived } from "./derived-rows.ts";
import { itemOf } from "./items.ts";
import { HAS_SIGN_OFF } from "./sign-off.ts";
import { noteNextChange, stampParts } from "./version.ts";

// The statements that move a release along. Each returns them for its caller's batch.

export type Release = typeof releases.$inferSelect;
export type ReleaseChange = typeof releaseChanges.$inferSelect;
export type NewRelease = Pick<Release, "id" | "name" | "state" | "publishAt" | "locale" | "createdBy" | "changedAt"> &
  Partial<Pick<Release, "isOwn" | "undoes" | "publishedBy" | "required" | "readyAt">>;

export const IS_WAITING = sql`releases.state in ${jsonList(WAITING_STATES)}`;

/** For `(type, id) in`. */
export const keysIn = (release: string): SQL =>
  sql`(select type, id from release_changes where release_id = ${release})`;

export async function findRelease(env: Env, id: string): Promise<Release | undefined> {
  return (await database(env).select().from(releases).where(eq(releases.id, id)))[0];
}

export function insertReleases(rows: readonly NewRelease[]): Statement[] {
  return jsonTables(rows.map((row) => ({ isOwn: false, required: [], ...row }))).map(
    (
      table,
    ) => sql`insert into releases (id, name, is_own, state, publish_at, locale, undoes, created_by, changed_at, published_by, markets, required, ready_at)
      select ${jsonColumns("id", "name", "isOwn", "state", "publishAt", "locale", "undoes", "createdBy", "changedAt", "publishedBy", "required", "required", "readyAt")} from ${table}`,
  );
}

/** Fails its batch if the release has been changed, or has taken a step, since it was read. */
export const requireUnchanged = ({ id, state, edition }: Release): Statement =>
  requireThat(
    "errors.releaseChanged",
    sql`(select state = ${state} and edition = ${edition} from releases where id = ${id})`,
  );

/** Any change voids the approvals. A schedule that needed none stays, once the release has been checked again. */
export function noteEdited(id: string, now: number): Statement[] {
  const wasApproved = sql`exists (select 1 from release_events where release_id = ${id} and kind = 'approve' and edition = releases.edition)`;
  return [
    requireThat("errors.releaseClosed", sql`(select ${IS_WAITING} from releases where id = ${id})`),
    sql`update releases set state = iif(state = 'scheduled' and not ${wasApproved}, state, 'open'), edition = edition + 1,
      is_own = false, changed_at = ${now}, checked_version = null, progress = null, ready_at = null where id = ${id}`,
  ];
}

/**
 * After some items were published or withdrawn. The releases that change them too must merge again. Those that change
 * what they use may now break them, and a blocked one may be free. Under sign-off, every scheduled release may now touch
 * other markets. Other withdrawals stay ready, so that nothing can delay them.
 */
export function askForChecks(keys: SQL): Statement {
  const shows = sql`(action = 'publish' or type in ${jsonList(TYPES_WITH_FALLBACK)})`;
  return sql`update releases set checked_version = null, progress = null, ready_at = null where id in (
    select release_id from release_changes where waits and (type, id) in ${keys} and ${shows}
        union select release_id from release_changes where waits and (type, id) in (select to_type, to_id from item_references where (type, id) in ${keys})
    union select id from releases as scheduled where state = 'scheduled' and (is_blocked or ${HAS_SIGN_OFF}
    and exists (select 1 from release_changes where release_id = scheduled.id and ${shows}))) returning id as unsettled`;
}

/** Whether a batch with `askForChecks` has left a release to check. */
export const hasUnsettled = (batch: D1Result[]): boolean =>
  batch.some(({ results: [row] }) => isRecord(row) && "unsettled" in row);

export function closeReleases(ids: readonly string[], state: "published" | "discarded", at: number): Statement[] {
  if (ids.length === 0) return [];
  return [
    sql`update releases set state = ${state}, changed_at = ${at}, ready_at = null, is_blocked = false, checked_version = coalesce(checked_version, '')
      where id in ${jsonList(ids)} and ${IS_WAITING}`,
    sql`update release_changes set waits = false where release_id in ${jsonList(ids)}`,
    sql`delete from preview_links where release_id in ${jsonList(ids)}`,
  ];
}

type Event = Pick<typeof releaseEvents.$inferInsert, "kind" | "author" | "at" | "note" | "markets">;

export function logEvent(ids: readonly string[], { kind, author, at, note = "", markets = [] }: Event): Statement {
  const revisions = sql`(select json_group_array(json_array(type, id, revision)) from release_changes where release_id = releases.id)`;
  return sql`insert into release_events (release_id, edition, at, author, kind, note, markets, revisions)
    select id, edition, ${at}, ${author}, ${kind}, ${note}, ${JSON.stringify(markets)}, ${kind === "approve" ? revisions : null}
    from releases where id in ${jsonList(ids)}`;
}

/**
 * Publishes a release that has been merged and checked, by moving pointers: a fixed number of statements for any
 * number of changes. This is `pointersAfter` in SQL. The batch fails if an item has moved on since its merge.
 */
export function publication(release: Release, author: string, at: number): Statement[] {
  const changes = sql`release_changes as change ${itemOf("change")} where release_id = ${release.id}`;
  // An end that comes before the start must stand against that start.
  const isStillToCome = sql`exists (select 1 from release_changes as other where other.waits and other.type = items.type and other.id = items.id and other.action = 'publish')`;
  const removes = sql`(action = 'bin' and not binned or action <> 'publish' and (published is not null or ${isStillToCome}))`;
  const lastRevision = sql`(select max(number) from revisions where revisions.type = items.type and revisions.id = items.id)`;
  const draftBase = sql`coalesce(draft_base, nullif(published, head))`;
  const keys = keysIn(release.id);
  return [
    requireUnchanged(release),
    requireThat(
      "errors.releaseBeingChecked",
      sql`not exists (select 1 from ${changes} and action = 'publish' and max(coalesce(published, 0), removed) > base)`,
    ),
    sql`insert into audit (at, author, action, type, id, sequence, note)
      select ${at}, ${author}, action, items.type, items.id, sequence + 1, trim(${`[${release.name}] `} || note) from ${changes}`,
    sql`insert into publications (type, id, sequence, revision, at, author, release_id)
      select items.type, items.id, sequence + 1, revision, ${at}, ${author}, release_id from ${changes} and revision is not published`,
    sql`update release_changes set previous = (select published from items where items.type = release_changes.type and items.id = release_changes.id)
      where release_id = ${release.id}`,
    sql`insert into revisions (type, id, number, data, author, created_at)
      select items.type, items.id, ${lastRevision} + 1, (select data from revisions where revisions.type = items.type and revisions.id = items.id and number = head),
      ${author}, ${at} from ${changes} and ${removes}`,
    sql`update items set published = revision, head = iif(${draftBase} is null, coalesce(revision, head), head), draft_base = ${draftBase},
      removed = iif(action = 'publish', 0, iif(${removes}, ${lastRevision}, removed)), binned = action = 'bin' or (binned and action <> 'publish'),
      sequence = sequence + 1, changed_at = ${at}, changed_by = ${author}
      from release_changes as change where release_id = ${release.id} and change.type = items.type and change.id = items.id`,
    stampParts(keys),
    ...closeReleases([release.id], "published", at),
    logEvent([release.id], { kind: "publish", author, at }),
    askForChecks(keys),
    ...pruneDerived(keys),
    noteNextChange(),
  ];
}
