import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import { contentType, defaultsOf, type ItemKey, TYPE_NAMES } from "#domain/content-types/index.ts";
import type { Times } from "#domain/content/publication.ts";
import { AppError, found } from "#domain/errors.ts";
import { type Market, MARKETS } from "#domain/locales.ts";
import { type Message, msg } from "#domain/messages.ts";
import { can, forbidden, requirePermission } from "#domain/permissions.ts";
import { askedMarkets, isDue, isWaiting, type ReleaseState, type ReleaseStep } from "#domain/releases/release.ts";
import { orElse, validate } from "#domain/validation.ts";
import { translatorFor } from "#messages/index.ts";
import { pruneDerived } from "#worker/platform/content/derived-rows.ts";
import { itemKeys, itemOf } from "#worker/platform/content/items.ts";
import {
  closeReleases,
  findRelease,
  insertReleases,
  keysIn,
  logEvent,
  noteEdited,
  publication,
  type Release,
  requireUnchanged,
} from "#worker/platform/content/releases.ts";
import { requireSameSignOff } from "#worker/platform/content/sign-off.ts";
import { noteNextChange } from "#worker/platform/content/version.ts";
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
import type { Env } from "#worker/platform/env.ts";
import { releases } from "#worker/platform/schema/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { authorise, mayWrite } from "../content/planning.ts";
import { writeAll } from "../content/write.ts";
import { type AppContext, authorOf } from "../context.ts";
import { storeAndSend } from "../mail/compose.ts";
import { approvedFor, askApprovers, marketsToApprove, tellAuthors } from "./approvals.ts";
import { type CheckedRelease, checkedRelease, checkSoon } from "./check.ts";

// A release's way from being made to being published. Each step holds only for the state and edition that it saw.

const releaseInput = z.object({
  name: z.string().trim().min(1).max(200),
  publishAt: z
    .int()
    .nullable()
    .refine((time) => time === null || time > Date.now(), orElse("errors.timeHasPassed")),
});
type ReleaseInput = z.input<typeof releaseInput>;

const noteInput = z.object({ note: z.string().trim().min(1).max(5000) });

const notDue = (reason: Message = "errors.stepNotDue") => new AppError("conflict", reason);

export async function create(context: AppContext, input: ReleaseInput): Promise<string> {
  requirePermission(context.viewer, "releases:write");
  const [id, createdBy] = [randomId(), authorOf(context)];
  const release = { ...validate(releaseInput, input), id, createdBy, locale: context.locale, changedAt: Date.now() };
  await atomically(context.env, insertReleases([{ ...release, state: "open" }]));
  return id;
}

/** A new time is a change like any other, and voids the approvals. A new name does not. */
export async function update(
  context: AppContext,
  id: string,
  { name, publishAt }: Pick<ReleaseInput, "name"> & Times,
): Promise<void> {
  const { env } = context;
  const release = await ownedRelease(context, id);
  const isMoved = publishAt !== undefined && publishAt !== release.publishAt;
  const valid = validate(releaseInput, { name, publishAt: isMoved ? publishAt : null });
  const rename = database(env).update(releases).set({ name: valid.name }).where(eq(releases.id, id));
  // Without a time nothing is scheduled, and clearing one publishes nothing.
  const move = sql`update releases set publish_at = ${valid.publishAt}, state = iif(${valid.publishAt} is null, 'open', state) where id = ${id}`;
  await atomically(env, [
    requireUnchanged(release),
    rename,
    ...(isMoved ? [...noteEdited(id, Date.now()), move, noteNextChange()] : []),
  ]);
  if (isMoved) await checkedRelease(context, id);
}

const keysOfRelease = (env: Env, id: string) => rowsOf<ItemKey>(env, sql`select * from ${keysIn(id)}`);

/** Publishing, discarding and undoing are for those who could make each of the changes themselves. */
export async function mayDecide({ env, viewer }: AppContext, id: string): Promise<boolean> {
  return can(viewer, "releases:write") && (await keysOfRelease(env, id)).every((key) => mayWrite(viewer, key));
}

async function requireSay(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "releases:write");
  if (!(await mayDecide(context, id))) throw forbidden();
}

async function ownedRelease(context: AppContext, id: string): Promise<Release> {
  await requireSay(context, id);
  const release = found(await findRelease(context.env, id));
  if (!isWaiting(release)) throw notDue("errors.releaseClosed");
  return release;
}

const eventBy = (context: AppContext) => ({ author: authorOf(context), at: Date.now() });

export async function comment(context: AppContext, id: string, note: string): Promise<void> {
  requirePermission(context.viewer, "releases:read");
  found(await findRelease(context.env, id));
  await atomically(context.env, [
    logEvent([id], { ...eventBy(context), ...validate(noteInput, { note }), kind: "comment" }),
  ]);
}

export async function removeChange(context: AppContext, id: string, key: ItemKey): Promise<void> {
  authorise(context.viewer, key);
  const change = sql`release_changes where release_id = ${id} and type = ${key.type} and id = ${key.id}`;
  await atomically(context.env, [
    requireThat(sql`exists (select 1 from ${change})`),
    ...noteEdited(id, Date.now()),
    // Taking a change out alters what is published, so whoever does it has had a hand in the release.
    sql`update releases set authors = json_patch(authors, ${JSON.stringify({ [authorOf(context)]: true })}) where id = ${id}`,
    sql`delete from ${change}`,
    ...pruneDerived(itemKeys([key])),
    noteNextChange(),
  ]);
  await checkedRelease(context, id);
}

/** What a person gives with a step. `edition` is the one that their screen showed. */
export interface StepInput {
  edition?: number | undefined;
  note?: string | undefined;
}

function requireDue(release: Release, step: ReleaseStep, { edition = release.edition }: StepInput): void {
  if (!isDue(step, release.state)) throw notDue();
  if (edition !== release.edition) throw notDue("errors.releaseChanged");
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
  // Two who approve at once would each think that the other is still missing, so the second must find this count changed.
  const approvals = sql`select 1 from release_events where release_id = ${id} and kind = 'approve'`;
  const count = await countUpTo(context.env, approvals, Number.MAX_SAFE_INTEGER);
  const before = await approvedFor(context.env, release);
  const isComplete = release.required.every((market) => before.includes(market) || markets.includes(market));
  if (!isComplete && markets.every((market) => before.includes(market))) throw notDue();

  await storeAndSend(context, [
    requireThat(sql`(select count(*) from (${approvals})) = ${count}`),
    ...moveTo(context, release, isComplete ? "approved" : "submitted"),
    logEvent([id], { ...eventBy(context), kind: "approve", markets, note: input.note?.trim() ?? "" }),
    ...(isComplete ? await tellAuthors(context, release, "releaseApproved") : []),
  ]);
}

/** A rejection starts a new edition, so that approvals from before it count no more. */
async function reject(context: AppContext, id: string, input: StepInput): Promise<void> {
  const [release] = await forApprover(context, id);
  requireDue(release, "reject", input);
  const note = input.note?.trim() ?? "";
  await storeAndSend(context, [
    ...moveTo(context, release, "rejected", { edition: release.edition + 1 }),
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
    requireThat(sql`(select checked_version is not null from releases where id = ${id})`),
    ...((release.publishAt ?? 0) > at ? scheduling() : publication(release, author, at)),
  ]);
  context.content.written();
  checkSoon(context);
}

export const discarding = (ids: string[], context: AppContext): Statement[] => [
  ...closeReleases(ids, "discarded", Date.now()),
  logEvent(ids, { ...eventBy(context), kind: "discard" }),
  ...pruneDerived(sql`(select type, id from release_changes where release_id in ${jsonList(ids)})`),
  noteNextChange(),
];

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

  const release = await checkedRelease(context, id);
  if (release.isBlocked) throw notDue(msg("errors.undoBlocked", { name }));
  if (release.isChecked) await (release.required.length > 0 ? submit : publish)(context, id, {});
  const now = found(await findRelease(context.env, id));
  if (isWaiting(now)) context.receipt.waiting = now;
  return id;
}

const STEPS = { submit, approve, reject, publish, discard, undo };

const MAX_TRIES = 3;

/** Takes a step, and tells the release that it leads to. One that another came before is judged again. */
export async function takeStep(
  context: AppContext,
  id: string,
  step: ReleaseStep,
  input: StepInput = {},
): Promise<string> {
  if (input.note) validate(noteInput, input);
  for (let tries = 1; ; tries++) {
    try {
      return (await STEPS[step](context, id, input)) ?? id;
    } catch (error) {
      if (!isCollision(error) || tries === MAX_TRIES) throw error;
    }
  }
}
