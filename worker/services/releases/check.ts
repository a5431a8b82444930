import { eq, sql } from "drizzle-orm";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { found, isConflict } from "#domain/errors.ts";
import { MARKETS } from "#domain/locales.ts";
import { type Reach, type ReleaseState, isHandedOn, isWaiting } from "#domain/releases/release.ts";
import { isInBase } from "#domain/releases/touch.ts";
import { readSignOff } from "#worker/platform/content/current.ts";
import { publication } from "#worker/platform/content/publication.ts";
import { recheckReleases } from "#worker/platform/content/rechecks.ts";
import { type Release, findRelease, logEvent, requireUnchanged } from "#worker/platform/content/releases.ts";
import { type SignOff, requireSameSignOff } from "#worker/platform/content/sign-off.ts";
import { noteNextChange } from "#worker/platform/content/stamps.ts";
import { atomically, database, jsonList, requireThat, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { logFailure } from "#worker/platform/log.ts";
import { TO_BE_CHECKED, releaseChanges, releases } from "#worker/platform/schema/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { type AppContext, systemContext } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { approvedFor, askApprovers, tellAuthors } from "./approvals.ts";
import { type Step, checkStep, nextStep, uncheckedIn } from "./check-changes.ts";
import { touchedBase } from "./reach.ts";
import { revealsMore } from "./revealed.ts";

// All the work of publishing but the last step. Each change is checked by itself, and the release then sums them up.

/** A step takes some fifty of the 1,000 queries that D1 allows an invocation. The next invocation goes on. */
const STEPS_AN_INVOCATION = 12;

const LAST_AUDIT = sql`(select max(number) from audit)`;

const IS_FAULTY = sql`(conflicts <> '[]' or problems <> '{}')`;

/** What the checks of its changes have found, and what those to pages, texts and settings touch together. */
async function sumUp(env: Env, { id }: Release, signOff: SignOff): Promise<Reach & { isBlocked: boolean }> {
  const inBase = jsonList(TYPE_NAMES.filter((type) => isInBase({ type, id: "" })));
  const [kinds, baseChanges] = await Promise.all([
    database(env)
      .selectDistinct({
        markets: releaseChanges.markets,
        shown: releaseChanges.shown,
        isFaulty: sql<number>`${IS_FAULTY}`,
      })
      .from(releaseChanges)
      .where(eq(releaseChanges.release, id)),
    rowsOf<Step[number]>(
      env,
      sql`select type, id, action from release_changes where release_id = ${id} and type in ${inBase}`,
    ),
  ]);
  const touched = [...kinds, await touchedBase(env, baseChanges, { release: id }, MARKETS)];
  return {
    isBlocked: kinds.some(({ isFaulty }) => isFaulty),
    markets: MARKETS.filter((market) => touched.some(({ markets }) => markets.includes(market))),
    required: signOff.markets.filter((market) => touched.some(({ shown }) => shown.includes(market))),
  };
}

/** Somebody has approved it as it was, or is about to. */
const mayRevealMore = (release: Release) => isHandedOn(release) || release.approvals.length > 0;

/** An undo is scheduled without a time: it is published as soon as it has been checked, however long that takes. */
const isPublishedWhenChecked = ({ state, publishAt }: Release) => state === "scheduled" && publishAt === null;

/** Stores what a check has found, and tells those who must act on it. */
async function conclude(context: AppContext, release: Release): Promise<void> {
  const { env } = context;
  const { id, checkState } = release;
  const signOff = await readSignOff(env);
  const [{ markets, required, isBlocked }, approved] = await Promise.all([
    sumUp(env, release, signOff),
    approvedFor(env, release),
  ]);
  const isOutdated = mayRevealMore(release) && (await revealsMore(env, release, required));
  const missing = required.filter((market) => isOutdated || !approved.includes(market));
  const isUndo = isPublishedWhenChecked(release);
  const isSetBack = missing.length > 0 && (release.state === "approved" || release.state === "scheduled");
  const state: ReleaseState = isUndo && isBlocked ? "open" : isSetBack ? "submitted" : release.state;
  const now = Date.now();

  const checked = {
    state,
    markets,
    required,
    isBlocked,
    checkState: "done",
    edition: release.edition + Number(isOutdated),
    approvals: isOutdated ? [] : release.approvals,
    readyAt: state === "scheduled" && !isBlocked ? (release.readyAt ?? now) : null,
  };
  const author = release.publishedBy ?? release.createdBy;
  const statements = [
    requireUnchanged(release),
    // What `revealsMore` has looked at must be all that has been published.
    ...(mayRevealMore(release) && required.length > 0 ? [requireSameSignOff(signOff)] : []),
    requireThat(
      "errors.releaseBeingChecked",
      sql`(select check_state = ${checkState} from releases where id = ${id}) and not exists (select 1 from ${uncheckedIn(id)})`,
    ),
    database(env)
      .update(releases)
      .set({ ...checked, checkedAudit: LAST_AUDIT })
      .where(eq(releases.id, id)),
    ...(isUndo && state === "scheduled" ? publication({ ...release, ...checked }, author, now) : [noteNextChange()]),
    ...(isUndo && state === "submitted" ? [logEvent([id], { kind: "submit", author, at: now })] : []),
  ];
  const isNews = (isBlocked && !release.isBlocked) || (isSetBack && !isUndo);
  const mails = [
    ...(isNews && !(release.isAutomatic && state === "open")
      ? await tellAuthors(context, release, "releaseBlocked")
      : []),
    ...(isSetBack && state === "submitted" ? await askApprovers(context, [release], missing) : []),
  ];
  await (mails.length > 0 ? storeAndSend(context, [...statements, ...mails]) : atomically(env, statements));
  if (isUndo) context.content.written();
}

/** How many steps an invocation may still take. */
interface Budget {
  steps: number;
}

async function check(context: AppContext, release: Release, budget: Budget): Promise<void> {
  const { env } = context;
  for (let step; budget.steps > 0 && (step = await nextStep(env, release.id)).length > 0; budget.steps--)
    await checkStep(context, release, step);
  if (budget.steps === 0) return;

  const [claimed] = await rowsOf<{ checkState: string }>(
    env,
    sql`update releases set check_state = iif(check_state = 'due', ${randomId()}, check_state) where id = ${release.id} returning check_state as checkState`,
  );
  if (claimed && claimed.checkState !== "done") await conclude(context, { ...release, ...claimed });
}

/** Makes a finished check due again if what has happened since could not unsettle it by itself. Tells whether it did. */
async function reopenCheck(env: Env, release: Release): Promise<boolean> {
  // What blocks a release can go without a publication, as when a draft gives up a picture.
  const isDue = release.isBlocked || (mayRevealMore(release) && (await revealsMore(env, release, release.required)));
  if (isDue)
    await atomically(env, [
      sql`update release_changes set check_state = 'due' where release_id = ${release.id} and waits and ${IS_FAULTY}`,
      recheckReleases(sql`id = ${release.id}`),
      noteNextChange(),
    ]);
  return isDue;
}

export interface CheckedRelease extends Release {
  /** False while a large release's check has steps to go. */
  isChecked: boolean;
  signOff: SignOff;
}

const MAX_TRIES = 5;

/** A release, checked against what is published now. A follow-up is checked once what it follows has ended. */
export async function checkedRelease(
  { env, waitUntil }: Pick<AppContext, "env" | "waitUntil">,
  id: string,
  budget: Budget = { steps: STEPS_AN_INVOCATION },
): Promise<CheckedRelease> {
  for (let tries = 0; ; tries++) {
    const signOff = await readSignOff(env);
    const release = found(await findRelease(env, id));
    const isChecked =
      !isWaiting(release) ||
      release.follows !== null ||
      (release.checkState === "done" && (tries > 0 || !(await reopenCheck(env, release))));
    if (isChecked || tries === MAX_TRIES || budget.steps === 0) return { ...release, isChecked, signOff };

    const context = { ...systemContext(env, waitUntil, release.createdBy), locale: release.locale, release: id };
    await check(context, release, budget).catch((error: Error) => isConflict(error) || Promise.reject(error));
  }
}

const RELEASES_AN_INVOCATION = 8;

/** Checks the releases that a publication or an edit has unsettled, those with the earliest time first. Cron goes on with the rest. */
export async function checkDueReleases(context: Pick<AppContext, "env" | "waitUntil">): Promise<void> {
  const due = await rowsOf<{ id: string }>(
    context.env,
    sql`select id from releases where ${TO_BE_CHECKED} order by state <> 'scheduled', publish_at nulls last limit ${RELEASES_AN_INVOCATION}`,
  );
  const budget = { steps: STEPS_AN_INVOCATION };
  for (const { id } of due) if (budget.steps > 0) await checkedRelease(context, id, budget);
}

export function checkSoon(context: AppContext): void {
  context.waitUntil(checkDueReleases(context).catch((error: unknown) => logFailure("checking releases", error)));
}
