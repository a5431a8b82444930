import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { TYPES_WITH_FALLBACK, contentType } from "#domain/content-types/index.ts";
import { invalid } from "#domain/errors.ts";
import type { Market } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { MAX_CHANGES } from "#domain/releases/release.ts";
import type { LoadedItem, WaitingChange } from "#worker/platform/content/loaded.ts";
import type { NewRelease } from "#worker/platform/content/releases.ts";
import { countUpTo, jsonColumns, jsonTables, requireThat, type Statement } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { type AppContext, authorOf } from "../context.ts";
import type { Plan } from "./plan.ts";
import { changeIn, isPublic } from "./reconcile.ts";
import { titleFor } from "./titles.ts";

// What a write leaves waiting: in the release being worked on, or in one of its own, for a time or for approval.

/** The release in which an item waits by itself to be published, while it is not public, or else to be withdrawn. */
export function ownRelease(item: LoadedItem | undefined, action: "publish" | "withdraw"): WaitingChange | undefined {
  if (!item || (action === "publish" && (isPublic(item) || contentType(item.type).block))) return undefined;
  return item.waiting.find((one) => one.isOwn && one.action === action && (action === "publish" || one.publishAt));
}

/** When a plan publishes, if not at once. */
export const timeOf = ({ change: { action, publishAt } }: Plan): number | null =>
  action === "publish" && publishAt && publishAt > Date.now() ? publishAt : null;

export function movesWithdrawal({ change: { action, withdrawAt }, before }: Plan): boolean {
  return (
    action === "publish" &&
    withdrawAt !== undefined &&
    withdrawAt !== (ownRelease(before, "withdraw")?.publishAt ?? null)
  );
}

/** The item's own releases that a plan takes the place of, or calls off. */
export function supersededBy(plan: Plan): string[] {
  const { action } = plan.change;
  if (plan.release || action === "draft" || action === "restore") return [];
  const endsWithdrawal = action !== "publish" || movesWithdrawal(plan);
  return [ownRelease(plan.before, "publish"), endsWithdrawal ? ownRelease(plan.before, "withdraw") : undefined].flatMap(
    (one) => one?.id ?? [],
  );
}

/** One change for a release. With `withdraws`, it is the timed end of a plan that publishes. */
export interface Entry {
  release: string;
  plan: Plan;
  withdraws?: true;
}

/** Puts changes into their releases, and takes out those that no longer change anything. */
export function entryStatements(entries: readonly Entry[], author: string): Statement[] {
  const rows = entries.map(({ release, withdraws, plan }) => {
    const { type, id, before, conflicts, note, change } = plan;
    const action = withdraws ? "withdraw" : change.action;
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
      reason: change.reason?.trim() ?? "",
      isVoid:
        action === "publish" ? plan.revision === before?.published : action === "withdraw" && !isShown && !withdraws,
      // Whoever wrote the draft that goes in has written this change too.
      since:
        action === "publish" && before && (plan.takesDraft || (!isPublic(before) && !contentType(type).block))
          ? before.lastPublished
          : null,
    };
  });
  return jsonTables(rows).flatMap((table) => [
    sql`insert or replace into release_changes (release_id, type, id, action, base, revision, reason, note, conflicts)
      select ${jsonColumns("release", "type", "id", "action", "base", "revision", "reason", "note", "conflicts")} from ${table} where not value ->> 'isVoid'`,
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

export interface OwnReleases {
  releases: NewRelease[];
  entries: Entry[];
}

/** The releases that a write needs for its times, and for the approvals in `required`. */
export function ownReleases(
  context: AppContext,
  plans: readonly Plan[],
  required: (plan: Plan) => Market[],
): OwnReleases {
  const own: OwnReleases = { releases: [], entries: [] };
  const now = Date.now();
  function add(held: Plan[], publishAt: number | null, markets: Market[], withdraws?: true): void {
    const [first] = held;
    if (!first) return;
    const [id, author] = [randomId(), authorOf(context)];
    const name = titleFor(context, first) + (held.length > 1 ? ` (+${held.length - 1})` : "");
    const step =
      markets.length > 0
        ? { state: "submitted" as const }
        : { state: "scheduled" as const, publishedBy: author, readyAt: now };
    own.releases.push({
      id,
      name,
      publishAt,
      isOwn: held.length === 1,
      required: markets,
      locale: context.locale,
      createdBy: author,
      changedAt: now,
      ...step,
    });
    own.entries.push(...held.map((plan) => ({ release: id, plan, ...(withdraws && { withdraws }) })));
  }

  const unapproved = plans.filter((plan) => !timeOf(plan) && required(plan).length > 0);
  add(unapproved, null, unique(unapproved.flatMap(required)));
  for (const plan of plans) {
    const { withdrawAt } = plan.change;
    if (timeOf(plan) && plan.revision !== plan.before?.published) add([plan], timeOf(plan), required(plan));
    if (withdrawAt && movesWithdrawal(plan))
      add([plan], withdrawAt, TYPES_WITH_FALLBACK.includes(plan.type) ? plan.signOff.markets : [], true);
  }
  return own;
}
