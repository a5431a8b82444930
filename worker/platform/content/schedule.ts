import { type SQL, sql } from "drizzle-orm";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { isConflict } from "#domain/errors.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { atomically, database, jsonList, requireThat, type Statement } from "../database.ts";
import type { Env } from "../env.ts";
import { releases } from "../schema/releases.ts";
import { publication } from "./releases.ts";
import { noteNextChange } from "./version.ts";

/** Each takes twenty of the 1,000 queries that D1 allows an invocation. The next reader goes on. */
const RELEASES_AT_ONCE = 20;

/** Publishes the releases that are ready and due. Of two callers one wins, and the other finds it done. */
export async function applySchedule(env: Env, now: number): Promise<void> {
  const due = await database(env)
    .select()
    .from(releases)
    .where(sql`ready_at is not null and publish_at <= ${now}`)
    .orderBy(releases.publishAt)
    .limit(RELEASES_AT_ONCE);
  for (const release of due) {
    const isStillReady = sql`ready_at = ${release.readyAt}`;
    // Logged at the time that was set, since nobody could read the older state after it.
    const at = Math.max(release.publishAt ?? 0, release.readyAt ?? 0);
    try {
      await atomically(env, [
        requireThat(sql`(select ${isStillReady} from releases where id = ${release.id})`),
        ...publication(release, release.publishedBy ?? release.createdBy, at),
      ]);
    } catch (error) {
      if (!isConflict(error)) throw error;
      await atomically(env, [
        sql`update releases set ready_at = null, checked_version = null where id = ${release.id} and ${isStillReady}`,
      ]);
    }
  }
  await atomically(env, [noteNextChange()]);
}

/** Release 0.1 kept an item's times with the item. Each becomes a release, and a scheduled draft moves into its own. */
export function adoptOldSchedules(): Statement[] {
  const adopt = (action: string, time: SQL, revision: SQL) => {
    const id = sql`lower(hex(${action} || ' ' || type || ' ' || items.id || ' ' || sequence))`;
    const note = sql`coalesce((select note from audit where audit.type = items.type and audit.id = items.id and action = 'schedule' order by sequence desc limit 1), '')`;
    return [
      sql`insert into releases (id, name, is_own, state, publish_at, authors, locale, created_by, changed_at, published_by, checked_version, ready_at)
        select ${id}, id, true, 'scheduled', ${time}, json_object(changed_by, json('true')), ${DEFAULT_LOCALE}, changed_by, changed_at, changed_by, '', changed_at
        from items where ${time} is not null`,
      sql`insert into release_changes (release_id, type, id, action, base, revision, reason, note)
        select ${id}, type, id, ${action}, coalesce(published, head), ${revision}, ${note}, ${note} from items where ${time} is not null`,
    ];
  };
  return [
    ...adopt("publish", sql`publish_at`, sql`head`),
    ...adopt("withdraw", sql`withdraw_at`, sql`null`),
    sql`update items set head = coalesce(published, head), publish_at = null where publish_at is not null`,
    sql`update items set withdraw_at = null where withdraw_at is not null`,
    // A setting that was never published is public with its defaults, so what it has is a draft of those.
    sql`update items set draft_base = 0 where type in ${jsonList(TYPE_NAMES.filter((type) => contentType(type).fixed))}
      and published is null and draft_base is null and not exists (select 1 from release_changes as change where change.type = items.type and change.id = items.id)`,
  ];
}
