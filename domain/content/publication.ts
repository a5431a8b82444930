export const PUBLICATION_STATES = {
  published: "office.publication.published",
  changed: "office.publication.withDraft",
  scheduled: "office.publication.scheduled",
  changeScheduled: "office.publication.publishedChangeScheduled",
  draft: "office.publication.draft",
  binned: "office.publication.bin",
} as const;

export type PublicationState = keyof typeof PUBLICATION_STATES;

/** An urgent item that has been withdrawn has ended, which is not the same as never having been published. */
export const stateLabel = (state: PublicationState, hasEnded: boolean) =>
  state === "draft" && hasEnded ? "office.notices.ended" : PUBLICATION_STATES[state];

/** The query parameter by which a list is filtered or sorted by state.  */
export const STATE_PARAMETER = "state";

/** All that says which revision of an item shows. What waits in a release is that release's business. */
export interface Pointers {
  /** The revision that lists show: the item's own draft, or else the published one, or else the last that it had. */
  head: number;
  published: number | null;
  /** The revision that the draft started from. */
  draftBase: number | null;
  /** Withdrawing and binning add a revision. An edit that started before it would bring the item back unawares. */
  removed: number;
  binned: boolean;
}

export function pointersOf(item?: Pointers): Pointers {
  const { head = 0, published = null, draftBase = null, removed = 0, binned = false } = item ?? {};
  return { head, published, draftBase, removed, binned };
}

/** A revision that waits, and the one that it started from. */
export interface Pending {
  revision: number;
  base: number;
}

export const draftOf = ({ head, draftBase }: Pointers): Pending | undefined =>
  draftBase === null ? undefined : { revision: head, base: draftBase };

/** The revision that an edit starts from if it continues nothing that waits. */
export const startingRevision = ({ head, published, removed }: Pointers): number =>
  published ?? Math.max(head, removed);

/** `publishAt` is the time of the first scheduled release that publishes the item. */
export function publicationState(item: Pointers & { publishAt: number | null }): PublicationState {
  if (item.binned) return "binned";
  if (item.publishAt) return item.published ? "changeScheduled" : "scheduled";
  if (!item.published) return "draft";
  return item.published === item.head ? "published" : "changed";
}

export type Action = "publish" | "draft" | "withdraw" | "bin" | "restore";

/** What happens to an item. `wait` is its revision going into a release, and `takesDraft` that the draft went into it.
 * An item that is not public lists that revision if it `isListed`: if it waits by itself, or the item has no other. */
export type Move =
  | { action: "draft"; revision: number; base: number }
  | { action: "publish"; revision: number; takesDraft: boolean }
  | { action: "wait"; revision: number; takesDraft: boolean; isListed: boolean }
  | { action: "withdraw" | "bin"; revision: number }
  | { action: "restore" };

export function pointersAfter(old: Pointers, move: Move): Pointers {
  if (move.action === "restore") return { ...old, binned: false };
  if (move.action === "draft")
    return {
      ...old,
      head: move.revision,
      draftBase: move.revision === old.published ? null : move.base,
      binned: false,
    };

  const draft = "takesDraft" in move && move.takesDraft ? undefined : draftOf(old);
  const kept = { ...old, draftBase: draft?.base ?? null };
  if (move.action === "wait")
    return { ...kept, head: draft?.revision ?? old.published ?? (move.isListed ? move.revision : old.head) };
  if (move.action === "publish")
    return { ...kept, head: draft?.revision ?? move.revision, published: move.revision, removed: 0, binned: false };
  const binned = old.binned || move.action === "bin";
  return old.published === null && binned === old.binned
    ? old
    : { ...kept, published: null, removed: move.revision, binned };
}

/** When a draft is meant to go live and to end. Nothing happens at these times until it is published. */
export interface Times {
  publishAt?: number | null | undefined;
  withdrawAt?: number | null | undefined;
}
