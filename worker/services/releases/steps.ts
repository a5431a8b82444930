import { eq, sql } from "drizzle-orm";
import { type ItemKey, TYPE_NAMES, contentType, defaultsOf, keyOf } from "#domain/content-types/index.ts";
import { AppError, found } from "#domain/errors.ts";
import { type Market, MARKETS } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { askedMarkets, isDue, isWaiting, type ReleaseState, type ReleaseStep } from "#domain/releases/release.ts";
import { retrying } from "#domain/retry.ts";
import { validate } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { pruneDerived } from "#worker/platform/content/derived-rows.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { loadItems } from "#worker/platform/content/loaded.ts";
import { publication } from "#worker/platform/content/publication.ts";
import {
  type Release,
  closeReleases,
  findRelease,
  insertReleases,
  keysIn,
  logEvent,
  refreshHeads,
  requireUnchanged,
} from "#worker/platform/content/releases.ts";
import { requireSameSignOff } from "#worker/platform/content/sign-off.ts";
import { noteNextChange } from "#worker/platform/content/stamps.ts";
import {
  atomically,
  countUpTo,
  database,
  isCollision,
  jsonList,
  requireThat,
  rowsOf,
  type Statement,
} from "#worker/platform/database.ts";
import { releaseChanges, releases } from "#worker/platform/schema/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { writeAll } from "../content/write.ts";
import { type AppContext, authorOf } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import {
  approvalNote,
  approvalsOf,
  approvedFor,
  askApprovers,
  isAsked,
  marketsToApprove,
  newApproval,
  requireSameApprovals,
  tellAuthors,
} from "./approvals.ts";
import { type CheckedRelease, checkedRelease, checkSoon } from "./check.ts";
import { eventBy, notDue, noteInput, ownedRelease, requireSay } from "./editing.ts";

// A release's way from being made to being published. Each step holds only for the state and edition that it saw.

/** What a person gives with a step. `edition` is the one that their screen showed. */
export interface StepInput {
  edition?: number | undefined;
  note?: string | undefined;
  /** For an approval. */
  capacity?: string | undefined;
  reviewOn?: string | undefined;
}

function requireDue(release: Release, step: ReleaseStep, { edition = release.edition }: StepInput): void {
  if (!isDue(step, release.state)) throw notDue();
  if (edition !== release.edition) throw notDue("errors.releaseChanged");
  if (step === "submit" || step === "publish") {
    if (release.follows) throw notDue("errors.followsRelease");
    if (release.withdrawAt) throw notDue("errors.publishFromForm");
  }
}

async function requireSound({ env }: AppContext, release: CheckedRelease): Promise<void> {
  if (!release.isChecked) throw new AppError("unavailable", "errors.releaseBeingChecked", { retryAfterSeconds: 1 });
  if (release.isBlocked) throw notDue("errors.releaseBlocked");
  if ((await countUpTo(env, sql`select 1 from ${keysIn(release.id)}`, 1)) === 0) throw notDue("errors.releaseEmpty");
}

function moveTo({ env }: AppContext, release: Release, state: ReleaseState, more: Partial<Release> = {}): Statement[] {
  const move = database(env)
    .update(releases)
    .set({ state, changedAt: Date.now(), readyAt: null, ...more })
    .where(eq(releases.id, release.id));
  return [requireUnchanged(release), move, noteNextChange()];
}

async function submit(context: AppContext, id: string, input: StepInput): Promise<void> {
  requirePermission(context.viewer, "releases:write");
  const release = await checkedRelease(context, id);
  requireDue(release, "submit", input);
  await requireSound(context, release);
  await storeAndSend(context, [
    ...moveTo(context, release, "submitted"),
    sql`update releases set checked_audit = (select max(number) from audit) where id = ${id} and approvals = '[]'`,
    logEvent([id], { ...eventBy(context), kind: "submit" }),
    ...(await askApprovers(context, [release], askedMarkets(release))),
  ]);
}

/** The release, and the markets that the viewer answers for in it. */
async function forApprover(context: AppContext, id: string): Promise<[CheckedRelease, Market[]]> {
  requirePermission(context.viewer, "releases:approve");
  const release = await checkedRelease(context, id);
  const markets = marketsToApprove(context.viewer, release, release.markets.length > 0 ? release.markets : MARKETS);
  if (markets.length === 0) throw new AppError("forbidden", "errors.mayNotApprove");
  return [release, markets.filter((market) => release.markets.includes(market))];
}

async function approve(context: AppContext, id: string, input: StepInput): Promise<void> {
  const [release, markets] = await forApprover(context, id);
  requireDue(release, "approve", input);
  await requireSound(context, release);
  const of = await approvalsOf(context.env, release.approvals);
  const asking = markets.filter((market) => isAsked(of(market), authorOf(context)));
  const { approval, completed, notes } = newApproval(context, id, asking, of, input);
  const isComplete = release.required.every((market) => of(market).missing.length === 0 || completed.includes(market));
  if (!isComplete && asking.length === 0) throw notDue();
  await storeAndSend(context, [
    requireSameApprovals(release),
    ...moveTo(context, release, isComplete ? "approved" : "submitted", { approvals: [...release.approvals, approval] }),
    ...notes,
    logEvent([id], { ...approval, kind: "approve", note: approvalNote(approval, input.note) }),
    ...(isComplete ? await tellAuthors(context, release, "releaseApproved") : []),
  ]);
}

/** A rejection voids all approvals. */
async function reject(context: AppContext, id: string, input: StepInput): Promise<void> {
  const [release] = await forApprover(context, id);
  requireDue(release, "reject", input);
  const note = input.note?.trim() ?? "";
  await storeAndSend(context, [
    ...moveTo(context, release, "rejected", { edition: release.edition + 1, approvals: [] }),
    logEvent([id], { ...eventBy(context), kind: "reject", note }),
    ...(await tellAuthors(context, release, "releaseRejected", note)),
  ]);
}

async function publish(context: AppContext, id: string, input: StepInput): Promise<void> {
  await requireSay(context, id);
  const release = await checkedRelease(context, id);
  requireDue(release, "publish", input);
  await requireSound(context, release);
  const approved = await approvedFor(context.env, release);
  const missing = release.required.filter((market) => !approved.includes(market));
  if (missing.length > 0) throw notDue(msg("errors.approvalMissing", { markets: missing.join(", ") }));

  const { author, at } = eventBy(context);
  const scheduling = () => [
    ...moveTo(context, release, "scheduled", { publishedBy: author, readyAt: at }),
    logEvent([id], { author, at, kind: "schedule" }),
  ];
  await atomically(context.env, [
    requireSameSignOff(release.signOff),
    requireThat("errors.releaseBeingChecked", sql`(select check_state = 'done' from releases where id = ${id})`),
    ...((release.publishAt ?? 0) > at ? scheduling() : publication(release, author, at)),
  ]);
  context.content.written();
  checkSoon(context);
}

export function discarding(ids: string[], context: AppContext): Statement[] {
  const keys = sql`(select type, id from release_changes where release_id in ${jsonList(ids)})`;
  return [
    ...closeReleases(jsonList(ids), "discarded", Date.now()),
    logEvent(ids, { ...eventBy(context), kind: "discard" }),
    refreshHeads(keys),
    ...pruneDerived(keys),
    noteNextChange(),
  ];
}

async function discard(context: AppContext, id: string, input: StepInput): Promise<void> {
  const release = await ownedRelease(context, id);
  requireDue(release, "discard", input);
  await atomically(context.env, [requireUnchanged(release), ...discarding([id], context)]);
}

/**
 * Makes a release of the inverse changes, and takes it as far as a plain save would go. What has been changed since
 * stays. Where that conflicts, the new release is left open for somebody to decide.
 */
async function undo(context: AppContext, undoes: string, input: StepInput): Promise<string> {
  await requireSay(context, undoes);
  const undone = found(await findRelease(context.env, undoes));
  requireDue(undone, "undo", input);
  if (
    (await countUpTo(context.env, sql`select 1 from releases where undoes = ${undoes} and state <> 'discarded'`, 1)) > 0
  )
    throw notDue("errors.undoneAlready");

  const { author, at } = eventBy(context);
  const id = randomId();
  // A setting cannot be withdrawn. Before its first save it had its defaults.
  const isFirstSetting = sql`previous is null and change.type in ${jsonList(TYPE_NAMES.filter((type) => contentType(type).fixed))}`;
  const name = translatorFor(context.locale)("releases.undoOf", { name: undone.name });
  await atomically(context.env, [
    ...insertReleases([
      { id, name, undoes, state: "open", publishAt: null, locale: context.locale, createdBy: author, changedAt: at },
    ]),
    sql`update releases set authors = ${JSON.stringify({ [author]: true })} where id = ${id}`,
    // What comes back was public before, so the wording check has had its reason. It starts from the revision that took it away.
    sql`insert into release_changes (release_id, type, id, action, base, revision, reason)
      select ${id}, items.type, items.id, iif(previous is null, 'withdraw', 'publish'), coalesce(revision, iif(published is null, removed, previous)), previous, ${name}
      from release_changes as change ${itemOf("change")} where release_id = ${undoes} and previous is not revision and not (${isFirstSetting})`,
  ]);
  const settings = await rowsOf<ItemKey & { revision: number }>(
    context.env,
    sql`select type, id, revision from release_changes as change where release_id = ${undoes} and ${isFirstSetting}`,
  );
  await writeAll(
    { ...context, release: id },
    settings.map((key) => ({ ...key, action: "publish", data: defaultsOf(key.type, key.id), reason: name })),
  );

  // Scheduled without a time, it is published as soon as its check has ended. Cron finishes what this request cannot.
  await atomically(context.env, [
    sql`update releases set state = 'scheduled', published_by = ${author}, check_state = 'due' where id = ${id} and state = 'open'`,
  ]);
  const release = await checkedRelease(context, id);
  if (release.isBlocked) throw notDue(msg("errors.undoBlocked", { name }));
  if (isWaiting(release)) context.receipt.waiting = release;
  else {
    context.content.written();
    checkSoon(context);
  }
  return id;
}

const STEPS = { submit, approve, reject, publish, discard, undo };

/** Takes a step, and tells the release that it leads to. One that another came before is judged again. */
export async function takeStep(
  context: AppContext,
  id: string,
  step: ReleaseStep,
  input: StepInput = {},
): Promise<string> {
  if (input.note) validate(noteInput, input);
  return await retrying(isCollision, async () => (await STEPS[step](context, id, input)) ?? id);
}

/** Moves a follow-up's changes into the release that it follows, which loses the approvals that they concern. Tells that release. */
export async function mergeFollowUp(context: AppContext, id: string, input: StepInput): Promise<string> {
  const { env } = context;
  const followUp = await ownedRelease(context, id);
  requireDue(followUp, "discard", input);
  const release = followUp.follows;
  if (!release) throw notDue();
  const held = await database(env).select().from(releaseChanges).where(eq(releaseChanges.release, id));
  const items = await loadItems(
    env,
    held.map(({ type, id: item }) => ({ type, id: item })),
    id,
  );
  const changes = held.map(({ type, id: item, action, revision, base, forkedFrom, reason }) => ({
    type,
    id: item,
    action,
    reason,
    ...(revision && {
      data: items.get(keyOf({ type, id: item }))?.revisions.get(revision)?.data,
      revision: forkedFrom ?? (base || undefined),
    }),
  }));
  await writeAll({ ...context, release, voidsApprovals: true }, changes);
  await atomically(env, [
    requireUnchanged(followUp),
    sql`update releases set authors = json_patch(authors, ${JSON.stringify(followUp.authors)}) where id = ${release}`,
    ...discarding([id], context),
  ]);
  return release;
}
