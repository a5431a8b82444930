import { and, eq, sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { found } from "#domain/errors.ts";
import type { Waiting } from "#domain/releases/release.ts";
import { translatorFor } from "#messages/index.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import { IS_WAITING, findRelease, insertReleases, requireUnchanged } from "#worker/platform/content/releases.ts";
import { atomically, database, requireThat } from "#worker/platform/database.ts";
import { releases } from "#worker/platform/schema/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { type AppContext, authorOf } from "../context.ts";

// An edit that would cost a scheduled release its approval goes into a follow-up, so that the release keeps its time.

/** The release's follow-up, made if there is none, with these items as they stand in the release. */
export async function followUpFor(context: AppContext, id: string, items: readonly ItemKey[]): Promise<Waiting> {
  const { env } = context;
  const followed = found(await findRelease(env, id));
  const known = await database(env)
    .select()
    .from(releases)
    .where(and(eq(releases.follows, id), IS_WAITING))
    .get();
  const name = translatorFor(followed.locale)("releases.followUpOf", { name: followed.name });
  const followUp = known ?? { id: randomId(), name, state: "open" as const, publishAt: null };
  const made = {
    ...followUp,
    follows: id,
    locale: context.locale,
    createdBy: authorOf(context),
    changedAt: Date.now(),
  };

  await atomically(env, [
    requireUnchanged(followed),
    ...(known
      ? []
      : [
          requireThat(
            "errors.releaseChanged",
            sql`not exists (select 1 from releases where follows = ${id} and ${IS_WAITING})`,
          ),
          ...insertReleases([made]),
        ]),
    sql`insert or ignore into release_changes (release_id, type, id, action, base, revision, forked_from, reason, note)
      select ${followUp.id}, type, id, action, base, revision, revision, reason, note from release_changes
      where release_id = ${id} and (type, id) in ${itemKeys(items)}`,
  ]);
  return followUp;
}
