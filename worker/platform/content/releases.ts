import { eq, type SQL, sql } from "drizzle-orm";
import { AppError, found } from "#domain/errors.ts";
import { WAITING_STATES, isWaiting } from "#domain/releases/release.ts";
import { database, jsonColumns, jsonList, jsonTables, requireThat, type Statement } from "../database.ts";
import type { Env } from "../env.ts";
import type { releaseEvents } from "../schema/releases.ts";
import { releaseChanges, releases } from "../schema/releases.ts";

// The statements that move a release along. Each returns them for its caller's batch.

export type Release = typeof releases.$inferSelect;
export type ReleaseChange = typeof releaseChanges.$inferSelect;
export type NewRelease = Pick<Release, "id" | "name" | "state" | "publishAt" | "locale" | "createdBy" | "changedAt"> &
  Partial<Pick<Release, "isAutomatic" | "withdrawAt" | "undoes" | "follows" | "publishedBy" | "required" | "readyAt">>;

export const IS_WAITING = sql`releases.state in ${jsonList(WAITING_STATES)}`;

/** A condition on the row `releases`. */
export const IS_DRAFT = sql`(is_own and state = 'open')`;

/** For `(type, id) in`. */
export const keysIn = (release: string): SQL =>
  sql`(select type, id from release_changes where release_id = ${release})`;

export async function findRelease(env: Env, id: string): Promise<Release | undefined> {
  return (await database(env).select().from(releases).where(eq(releases.id, id)))[0];
}

/** A release that still takes changes. One that is published, withdrawn or discarded is refused. */
export async function findWaitingRelease(env: Env, id: string): Promise<Release> {
  const release = found(await findRelease(env, id));
  if (!isWaiting(release)) throw new AppError("conflict", "errors.releaseClosed");
  return release;
}

export function insertReleases(rows: readonly NewRelease[]): Statement[] {
  return jsonTables(rows.map((row) => ({ isAutomatic: false, required: [], ...row }))).map(
    (
      table,
    ) => sql`insert into releases (id, name, is_own, state, publish_at, withdraw_at, follows, locale, undoes, created_by, changed_at, published_by, markets, required, ready_at)
      select ${jsonColumns("id", "name", "isAutomatic", "state", "publishAt", "withdrawAt", "follows", "locale", "undoes", "createdBy", "changedAt", "publishedBy", "required", "required", "readyAt")} from ${table}`,
  );
}

/** What must not have changed between reading a release and writing it. */
export type SeenRelease = Pick<Release, "id" | "state" | "edition" | "approvals" | "required">;

/** Fails its batch if the release has been changed, or has taken a step, since it was read. */
export const requireUnchanged = ({ id, state, edition, approvals }: SeenRelease): Statement =>
  requireThat(
    "errors.releaseChanged",
    sql`(select state = ${state} and edition = ${edition} and json_array_length(approvals) = ${approvals.length} from releases where id = ${id})`,
  );

/** A release after an edit. */
export interface Edited
  extends
    Pick<Release, "state" | "approvals" | "publishAt" | "withdrawAt">,
    Partial<Pick<Release, "name" | "readyAt" | "publishedBy" | "required">> {
  seen: SeenRelease;
}

/** Starts a new edition of each release. Several people may edit one at once that is open and stays so. */
export function storeEdited(edited: readonly Edited[], now: number): Statement[] {
  const rows = edited.map(({ seen, ...after }) => ({
    ...after,
    id: seen.id,
    seenState: seen.state,
    seenApprovals: seen.approvals.length,
    seenEdition: seen.state === "open" && after.state === "open" && seen.approvals.length === 0 ? null : seen.edition,
  }));
  const kept = (column: string, name: string) => sql.raw(`${column} = coalesce(value ->> '${name}', ${column})`);
  return jsonTables(rows).flatMap((table) => [
    requireThat(
      "errors.releaseChanged",
      sql`not exists (select 1 from ${table} as edit where not exists (select 1 from releases where releases.id = value ->> 'id' and state = value ->> 'seenState'
        and json_array_length(approvals) = value ->> 'seenApprovals' and edition = coalesce(value ->> 'seenEdition', edition)))`,
    ),
    sql`update releases set (state, approvals, publish_at, withdraw_at, ready_at) = (${jsonColumns("state", "approvals", "publishAt", "withdrawAt", "readyAt")}),
      ${kept("name", "name")}, ${kept("published_by", "publishedBy")}, ${kept("required", "required")},
      edition = edition + 1, changed_at = ${now}, check_state = 'due' from ${table} where releases.id = value ->> 'id'`,
  ]);
}

/** Lets each of these items list its own waiting version, the oldest if it has several, or else what is published. */
export function refreshHeads(keys: SQL): Statement {
  const head = sql`coalesce((select revision from release_changes as change cross join releases on releases.id = release_id
    where waits and change.type = items.type and change.id = items.id and is_own and revision is not null order by releases.rowid limit 1), published, head)`;
  return sql`update items set head = ${head} where (type, id) in ${keys} and head <> ${head}`;
}

/** `ids` is for `id in`. A follow-up then goes its own way. If what it followed was discarded, it holds those authors' work too. */
export function closeReleases(ids: SQL, state: "published" | "discarded", at: number): Statement[] {
  const followed = sql`(select authors from releases as followed where followed.id = releases.follows)`;
  return [
    state === "published"
      ? sql`update release_changes set base = max(base, coalesce(forked_from, 0)) where release_id in (select id from releases where follows in ${ids})`
      : sql`update releases set authors = json_patch(authors, ${followed}) where follows in ${ids}`,
    sql`update releases set follows = null where follows in ${ids}`,
    sql`delete from preview_links where release_id in ${ids}`,
    sql`update release_changes set waits = false where release_id in ${ids}`,
    sql`update releases set state = ${state}, changed_at = ${at}, ready_at = null, is_blocked = false, check_state = 'done'
      where id in ${ids} and ${IS_WAITING}`,
  ];
}

/** Ends those of some automatic releases that have no change left. A draft that nobody has commented on leaves no trace. */
export function closeEmptied(ids: readonly string[], at: number): Statement[] {
  const has = (table: string) => sql.raw(`exists (select 1 from ${table} where release_id = releases.id)`);
  const isEmptied = sql`id in ${jsonList(ids)} and is_own and not ${has("release_changes")}`;
  return [
    sql`delete from releases where ${isEmptied} and state = 'open' and not ${has("release_events")} and not ${has("preview_links")}`,
    ...closeReleases(sql`(select id from releases where ${isEmptied})`, "discarded", at),
  ];
}

type Event = Pick<typeof releaseEvents.$inferInsert, "kind" | "author" | "at" | "note" | "markets">;

export function logEvent(ids: readonly string[], { kind, author, at, note = "", markets = [] }: Event): Statement {
  const revisions = sql`(select json_group_array(json_array(type, id, revision)) from release_changes where release_id = releases.id)`;
  return sql`insert into release_events (release_id, edition, at, author, kind, note, markets, revisions)
    select id, edition, ${at}, ${author}, ${kind}, ${note}, ${JSON.stringify(markets)}, ${kind === "approve" || kind === "reject" ? revisions : null}
    from releases where id in ${jsonList(ids)}`;
}
