import { contentType, type TypeName } from "#domain/content-types/index.ts";
import type { Times } from "#domain/content/publication.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import type { Market } from "#domain/locales.ts";
import { type Message, msg, nested } from "#domain/messages.ts";
import { MAX_CHANGES, approvalsReliedOn, isHandedOn, marketsApproved } from "#domain/releases/release.ts";
import { retrying } from "#domain/retry.ts";
import { fromServers } from "#worker/module/loading.ts";
import { commitStatements } from "#worker/platform/content/commits.ts";
import { itemKeys } from "#worker/platform/content/items.ts";
import type { LoadedItem } from "#worker/platform/content/loaded.ts";
import { leavesChecks, recheckAfterEditing } from "#worker/platform/content/rechecks.ts";
import {
  closeEmptied,
  findRelease,
  findWaitingRelease,
  insertReleases,
  logEvent,
  storeEdited,
} from "#worker/platform/content/releases.ts";
import { requireSameSignOff } from "#worker/platform/content/sign-off.ts";
import { type Statement, atomically, isCollision } from "#worker/platform/database.ts";
import { type AppContext, authorOf } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { askApprovers, tellAuthors } from "../releases/approvals.ts";
import { checkSoon } from "../releases/check.ts";
import { followUpFor } from "../releases/follow-ups.ts";
import { approvalsNeeded } from "../releases/reach.ts";
import { type Author, directCommit, waitingCommit } from "./commit-of.ts";
import { type Group, Placement, groupsOf, movesWithdrawal } from "./placement.ts";
import { type Change, type Plan, isPublishing, timeOf, withBlocks } from "./plan.ts";
import { planChanges } from "./planning.ts";
import { entryStatements, removalStatements, requireRoom } from "./release-entries.ts";
import { namer, titleFor } from "./titles.ts";
import { changeIn, isPublic, ownVersions, scheduledTime, timedWithdrawal } from "./versions.ts";

function changesDraft(plan: Plan, before: LoadedItem): boolean {
  const { continues: version, change, revision, base } = plan;
  const movesTime = (name: keyof Times) => change[name] !== undefined && change[name] !== (version?.[name] ?? null);
  const movesTimes = (version ?? !isPublic(before)) && (movesTime("publishAt") || movesTime("withdrawAt"));
  if (before.binned || movesTimes) return true;
  return version
    ? revision !== version.revision || (before.published !== null && base !== version.base)
    : revision !== (before.published ?? before.head);
}

export function changesSomething(plan: Plan): boolean {
  const { before, release, change, revision, continues } = plan;
  const inRelease = changeIn(before, release);
  if (!before) return true;
  if (change.action === "draft") return changesDraft(plan, before);
  if (change.action === "restore") return before.binned;
  if (change.action === "bin") return !before.binned;
  if (change.action === "withdraw")
    return Boolean(
      before.published ??
      inRelease ??
      (release ? undefined : (timedWithdrawal(before) ?? ownVersions(before).find(isHandedOn))),
    );
  if (inRelease)
    return (
      revision !== inRelease.revision ||
      plan.base !== inRelease.base ||
      Boolean(change.reason && change.reason !== inRelease.reason)
    );
  if (movesWithdrawal(plan)) return true;
  if (!continues) return revision !== before.published;
  const waitsAlready = plan.staysWaiting || (timeOf(plan) !== null && timeOf(plan) === scheduledTime(continues));
  return revision !== continues.revision || !waitsAlready || continues.base < before.removed;
}

function requireNoProblems(context: AppContext, plans: readonly Plan[]): void {
  const problems = plans.flatMap((plan) =>
    Object.entries(plan.problems).map(([path, problem]): [string, Message] =>
      plans.length > 1 && path !== "reason"
        ? [`${plan.id}: ${path}`, msg("errors.ofItem", { title: titleFor(context, plan), problem: nested(problem) })]
        : [path, problem],
    ),
  );
  if (problems.length > 0) throw invalid(Object.fromEntries(problems));
  const conflicting = plans
    .flatMap(withBlocks)
    .find((plan) => plan.conflicts.length > 0 && isPublishing(plan) && !plan.release);
  if (conflicting)
    throw new AppError("conflict", msg("errors.draftConflicts", { title: titleFor(context, conflicting) }));
}

/** Whether a plan would show or hide something by itself, now or at its time, in a way that sign-off covers. */
function isPublicChange({ type, before, release, revision, change: { action, origin } }: Plan): boolean {
  const { urgent, uploaded } = contentType(type);
  if (release || urgent || origin === "shop" || origin === "deployment" || (uploaded && !before)) return false;
  return action === "publish" ? revision !== before?.published : action !== "draft" && action !== "restore";
}

/** For each plan, the markets whose approval it needs. What is written together waits together. */
async function requiredApprovals({ env }: AppContext, plans: readonly Plan[]): Promise<(plan: Plan) => Market[]> {
  const drafts = plans.filter(({ change }) => change.action === "draft");
  const [later, now] = [true, false].map((isTimed) =>
    plans.filter((plan) => isPublicChange(plan) && Boolean(timeOf(plan)) === isTimed),
  );
  const needed = {
    later: await approvalsNeeded(env, later ?? [], drafts),
    now: await approvalsNeeded(env, now ?? [], drafts),
  };
  return (plan) => (isPublicChange(plan) ? needed[timeOf(plan) ? "later" : "now"] : []);
}

async function place(context: AppContext, groups: readonly Group[]): Promise<Placement> {
  const { env, release } = context;
  const {
    named = [],
    drafts = [],
    others = [],
  } = Object.groupBy(groups, ({ lead }) =>
    lead.release ? "named" : lead.change.action === "draft" ? "drafts" : "others",
  );
  const required = await requiredApprovals(
    context,
    [...drafts, ...others].flatMap(({ plans }) => plans),
  );
  const mustWait = ({ lead, plans }: Group) =>
    lead.staysWaiting ||
    (timeOf(lead) !== null && lead.revision !== lead.before?.published) ||
    plans.some((plan) => required(plan).length > 0);
  const { waiting = [], live = [] } = Object.groupBy(others, (group) => (mustWait(group) ? "waiting" : "live"));

  const placement = new Placement(
    context,
    await namer(
      context,
      [...drafts, ...waiting, ...live.filter(({ lead }) => lead.change.withdrawAt)].map(({ lead }) => lead),
    ),
  );
  if (release && named.length > 0) placement.intoNamedRelease(await findWaitingRelease(env, release), named);
  for (const group of drafts) placement.intoDraft(group);
  for (const group of live) placement.goLive(group);
  placement.intoWaiting(waiting, required);
  for (const { lead } of others) placement.settleTimes(lead);
  return placement;
}

function releaseStatements(
  { created, edited, entries, removed, asked }: Placement,
  { changedBy, changedAt }: Author,
): Statement[] {
  const ids = [...edited.keys()];
  const changed = [...entries.map(({ plan }) => plan), ...removed];
  const mayBeEmpty = removed.length > 0 || entries.some(({ plan }) => plan.revision === plan.before?.published);
  return [
    ...storeEdited([...edited.values()], changedAt),
    ...insertReleases(created),
    ...removalStatements(removed),
    ...entryStatements(entries, changedBy),
    ...(ids.length > 0 ? [recheckAfterEditing(itemKeys(changed), ids)] : []),
    ...(asked.size > 0 ? [logEvent([...asked.keys()], { kind: "submit", author: changedBy, at: changedAt })] : []),
    ...(mayBeEmpty ? closeEmptied([...ids, ...created.map(({ id }) => id)], changedAt) : []),
  ];
}

/** Asks for the approvals that are now needed, and tells the authors of a release that has lost one. */
async function mailsAbout(context: AppContext, { asked, edited, waiting, entries }: Placement): Promise<Statement[]> {
  const authors = { [authorOf(context)]: true } as const;
  const submitted = waiting.filter(({ id }) => asked.has(id)).map((one) => ({ ...one, authors }));
  const filled = new Set(entries.map(({ release }) => release));
  const setBack = [...edited.values()].filter(
    ({ seen, approvals }) =>
      filled.has(seen.id) && approvalsReliedOn(seen).some((market) => !marketsApproved(approvals).includes(market)),
  );
  const told = await Promise.all(
    setBack.map(async ({ seen }) =>
      tellAuthors(context, found(await findRelease(context.env, seen.id)), "approvalVoided"),
    ),
  );
  return [...(await askApprovers(context, submitted, [...asked.values()].flat())), ...told.flat()];
}

async function store(context: AppContext, plans: readonly Plan[], placement: Placement): Promise<void> {
  const { env } = context;
  const author = { changedBy: authorOf(context), changedAt: Date.now() };
  const entered = placement.entries.filter(({ withdraws }) => !withdraws);
  const waiting = new Set(entered.map(({ plan }) => plan));
  const commits = plans.map((plan) =>
    waiting.has(plan) && plan.change.action !== "draft"
      ? waitingCommit(plan, timeOf(plan) ? "schedule" : "add to release", author)
      : directCommit(plan, author),
  );
  const large = [...Map.groupBy(entered, ({ release }) => release)].filter(
    ([id, held]) => id === context.release || held.length > MAX_CHANGES,
  );
  const room = await Promise.all(
    large.map(([id, held]) =>
      requireRoom(
        env,
        id,
        held.map(({ plan }) => plan),
      ),
    ),
  );
  const mails = [
    ...(await mailsAbout(context, placement)),
    ...(await Promise.all((await fromServers("alongsideWrite")).map((add) => add(context, plans)))).flat(),
  ];

  const statements = [
    ...(plans.some(isPublicChange) ? [requireSameSignOff(found(plans[0]).signOff)] : []),
    ...commitStatements(commits, releaseStatements(placement, author)),
    ...room,
    ...mails,
  ];
  const results = await (mails.length > 0 ? storeAndSend(context, statements) : atomically(env, statements));
  context.content.written();

  // An import fills its release in many writes, and has it checked at its end.
  const handsOn = placement.entries.some(({ plan }) => plan.change.action !== "draft");
  if (plans[0]?.change.origin !== "import" && (handsOn || leavesChecks(results ?? []))) checkSoon(context);
}

/** Writes all of the plans, or none if any has a problem. Each takes effect, or waits in a release. */
export async function commitPlans(context: AppContext, all: readonly Plan[]): Promise<void> {
  requireNoProblems(context, all);
  const groups = groupsOf(all.filter(changesSomething));
  if (groups.length === 0) return;

  const placement = await place(context, groups);
  const { diverted, waiting, entries } = placement;
  // A version that waits already, and is not changed, has no entry.
  const skipped = new Set([...diverted.values()].flat());
  const entered = new Set(entries.map(({ plan }) => plan));
  const unchanged = new Set(waiting.map(({ id }) => id).filter((id) => !placement.edited.has(id)));
  const stored = groups
    .filter(({ lead }) => !skipped.has(lead) && (entered.has(lead) || !unchanged.has(lead.continues?.id ?? "")))
    .flatMap(({ plans }) => plans);
  if (stored.length > 0) await store(context, stored, placement);

  const held = waiting.find(({ state }) => state === "submitted") ?? waiting[0];
  if (held) context.receipt.waiting = held;
  for (const [release, plans] of diverted) {
    const followUp = await followUpFor(context, release, plans);
    const changes = plans.map(({ change }) => ({ ...change, publishAt: undefined, withdrawAt: undefined }));
    await writeAll({ ...context, release: followUp.id }, changes);
    context.receipt.waiting = followUp;
  }
}

/** Of several who save one item at once, one wins each round. */
const MAX_TRIES = 16;

/** The one write path. All changes are stored or none, and no caller has anything to invalidate. */
export async function writeAll<Name extends TypeName>(
  context: AppContext,
  changes: readonly Change<Name>[],
): Promise<Plan<Name>[]> {
  // If someone else writes between the planning and the batch, planning again merges with that.
  return retrying(
    isCollision,
    async () => {
      const plans = await planChanges(context, changes);
      await commitPlans(context, plans);
      return plans;
    },
    changes.length > 100 ? undefined : MAX_TRIES,
  );
}

/** Writes one change, and tells what was stored. */
export async function write<Name extends TypeName>(context: AppContext, change: Change<Name>): Promise<Plan<Name>> {
  return found((await writeAll(context, [change]))[0]);
}
