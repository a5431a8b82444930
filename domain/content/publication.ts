export const PUBLICATION_STATES = {
  published: "office.publication.published",
  changed: "office.publication.withDraft",
  scheduled: "office.publication.scheduled",
  changeScheduled: "office.publication.publishedChangeScheduled",
  draft: "office.publication.draft",
  binned: "office.publication.bin",
} as const;

export type PublicationState = keyof typeof PUBLICATION_STATES;

/** The query parameter by which a list is filtered or sorted by state. Saved addresses have this name. */
export const STATE_PARAMETER = "standing";

/** All that says which revision of an item shows, and when that changes. */
export interface Pointers {
  /** The newest revision, or 0 for an item not yet saved. */
  head: number;
  published: number | null;
  publishAt: number | null;
  withdrawAt: number | null;
  binned: boolean;
}

export function pointersOf(item?: Pointers): Pointers {
  const { head = 0, published = null, publishAt = null, withdrawAt = null, binned = false } = item ?? {};
  return { head, published, publishAt, withdrawAt, binned };
}

export function publicationState(item: Pointers): PublicationState {
  if (item.binned) return "binned";
  if (item.publishAt) return item.published ? "changeScheduled" : "scheduled";
  if (!item.published) return "draft";
  return item.published === item.head ? "published" : "changed";
}

export interface Step {
  action: "publish" | "draft" | "withdraw" | "bin" | "restore";
  /** `publish` waits until then. */
  publishAt?: number | null;
  /** Left out, the stored time stays. */
  withdrawAt?: number | null;
}

/** `isRevised` says that the step brings a new revision. */
export function pointersAfter(old: Pointers, step: Step, isRevised: boolean, now: number): Pointers {
  const head = old.head + (isRevised ? 1 : 0);
  const withdrawAt = step.withdrawAt === undefined ? old.withdrawAt : step.withdrawAt;
  switch (step.action) {
    case "publish":
      return step.publishAt && step.publishAt > now
        ? { head, published: old.published, publishAt: step.publishAt, withdrawAt, binned: false }
        : { head, published: head, publishAt: null, withdrawAt, binned: false };
    // A schedule publishes the newest revision, and a draft has not passed the checks for that.
    case "draft":
      return { head, published: old.published, publishAt: null, withdrawAt: old.withdrawAt, binned: false };
    case "restore":
      return { ...old, binned: false };
    default:
      return { head, published: null, publishAt: null, withdrawAt: null, binned: step.action === "bin" || old.binned };
  }
}
