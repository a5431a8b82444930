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

/** The query parameter by which a list is filtered or sorted by state. */
export const STATE_PARAMETER = "state";

/** All that says which revision of an item shows. What waits in a release is that release's business. */
export interface Pointers {
  /** The revision that lists and previews show: the item's own waiting version, or else the published one, or else the last that it had. */
  head: number;
  published: number | null;

  /** Withdrawing and binning add a revision. An edit that started before it would bring the item back unawares. */
  removed: number;
  binned: boolean;
}

export function pointersOf(item?: Pointers): Pointers {
  const { head = 0, published = null, removed = 0, binned = false } = item ?? {};
  return { head, published, removed, binned };
}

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

/** What happens to an item. With `wait` a revision goes into a release. An item that is not public lists it if it `isListed`. */
export type Move =
  | { action: "publish" | "withdraw" | "bin"; revision: number }
  | { action: "wait"; revision: number; isListed: boolean; leavesBin: boolean }
  | { action: "restore" };

/** What a change does to an item. `publication` repeats it in SQL, and `refreshHeads` then puts a waiting version in front. */
export function pointersAfter(old: Pointers, move: Move): Pointers {
  if (move.action === "restore") return { ...old, binned: false };
  if (move.action === "wait")
    return {
      ...old,
      head: old.published ?? (move.isListed ? move.revision : old.head),
      binned: old.binned && !move.leavesBin,
    };
  if (move.action === "publish") return { head: move.revision, published: move.revision, removed: 0, binned: false };

  const binned = old.binned || move.action === "bin";
  return old.published === null && binned === old.binned
    ? old
    : { head: old.published ?? old.head, published: null, removed: move.revision, binned };
}

/** When a change is meant to go live and to end. A draft only notes these. */
export interface Times {
  publishAt?: number | null | undefined;
  withdrawAt?: number | null | undefined;
}
