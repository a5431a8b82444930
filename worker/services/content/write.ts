import { isOneOf } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { pointersAfter, pointersOf } from "#domain/content/publication.ts";
import { staleTranslations } from "#domain/derived/translations.ts";
import { found, invalid } from "#domain/errors.ts";
import { editableLocales, forbidden, requirePermission, type Viewer } from "#domain/permissions.ts";
import { type Commit, commit } from "#worker/platform/content/commits.ts";
import { readVersion } from "#worker/platform/content/current.ts";
import { itemsByKey } from "#worker/platform/content/items.ts";
import { type AppContext, authorOf } from "../context.ts";
import { checkClaims } from "./checks/claims.ts";
import { checkDeclared } from "./checks/declared.ts";
import { checkLimits } from "./checks/limits.ts";
import { checkReferences, checkUnused } from "./checks/references.ts";
import { type Change, hasProblems, type Plan, planChange } from "./plan.ts";

export function authorise(viewer: Viewer, { type, id }: ItemKey): void {
  const declaration = contentType(type);
  requirePermission(viewer, declaration.writers);
  if (declaration.localeOf && !isOneOf(editableLocales(viewer), declaration.localeOf(id))) throw forbidden();
}

/** Checks permission, validates and sanitises, and writes nothing. */
export async function planChanges<Name extends TypeName>(
  context: AppContext,
  changes: readonly Change<Name>[],
): Promise<Plan<Name>[]> {
  for (const change of changes) authorise(context.viewer, change);
  // The checks rely on derived rows, which reading the version brings up to date.
  await readVersion(context.env);
  const stored = new Map((await itemsByKey(context.env, changes)).map((item) => [keyOf(item), item]));
  const plans = changes.map((change) => planChange(change, stored.get(keyOf(change))));

  // Rules that look beyond one item. Each adds to its plans' problems, with a fixed number of queries.
  const valid = plans.filter((plan) => !hasProblems(plan));
  await Promise.all(
    [checkReferences, checkUnused, checkClaims, checkDeclared, checkLimits].map((check) => check(context, valid)),
  );
  return plans;
}

const pointersPlanned = ({ before, change, isRevised }: Plan, now: number) =>
  pointersAfter(pointersOf(before), change, isRevised, now);

export function changesSomething(plan: Plan): boolean {
  return JSON.stringify(pointersPlanned(plan, Date.now())) !== JSON.stringify(pointersOf(plan.before));
}

function commitOf(plan: Plan, changedBy: string, now: number): Commit {
  const { type, id, change, before, data, isRevised, note } = plan;
  const pointers = pointersPlanned(plan, now);
  return {
    state: { ...pointers, type, id, sequence: (before?.sequence ?? 0) + 1, changedAt: now, changedBy },
    action: pointers.publishAt && change.action === "publish" ? "schedule" : change.action,
    note,
    ...(isRevised && { revised: { data, stale: staleTranslations(plan, before) } }),
    publishes: pointers.published !== (before?.published ?? null),
  };
}

/** Writes all of the plans, or none if any has a problem. */
export async function commitPlans(context: AppContext, plans: readonly Plan[]): Promise<void> {
  const problems = plans.flatMap((plan) =>
    Object.entries(plan.problems).map(
      ([path, problem]) => [plans.length > 1 ? `${plan.id}: ${path}` : path, problem] as const,
    ),
  );
  if (problems.length > 0) throw invalid(Object.fromEntries(problems));

  const now = Date.now();
  const commits = plans.filter(changesSomething).map((plan) => commitOf(plan, authorOf(context), now));
  if (commits.length === 0) return;
  await commit(context.env, commits);
  context.content.written();
}

/** The one write path. All changes take effect or none, and no caller has anything to invalidate. */
export async function writeAll(context: AppContext, changes: readonly Change[]): Promise<void> {
  await commitPlans(context, await planChanges(context, changes));
}

/** Writes one change, and tells what was stored. */
export async function write<Name extends TypeName>(context: AppContext, change: Change<Name>): Promise<Plan<Name>> {
  const plans = await planChanges(context, [change]);
  await commitPlans(context, plans);
  return found(plans[0]);
}
