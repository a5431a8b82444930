import { isOneOf } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { AppError, found } from "#domain/errors.ts";
import { can, editableLocales, forbidden, requirePermission, type Viewer } from "#domain/permissions.ts";
import { isWaiting } from "#domain/releases/release.ts";
import { differsOnlyIn } from "#domain/translation/changes.ts";
import { isTranslatedAsItem } from "#domain/translation/fields.ts";
import { fromServers } from "#worker/module/loading.ts";
import { readSignOff } from "#worker/platform/content/current.ts";
import { loadItems } from "#worker/platform/content/loaded.ts";
import { findRelease } from "#worker/platform/content/releases.ts";
import type { AppContext } from "../context.ts";
import { readBorrowed } from "./borrowed.ts";
import { checkApprovers } from "./checks/approvers.ts";
import { checkClaims } from "./checks/claims.ts";
import { checkDeclared } from "./checks/declared.ts";
import { checkLimits } from "./checks/limits.ts";
import { checkOpenLinks } from "./checks/links.ts";
import { checkReferences } from "./checks/references.ts";
import { checkUnused } from "./checks/uses.ts";
import { type Change, hasProblems, type Plan, planChange } from "./plan.ts";
import { changeIn, isPublic, startOf } from "./reconcile.ts";
import { ownRelease } from "./waiting.ts";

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
  const { type, before, release, change, takesDraft, data } = plan;
  const scheduled = release ? undefined : ownRelease(before, "publish")?.publishAt;
  const isShown = before && !before.binned && (isPublic(before) || changeIn(before, release)?.revision || scheduled);
  const keepsTimes = (change.publishAt ?? undefined) === (scheduled ?? undefined) && change.withdrawAt === undefined;
  if (!isShown || change.action !== "publish" || takesDraft || !keepsTimes) throw forbidden();
  const start = startOf(before, release, true);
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

/** Checks permission, validates, sanitises and merges, and writes nothing. */
export async function planChanges<Name extends TypeName>(
  context: AppContext,
  changes: readonly Change<Name>[],
): Promise<Plan<Name>[]> {
  const { env, release } = context;
  for (const change of changes) if (!mayTranslate(context.viewer, change.type)) authorise(context.viewer, change);
  const isUrgent = changes.every(({ type }) => contentType(type).urgent);
  if (release && !isUrgent && !isWaiting(found(await findRelease(env, release))))
    throw new AppError("conflict", "errors.releaseClosed");
  // The first also publishes what is due, and brings the derived rows that the checks rely on up to date. If that
  // changes one of the items, the write collides and is planned again.
  const [signOff, stored] = await Promise.all([readSignOff(env), loadItems(env, changes, release)]);
  const borrowed = await readBorrowed(env, changes, stored);
  const plans = changes.map((change) => planChange(change, stored.get(keyOf(change)), { release, signOff, borrowed }));

  for (const plan of plans) if (!mayWrite(context.viewer, plan)) requireMereTranslation(context.viewer, plan);

  const valid = plans.filter((plan) => !hasProblems(plan));
  await Promise.all([...CHECKS, ...(await fromServers("checks")).flat()].map((check) => check(context, valid)));
  return plans;
}
