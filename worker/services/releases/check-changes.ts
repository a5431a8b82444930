import { type SQL, sql } from "drizzle-orm";
import { splitBySize } from "#domain/collections.ts";
import { MEGABYTE } from "#domain/limits.ts";
import { MARKETS } from "#domain/locales.ts";
import { commitStatements } from "#worker/platform/content/commits.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { type Release, type ReleaseChange, requireUnchanged } from "#worker/platform/content/releases.ts";
import { type Statement, atomically, jsonColumns, jsonTables } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { waitingCommit } from "../content/commit-of.ts";
import { type Plan, hasProblems, isPublishing } from "../content/plan.ts";
import { planChanges } from "../content/planning.ts";
import { changeIn } from "../content/versions.ts";
import type { AppContext } from "../context.ts";
import { touchedItems } from "./reach.ts";

// The check of single changes: merging each with what is published, validating it, and finding the markets that it touches.

const CHANGES_A_STEP = 500;
const BYTES_A_STEP = 2 * MEGABYTE;

export type Step = (Pick<ReleaseChange, "type" | "id" | "action" | "reason" | "checkState"> & {
  position: number;
  bytes: number;
})[];

/** A FROM with its WHERE: the release's changes that have yet to be checked. */
export const uncheckedIn = (release: string): SQL =>
  sql`release_changes indexed by release_changes_to_check where release_id = ${release} and waits and check_state <> 'done'`;

/** The next changes to check, marked as under way. */
export async function nextStep(env: Env, release: string): Promise<Step> {
  const next = sql`select rowid from ${uncheckedIn(release)} limit ${CHANGES_A_STEP}`;
  const [, read] = await atomically(env, [
    sql`update release_changes set check_state = ${randomId()} where rowid in (${next}) and check_state = 'due'`,
    sql`select change.rowid as position, items.type, items.id, action, reason, check_state as checkState, (select octet_length(data) from revisions
      where revisions.type = items.type and revisions.id = items.id and number = coalesce(revision, head)) as bytes
      from release_changes as change ${itemOf("change")} where change.rowid in (${next})`,
  ]);
  return splitBySize((read?.results ?? []) as Step, BYTES_A_STEP)[0] ?? [];
}

/** Sets columns of a step's changes, from one row of values for each. */
const storing = (step: Step, values: object[], assignments: SQL): Statement[] =>
  jsonTables(step.map(({ position, checkState }, index) => ({ ...values[index], position, checkState }))).map(
    (rows) =>
      sql`update release_changes set ${assignments} from ${rows} where release_changes.rowid = value ->> 'position'`,
  );

async function mergeStep(context: AppContext, release: Release, step: Step): Promise<void> {
  const plans = await planChanges(
    context,
    step.map(({ type, id, action, reason }) => ({ type, id, action, reason, origin: "check" })),
  );
  const isMerged = (plan: Plan) => isPublishing(plan) && !hasProblems(plan) && plan.conflicts.length === 0;
  const results = plans.map((plan) => ({
    conflicts: plan.conflicts,
    problems: plan.problems,
    ...(isMerged(plan) && { base: plan.base, revision: plan.revision, note: plan.note }),
  }));
  const notes = storing(
    step,
    results,
    sql`(conflicts, problems) = (${jsonColumns("conflicts", "problems")}), base = coalesce(value ->> 'base', base),
      revision = coalesce(value ->> 'revision', revision), note = coalesce(nullif(value ->> 'note', ''), note)`,
  );
  const author = { changedBy: release.createdBy, changedAt: Date.now() };
  const commits = plans
    .filter((plan) => isMerged(plan) && plan.revision !== changeIn(plan.before, release.id)?.revision)
    .map((plan) => waitingCommit(plan, "merge", author));
  await atomically(context.env, [
    requireUnchanged(release),
    ...(commits.length > 0 ? commitStatements(commits, notes) : notes),
  ]);
}

/** A change that has been unsettled meanwhile stays due. */
export async function checkStep(context: AppContext, release: Release, step: Step): Promise<void> {
  await mergeStep(context, release, step);
  const touched = await touchedItems(context.env, step, { release: release.id }, MARKETS);
  const done = sql`(markets, shown) = (${jsonColumns("markets", "shown")}), check_state = iif(check_state = value ->> 'checkState', 'done', check_state)`;
  await atomically(context.env, storing(step, touched, done));
}
