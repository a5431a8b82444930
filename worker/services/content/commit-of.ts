import { type Move, pointersAfter, pointersOf, type Times } from "#domain/content/publication.ts";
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
  const draftTimes =
    move.action === "draft" ? timesOf(change) : pointers.draftBase === null ? null : (before?.draftTimes ?? null);
  return {
    state: { ...pointers, ...author, type, id, draftTimes, sequence: (before?.sequence ?? 0) + 1 },
    action,
    note,
    ...(plan.isRevised && {
      revised: { revision: plan.revision, data, stale: stale(), importedFrom: change.importedFrom },
    }),
    ...(isRemoved && { revised: { revision: pointers.removed, data } }),
    publishes: pointers.published !== (before?.published ?? null),
  };
}

export const timesOf = ({ publishAt = null, withdrawAt = null }: Times): Times | null =>
  publishAt || withdrawAt ? { publishAt, withdrawAt } : null;

/** For a plan that takes effect at once. */
export function directCommit(plan: Plan, author: Author): Commit {
  const { action } = plan.change;
  const { revision, base, takesDraft, before } = plan;
  const move: Move =
    action === "draft" || action === "publish"
      ? { action, revision, base, takesDraft }
      : { action, revision: (before?.lastRevision ?? 0) + 1 };
  return commitOf(plan, move, action, author);
}

/** For a plan that goes into a release. `action` is for the audit log. */
export function waitingCommit(plan: Plan, action: string, author: Author): Commit {
  const { revision, takesDraft, release, base } = plan;
  return commitOf(plan, { action: "wait", revision, takesDraft, isListed: !release || base === 0 }, action, author);
}
