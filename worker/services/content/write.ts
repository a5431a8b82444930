import { contentType, type TypeName } from "#domain/content-types/index.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import type { Market } from "#domain/locales.ts";
import { type Message, msg, nested } from "#domain/messages.ts";
import { isSame } from "#domain/releases/merge.ts";
import { retrying } from "#domain/retry.ts";
import { fromServers } from "#worker/module/loading.ts";
import { commitStatements } from "#worker/platform/content/commits.ts";
import {
  closeReleases,
  hasUnsettled,
  insertReleases,
  logEvent,
  noteEdited,
} from "#worker/platform/content/releases.ts";
import { requireSameSignOff } from "#worker/platform/content/sign-off.ts";
import { atomically, isCollision } from "#worker/platform/database.ts";
import { type AppContext, authorOf } from "../context.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { askApprovers } from "../releases/approvals.ts";
import { checkSoon } from "../releases/check.ts";
import { approvalsNeeded } from "../releases/reach.ts";
import { directCommit, timesOf, waitingCommit } from "./commit-of.ts";
import { type Change, isPublishing, type Plan } from "./plan.ts";
import { planChanges } from "./planning.ts";
import { changeIn } from "./reconcile.ts";
import { titleFor } from "./titles.ts";
import {
  type Entry,
  entryStatements,
  movesWithdrawal,
  ownRelease,
  ownReleases,
  requireRoom,
  supersededBy,
  timeOf,
} from "./waiting.ts";

export function changesSomething(plan: Plan): boolean {
  const { before, release, change, revision } = plan;
  const inRelease = changeIn(before, release);
  if (!before) return true;
  if (change.action === "draft")
    return revision !== before.head || before.binned || !isSame(timesOf(change), before.draftTimes);
  if (change.action === "restore") return before.binned;
  if (change.action === "bin") return !before.binned;
  if (change.action === "withdraw") return Boolean(before.published ?? inRelease ?? supersededBy(plan)[0]);
  if (inRelease)
    return (
      revision !== inRelease.revision ||
      plan.base !== inRelease.base ||
      Boolean(change.reason && change.reason !== inRelease.reason)
    );

  const own = release ? undefined : ownRelease(before, "publish");
  const isWaitingAlready = own?.revision === revision && own.publishAt !== null && own.publishAt === timeOf(plan);
  return (revision !== before.published && !isWaitingAlready) || plan.takesDraft || movesWithdrawal(plan);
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
  const conflicting = plans.find((plan) => plan.conflicts.length > 0 && isPublishing(plan) && !plan.release);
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

/** Writes all of the plans, or none if any has a problem. Each takes effect, or waits for its release, its time or approval. */
export async function commitPlans(context: AppContext, all: readonly Plan[]): Promise<void> {
  requireNoProblems(context, all);
  const { env, release } = context;
  const plans = all.filter(changesSomething);
  const [first] = plans;
  if (!first) return;

  const author = { changedBy: authorOf(context), changedAt: Date.now() };
  const own = ownReleases(
    context,
    plans.filter((plan) => !plan.release),
    await requiredApprovals(context, plans),
  );
  const gathered = plans.flatMap((plan) => (plan.release ? [{ release: plan.release, plan }] : []));
  const entries: Entry[] = [...gathered, ...own.entries];
  const waiting = new Set(entries.filter(({ withdraws }) => !withdraws).map(({ plan }) => plan));
  const commits = plans.map((plan) =>
    waiting.has(plan)
      ? waitingCommit(plan, timeOf(plan) ? "schedule" : "add to release", author)
      : directCommit(plan, author),
  );

  const submitted = own.releases.filter(({ state }) => state === "submitted");
  const filled = release && gathered.length > 0 ? release : submitted.find(({ publishAt }) => !publishAt)?.id;
  const room = filled ? [await requireRoom(env, filled, [...waiting])] : [];
  const asked = submitted.map((one) => ({ ...one, authors: { [author.changedBy]: true as const } }));
  const mails = [
    ...(await askApprovers(
      context,
      asked,
      submitted.flatMap(({ required = [] }) => required),
    )),
    ...(await Promise.all((await fromServers("alongsideWrite")).map((add) => add(context, plans)))).flat(),
  ];
  const superseded = plans.flatMap(supersededBy);
  const statements = [
    ...(plans.some(isPublicChange) ? [requireSameSignOff(first.signOff)] : []),
    ...(release && gathered.length > 0 ? noteEdited(release, author.changedAt) : []),
    ...commitStatements(commits, [
      ...closeReleases(superseded, "discarded", author.changedAt),
      ...insertReleases(own.releases),
      ...entryStatements(entries, author.changedBy),
      ...(submitted.length > 0
        ? [
            logEvent(
              submitted.map(({ id }) => id),
              { kind: "submit", author: author.changedBy, at: author.changedAt },
            ),
          ]
        : []),
    ]),
    ...room,
    ...mails,
  ];
  const results = await (mails.length > 0 ? storeAndSend(context, statements) : atomically(env, statements));

  context.content.written();
  const [held = own.releases[0]] = submitted;
  if (held && (submitted.length > 0 || waiting.size > 0)) context.receipt.waiting = held;
  // An import fills its release in many writes, and checking it after each would take time that grows with the square.
  if (first.change.origin !== "import" && (entries.length > 0 || hasUnsettled(results ?? []))) checkSoon(context);
}

/** The one write path. All changes are stored or none, and no caller has anything to invalidate. */
export async function writeAll<Name extends TypeName>(
  context: AppContext,
  changes: readonly Change<Name>[],
): Promise<Plan<Name>[]> {
  // If someone else writes between the planning and the batch, planning again merges with that.
  return retrying(isCollision, async () => {
    const plans = await planChanges(context, changes);
    await commitPlans(context, plans);
    return plans;
  });
}

/** Writes one change, and tells what was stored. */
export async function write<Name extends TypeName>(context: AppContext, change: Change<Name>): Promise<Plan<Name>> {
  return found((await writeAll(context, [change]))[0]);
}
