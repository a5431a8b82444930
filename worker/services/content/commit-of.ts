import { type Move, pointersAfter, pointersOf } from "#domain/content/publication.ts";
import { staleTranslations } from "#domain/translation/staleness.ts";
import type { Commit } from "#worker/platform/content/commits.ts";
import type { ItemState } from "#worker/platform/content/items.ts";
import type { Plan } from "./plan.ts";

// Turns a plan into what is stored for its item.

export type Author = Pick<ItemState, "changedBy" | "changedAt">;

function commitOf(plan: Plan, move: Move, action: string, author: Author): Commit {
  const { type, id, before, data, note, change } = plan;
  const pointers = pointersAfter(pointersOf(before), move);
  const replaced = before?.revisions.get(plan.replaces);
  const stale = () => staleTranslations(plan, replaced && { data: replaced.data, stale: replaced.stale ?? [] });
  const isRemoved = pointers.removed > (before?.removed ?? 0);
  const draft = move.action === "wait" && !plan.release;
  return {
    state: { ...pointers, ...author, type, id, sequence: (before?.sequence ?? 0) + 1 },
    action,
    note,
    ...(plan.isRevised && {
      revised: { revision: plan.revision, data, draft, stale: stale(), importedFrom: change.importedFrom },
    }),
    ...(isRemoved && { revised: { revision: pointers.removed, data } }),
    publishes: pointers.published !== (before?.published ?? null),
  };
}

/** For a plan that takes effect at once. */
export function directCommit(plan: Plan, author: Author): Commit {
  const { action } = plan.change;
  if (action === "draft") return waitingCommit(plan, action, author);
  const revision = action === "publish" ? plan.revision : (plan.before?.lastRevision ?? 0) + 1;
  return commitOf(plan, { action, revision }, action, author);
}

/** For a plan that goes into a release. `action` is for the audit log. */
export function waitingCommit(plan: Plan, action: string, author: Author): Commit {
  const { revision, release, base, change } = plan;
  const move = {
    action: "wait",
    revision,
    isListed: !release || base === 0,
    leavesBin: change.action === "draft",
  } as const;
  return commitOf(plan, move, action, author);
}
