import { sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { invalid } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { MAX_CHANGES } from "#domain/releases/release.ts";
import { type Statement, countUpTo, jsonColumns, jsonTables, requireThat } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { type Plan, isSaving } from "./plan.ts";
import { changeIn, hasLiveVersion } from "./versions.ts";

/** One change for a release. With `withdraws`, it is the timed end of a plan that publishes. */
export interface Entry {
  release: string;
  plan: Plan;
  withdraws?: true;
}

export const removalStatements = (removed: readonly (ItemKey & { release: string })[]): Statement[] =>
  jsonTables(removed.map(({ release, type, id }) => ({ release, type, id }))).map(
    (table) =>
      sql`delete from release_changes where (release_id, type, id) in (select ${jsonColumns("release", "type", "id")} from ${table})`,
  );

/** Puts changes into their releases, and takes out those that no longer change anything. */
export function entryStatements(entries: readonly Entry[], author: string): Statement[] {
  const rows = entries.map(({ release, withdraws, plan }) => {
    const { type, id, before, conflicts, note, change } = plan;
    const action = withdraws ? "withdraw" : isSaving(plan) ? "publish" : change.action;
    const isShown = Boolean(before?.published);
    return {
      release,
      type,
      id,
      action,
      conflicts,
      note,
      base: action === "publish" ? plan.base : 0,
      revision: action === "publish" ? plan.revision : null,
      reason: (change.reason ?? plan.continues?.reason)?.trim() ?? "",
      isVoid:
        action === "publish" ? plan.revision === before?.published : action === "withdraw" && !isShown && !withdraws,
      // Whoever wrote the draft that goes in has written this change too.
      since:
        action === "publish" && before && plan.continues?.id !== release && (plan.continues || !hasLiveVersion(before))
          ? Math.min(before.lastPublished, plan.continues?.base ?? Infinity)
          : null,
    };
  });
  return jsonTables(rows).flatMap((table) => [
    sql`insert into release_changes (release_id, type, id, action, base, revision, reason, note, conflicts)
      select ${jsonColumns("release", "type", "id", "action", "base", "revision", "reason", "note", "conflicts")} from ${table} where not value ->> 'isVoid'
      on conflict do update set (action, base, revision, reason, note, conflicts, problems, check_state) =
        (excluded.action, excluded.base, excluded.revision, excluded.reason, excluded.note, excluded.conflicts, '{}', 'due')`,
    sql`delete from release_changes where (release_id, type, id) in (select ${jsonColumns("release", "type", "id")} from ${table} where value ->> 'isVoid')`,
    sql`update releases set authors = json_patch(authors, written.names) from (select release, json_group_object(author, json('true')) as names from (
      select value ->> 'release' as release, ${author} as author from ${table}
      union select value ->> 'release', author from ${table} cross join revisions
      on revisions.type = value ->> 'type' and revisions.id = value ->> 'id' and number > value ->> 'since'
      ) group by release) as written where id = written.release`,
  ]);
}

/** Refuses what would take a release past its limit, and tells the guard against two who do so at once. */
export async function requireRoom(env: Env, release: string, plans: readonly Plan[]): Promise<Statement> {
  const held = sql`select 1 from release_changes where release_id = ${release}`;
  const added = plans.filter(({ before }) => !changeIn(before, release)).length;
  if (added > 0 && (await countUpTo(env, held, MAX_CHANGES)) + added > MAX_CHANGES)
    throw invalid({ release: msg("errors.releaseFull", { most: MAX_CHANGES }) });
  return requireThat("errors.releaseChanged", sql`not exists (${held} limit 1 offset ${MAX_CHANGES})`);
}
