import { eq, sql } from "drizzle-orm";
import { splitBySize } from "#domain/collections.ts";
import { found, isConflict } from "#domain/errors.ts";
import { MEGABYTE } from "#domain/limits.ts";
import { MARKETS } from "#domain/locales.ts";
import { isWaiting } from "#domain/releases/release.ts";
import { commitStatements } from "#worker/platform/content/commits.ts";
import { readSignOff } from "#worker/platform/content/current.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { findRelease, type Release, type ReleaseChange, requireUnchanged } from "#worker/platform/content/releases.ts";
import { requireSameSignOff, type SignOff } from "#worker/platform/content/sign-off.ts";
import { noteNextChange } from "#worker/platform/content/version.ts";
import {
  atomically,
  countUpTo,
  database,
  jsonColumns,
  jsonTables,
  requireThat,
  rowsOf,
} from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { logFailure } from "#worker/platform/log.ts";
import { type Progress, releases } from "#worker/platform/schema/releases.ts";
import { waitingCommit } from "../content/commit-of.ts";
import { hasProblems, isPublishing, type Plan } from "../content/plan.ts";
import { planChanges } from "../content/planning.ts";
import { type AppContext, systemContext } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { approvedFor, askApprovers, tellAuthors } from "./approvals.ts";
import { type Touched, touchedBase, touchedItems } from "./reach.ts";
import { revealsMore } from "./revealed.ts";

// All the work of publishing but the last step: merging, validating and indexing, and finding the markets touched.

const CHANGES_A_STEP = 500;
const BYTES_A_STEP = 2 * MEGABYTE;
/** A step takes some fifty of the 1,000 queries that D1 allows an invocation. The next invocation goes on. */
const STEPS_AN_INVOCATION = 12;

type Step = (Pick<ReleaseChange, "type" | "id" | "action" | "reason"> & { position: number; bytes: number })[];

async function nextStep(env: Env, release: string, after: number): Promise<Step> {
  const changes = await rowsOf<Step[number]>(
    env,
    sql`select change.rowid as position, items.type, items.id, action, reason, (select octet_length(data) from revisions
      where revisions.type = items.type and revisions.id = items.id and number = coalesce(revision, head)) as bytes
      from release_changes as change indexed by release_changes_order ${itemOf("change")}
      where release_id = ${release} and change.rowid > ${after} order by change.rowid limit ${CHANGES_A_STEP}`,
  );
  return splitBySize(changes, BYTES_A_STEP)[0] ?? [];
}

/** Merges a step's changes with what has been published since, and notes what stands against each. */
async function mergeStep(context: AppContext, release: Release, step: Step): Promise<void> {
  const plans = await planChanges(
    context,
    step.map(({ type, id, action, reason }) => ({ type, id, action, reason, origin: "check" })),
  );
  const isMerged = (plan: Plan) => isPublishing(plan) && !hasProblems(plan) && plan.conflicts.length === 0;
  const results = plans.map((plan) => ({
    type: plan.type,
    id: plan.id,
    conflicts: plan.conflicts,
    problems: plan.problems,
    ...(isMerged(plan) && { base: plan.base, revision: plan.revision, note: plan.note }),
  }));
  const notes = jsonTables(results).map(
    (rows) => sql`update release_changes set (conflicts, problems) = (${jsonColumns("conflicts", "problems")}),
      base = coalesce(value ->> 'base', base), revision = coalesce(value ->> 'revision', revision), note = coalesce(nullif(value ->> 'note', ''), note)
      from ${rows} where release_id = ${release.id} and (release_changes.type, release_changes.id) = (${jsonColumns("type", "id")})`,
  );
  const author = { changedBy: release.createdBy, changedAt: Date.now() };
  const commits = plans
    .filter((plan) => isMerged(plan) && plan.isRevised)
    .map((plan) => waitingCommit(plan, "merge", author));
  await atomically(context.env, [
    requireUnchanged(release),
    ...(commits.length > 0 ? commitStatements(commits, notes) : notes),
  ]);
}

function withTouched(progress: Progress, { markets, shown }: Touched, signOff: SignOff): Progress {
  return {
    ...progress,
    markets: MARKETS.filter((market) => [...progress.markets, ...markets].includes(market)),
    required: signOff.markets.filter((market) => [...progress.required, ...shown].includes(market)),
  };
}

/** Stores what a check has found, and tells those who must act on it. */
async function conclude(
  context: AppContext,
  release: Release,
  { markets, required }: Progress,
  signOff: SignOff,
): Promise<void> {
  const { env } = context;
  const faulty = sql`select 1 from release_changes where release_id = ${release.id} and (conflicts <> '[]' or problems <> '{}')`;
  const [faults, approved] = await Promise.all([countUpTo(env, faulty, 1), approvedFor(env, release)]);
  const isBlocked = faults > 0;
  const isHandedOn = release.state !== "open" && release.state !== "rejected";
  const isOutdated = isHandedOn && (await revealsMore(env, release, required));
  const missing = required.filter((market) => isOutdated || !approved.includes(market));
  const edition = release.edition + Number(isOutdated);
  const checkedAudit = sql`(select max(number) from audit)`;
  const isSetBack = missing.length > 0 && (release.state === "approved" || release.state === "scheduled");
  const state = isSetBack ? "submitted" : release.state;
  const readyAt = state === "scheduled" && !isBlocked ? (release.readyAt ?? Date.now()) : null;

  const statements = [
    requireUnchanged(release),
    requireSameSignOff(signOff),
    requireThat(
      "errors.releaseChanged",
      sql`(select is_blocked from releases where id = ${release.id}) = ${Number(release.isBlocked)}`,
    ),
    database(env)
      .update(releases)
      .set({
        checkedVersion: signOff.version,
        checkedAudit,
        edition,
        progress: null,
        markets,
        required,
        isBlocked,
        state,
        readyAt,
      })
      .where(eq(releases.id, release.id)),
    noteNextChange(),
  ];
  const mails = [
    ...((isBlocked && !release.isBlocked) || isSetBack ? await tellAuthors(context, release, "releaseBlocked") : []),
    ...(isSetBack ? await askApprovers(context, [release], missing) : []),
  ];
  await (mails.length > 0 ? storeAndSend(context, [...statements, ...mails]) : atomically(env, statements));
}

async function check(context: AppContext, release: Release, signOff: SignOff): Promise<void> {
  const { env } = context;
  const overlay = { release: release.id };
  // Without sign-off, what is published meanwhile matters only to its own item, and that resets the progress.
  const canResume = signOff.markets.length === 0 || release.progress?.version === signOff.version;
  let progress = (canResume && release.progress) || { version: signOff.version, after: 0, markets: [], required: [] };

  for (let steps = 0, step; (step = await nextStep(env, release.id, progress.after)).length > 0; steps++) {
    if (steps === STEPS_AN_INVOCATION) {
      const note = database(env)
        .update(releases)
        .set({ progress, checkedVersion: null })
        .where(eq(releases.id, release.id));
      await atomically(env, [requireUnchanged(release), note]);
      return;
    }
    await mergeStep(context, release, step);
    progress = {
      ...withTouched(progress, await touchedItems(env, step, overlay, MARKETS), signOff),
      after: found(step.at(-1)).position,
    };
  }
  const all = await rowsOf<Step[number]>(
    env,
    sql`select type, id, action from release_changes where release_id = ${release.id}`,
  );
  await conclude(
    context,
    release,
    withTouched(progress, await touchedBase(env, all, overlay, MARKETS), signOff),
    signOff,
  );
}

export interface CheckedRelease extends Release {
  /** False while a large release's check has steps to go. */
  isChecked: boolean;
  signOff: SignOff;
}

const MAX_TRIES = 3;

/** A release, checked against what is published now. */
export async function checkedRelease(
  { env, waitUntil }: Pick<AppContext, "env" | "waitUntil">,
  id: string,
): Promise<CheckedRelease> {
  for (let tries = 0, isFinished = false; ; tries++) {
    const signOff = await readSignOff(env);
    const release = found(await findRelease(env, id));
    const isChecked =
      !isWaiting(release) ||
      // What blocks a release can go without a new version, as when a draft gives up a picture.
      (release.checkedVersion === signOff.version && (isFinished || !release.isBlocked)) ||
      (isFinished && signOff.markets.length === 0 && release.checkedVersion !== null);
    if (isChecked || tries === MAX_TRIES || (isFinished && release.progress)) return { ...release, isChecked, signOff };
    try {
      await check(
        { ...systemContext(env, waitUntil, release.createdBy), locale: release.locale, release: id },
        release,
        signOff,
      );
      isFinished = true;
    } catch (error) {
      if (!isConflict(error)) throw error;
    }
  }
}

const RELEASES_AN_INVOCATION = 8;

/** Checks the releases that a publication or an edit has unsettled, those with the earliest time first. */
export async function checkUnsettled(context: Pick<AppContext, "env" | "waitUntil">): Promise<void> {
  const unsettled = await rowsOf<{ id: string }>(
    context.env,
    sql`select id from releases where checked_version is null order by publish_at nulls last limit ${RELEASES_AN_INVOCATION}`,
  );
  for (const { id } of unsettled) {
    // One that needs further invocations has used up this one.
    if (!(await checkedRelease(context, id)).isChecked) return;
  }
}

export function checkSoon(context: AppContext): void {
  context.waitUntil(checkUnsettled(context).catch((error: unknown) => logFailure("checking releases", error)));
}
