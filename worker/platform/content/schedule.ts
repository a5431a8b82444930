import { sql } from "drizzle-orm";
import { isConflict } from "#domain/errors.ts";
import { atomically, database, requireThat } from "../database.ts";
import type { Env } from "../env.ts";
import { releases } from "../schema/releases.ts";
import { publication } from "./publication.ts";
import { noteNextChange } from "./stamps.ts";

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
        requireThat("errors.releaseChanged", sql`(select ${isStillReady} from releases where id = ${release.id})`),
        ...publication(release, release.publishedBy ?? release.createdBy, at),
      ]);
    } catch (error) {
      if (!isConflict(error)) throw error;
      await atomically(env, [
        sql`update releases set ready_at = null, check_state = 'due' where id = ${release.id} and ${isStillReady}`,
        sql`update release_changes set check_state = 'due' where release_id = ${release.id} and waits`,
      ]);
    }
  }
  await atomically(env, [noteNextChange()]);
}
