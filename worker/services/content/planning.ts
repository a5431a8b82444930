import { getOrInsert, isOneOf } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { AppError, found } from "#domain/errors.ts";
import { can, editableLocales, forbidden, requirePermission, type Viewer } from "#domain/permissions.ts";
import { isHandedOn } from "#domain/releases/release.ts";
import { differsOnlyIn } from "#domain/translation/changes.ts";
import { isTranslatedAsItem } from "#domain/translation/fields.ts";
import { fromServers } from "#worker/module/loading.ts";
import { readSignOff } from "#worker/platform/content/current.ts";
import { type WaitingChange, loadItems } from "#worker/platform/content/loaded.ts";
import { findWaitingRelease } from "#worker/platform/content/releases.ts";
import type { AppContext } from "../context.ts";
import { readBorrowed } from "./borrowed.ts";
import { checkApprovers } from "./checks/approvers.ts";
import { checkClaims } from "./checks/claims.ts";
import { checkDeclared } from "./checks/declared.ts";
import { checkLimits } from "./checks/limits.ts";
import { checkOpenLinks } from "./checks/links.ts";
import { checkReferences } from "./checks/references.ts";
import { checkUnused } from "./checks/uses.ts";
import { blocksTakenAlong, pagesOfBlocks } from "./page-versions.ts";
import { type Change, type Plan, hasProblems, planChange, withBlocks } from "./plan.ts";
import { startOf } from "./reconcile.ts";
import { FROM_PUBLISHED, changeIn, firstAppearance, isPublic, ownVersions, versionToEdit } from "./versions.ts";

export function mayWrite(viewer: Viewer, { type, id }: ItemKey): boolean {
  const { writers, ...declaration } = contentType(type);
  return can(viewer, writers) && (!declaration.localeOf || isOneOf(editableLocales(viewer), declaration.localeOf(id)));
}

export function authorise(viewer: Viewer, key: ItemKey): void {
  requirePermission(viewer, contentType(key.type).writers);
  if (!mayWrite(viewer, key)) throw forbidden();
}

/** Reviewers may change such an item too, but only as `requireMereTranslation` allows. */
export const mayTranslate = (viewer: Viewer, type: TypeName): boolean =>
  can(viewer, "texts:write") && isTranslatedAsItem(type);

/** A reviewer changes their own locales' texts, where and when the item shows anyway. They publish nobody's draft. */
function requireMereTranslation(viewer: Viewer, plan: Plan): void {
  const { type, before, release, change, continues, data } = plan;
  const scheduled = release ? undefined : firstAppearance(before);
  const isShown = before && !before.binned && (isPublic(before) || changeIn(before, release)?.revision || scheduled);
  const keepsTimes = (change.publishAt ?? undefined) === (scheduled ?? undefined) && change.withdrawAt === undefined;
  if (!isShown || change.action !== "publish" || plan.staysWaiting || (continues && !scheduled) || !keepsTimes)
    throw forbidden();
  const start = startOf(before, release, FROM_PUBLISHED);
  const isWithdrawn = changeIn(before, release) && start.from !== "release";
  if (
    isWithdrawn ||
    start.otherwise ||
    (plan.isRevised && !differsOnlyIn(editableLocales(viewer), { type, data: start.data }, data))
  )
    throw forbidden();
}

// Rules that look beyond one item. Each adds to its plans' problems, with a fixed number of queries.
const CHECKS = [checkReferences, checkUnused, checkClaims, checkDeclared, checkLimits, checkApprovers, checkOpenLinks];

/** A draft of a version that is handed on leaves it so, and must then be fit to be published. */
function keepingState<Name extends TypeName>(
  change: Change<Name>,
  version: WaitingChange | undefined,
): Change<Name> | undefined {
  if (change.action !== "draft" || !version || !isHandedOn(version)) return undefined;
  // Whoever was shown another version must not change what has been handed on.
  if (change.from !== undefined && change.from !== version.id)
    throw new AppError("conflict", "errors.scheduledMeanwhile");
  if (change.publishAt !== undefined && change.publishAt !== version.publishAt) return undefined;
  return {
    ...change,
    action: "publish",
    from: version.id,
    publishAt: version.publishAt,
    withdrawAt: undefined,
  };
}

/** Plans each change by itself, and puts the blocks of a page with that page. */
async function planEach({ env, release, showsDrafts }: AppContext, changes: readonly Change[]): Promise<Plan[]> {
  const draftBlocks = changes.filter(({ type, action }) => action === "draft" && contentType(type).block);
  const pageOf = await pagesOfBlocks(env, draftBlocks, changes);
  // The first also publishes what is due, and brings the derived rows that the checks rely on up to date. If that
  // changes one of the items, the write collides and is planned again.
  const [signOff, stored] = await Promise.all([
    readSignOff(env),
    loadItems(env, [...changes, ...pageOf.values()], release),
  ]);
  const borrowed = await readBorrowed(env, changes, stored);

  // A block that has a version already stays in that.
  for (const block of draftBlocks) if (ownVersions(stored.get(keyOf(block))).length > 0) pageOf.delete(keyOf(block));
  const holders = new Set(pageOf.values().map(keyOf));

  function plan(change: Change, pageVersion?: WaitingChange): Plan {
    const before = stored.get(keyOf(change));
    const own = before && (versionToEdit(before, undefined, change.from) ?? ownVersions(before)[0]);
    // A version that a withdrawal has overtaken becomes a draft again, so that no save brings the item back by the way.
    const kept = own && before && own.base < before.removed ? undefined : keepingState(change, own ?? pageVersion);
    const around = {
      signOff,
      borrowed,
      staysWaiting: Boolean(kept),
      wasShown: change.from !== undefined || Boolean(showsDrafts),
      holdsBlocks: holders.has(keyOf(change)),
    };
    return planChange(kept ?? change, before, { ...around, release: kept ? undefined : release });
  }

  const plans = new Map<Change, Plan>(changes.filter((one) => !pageOf.has(keyOf(one))).map((one) => [one, plan(one)]));
  const pages = new Map(plans.values().map((one) => [keyOf(one), one]));
  return changes.map((change) => {
    const key = pageOf.get(keyOf(change));
    if (!key) return found(plans.get(change));
    const page = getOrInsert(pages, keyOf(key), () => plan({ ...key, action: "draft", origin: "check" }));
    return { ...plan(change, page.staysWaiting ? page.continues : undefined), page };
  });
}

/** Adds to each plan that publishes a page's version the plans for the blocks in it. */
async function addBlocks({ env, release, viewer }: AppContext, plans: readonly Plan[]): Promise<void> {
  const blocks = await blocksTakenAlong(env, plans);
  if (blocks.size === 0) return;
  const stored = await loadItems(env, [...blocks.values()].flat(), release);
  for (const [page, changes] of blocks)
    page.blocks = changes.map((change) => {
      // A translator only translates the page, and leaves its blocks as they are.
      if (mayWrite(viewer, page)) authorise(viewer, change);
      const from = release ? undefined : change.from;
      const revision = release ? changeIn(stored.get(keyOf(change)), change.from)?.revision : undefined;
      return planChange({ ...change, from, revision: revision ?? undefined }, stored.get(keyOf(change)), {
        release,
        signOff: page.signOff,
      });
    });
}

/** Checks permission, validates, sanitises and merges, and writes nothing. */
export async function planChanges<Name extends TypeName>(
  context: AppContext,
  changes: readonly Change<Name>[],
): Promise<Plan<Name>[]> {
  const { env, release } = context;
  for (const change of changes) if (!mayTranslate(context.viewer, change.type)) authorise(context.viewer, change);
  const isUrgent = changes.every(({ type }) => contentType(type).urgent);
  if (release && !isUrgent) await findWaitingRelease(env, release);
  const plans = await planEach(context, changes);
  for (const plan of plans) if (!mayWrite(context.viewer, plan)) requireMereTranslation(context.viewer, plan);
  await addBlocks(context, plans);

  const valid = plans.flatMap(withBlocks).filter((plan) => !hasProblems(plan));
  await Promise.all([...CHECKS, ...(await fromServers("checks")).flat()].map((check) => check(context, valid)));
  for (const plan of plans)
    for (const block of plan.blocks)
      for (const [path, problem] of Object.entries(block.problems))
        plan.problems[path === "reason" ? path : `${block.id}: ${path}`] = problem;
  return plans as Plan<Name>[];
}
