import { contentType, type Data, type TypeName } from "#domain/content-types/index.ts";
import { startingRevision } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { AppError } from "#domain/errors.ts";
import { msg } from "#domain/messages.ts";
import { merge, type Merged } from "#domain/releases/merge.ts";
import { isHandedOn } from "#domain/releases/release.ts";
import type { LoadedItem, WaitingChange } from "#worker/platform/content/loaded.ts";
import type { Change } from "./plan.ts";
import { type From, changeIn, hasLiveVersion, isPublic, ownVersions, versionToEdit } from "./versions.ts";

// An edit meets what others have done since it began. It is merged first with the waiting revision that
// it continues, if any, and then with what is published.

/** A revision that waits, and the one that it started from. */
interface Pending {
  revision: number;
  base: number;
}

const pendingOf = (change: WaitingChange | undefined): Pending | undefined =>
  change?.revision ? { revision: change.revision, base: change.base } : undefined;

export const currentRevision = (item: LoadedItem): number =>
  isPublic(item) ? (item.published ?? 0) : startingRevision(item);

/** The revision that has the values of the current one. */
const currentValues = (item: LoadedItem) => (isPublic(item) ? currentRevision(item) : item.head);

/** A revision's values. Before the first, an item has its blanks or defaults. */
function dataAt<Name extends TypeName>(item: LoadedItem<Name>, number: number): Data<Name> {
  const data = number === 0 ? parseRevision(item, "{}") : item.revisions.get(number)?.data;
  if (!data) throw new AppError("conflict", msg("errors.staleRevision", { revision: number }));
  return data;
}

function mergeAt<Name extends TypeName>(
  item: LoadedItem<Name>,
  start: number,
  mine: Data<Name>,
  theirs: number,
): Merged<Data<Name>> {
  return merge(contentType(item.type).widget, dataAt(item, start), mine, dataAt(item, theirs));
}

/** What a form starts with. */
export interface Start<Name extends TypeName = TypeName> {
  data: Data<Name>;
  /** A save names these two. */
  revision: number;
  base: number;
  from: "published" | "own" | "release";
  /** The own version that it is. */
  version?: WaitingChange | undefined;
  /** Where what waits conflicts with what was published since: the same values, with the published side of each conflict. */
  otherwise?: Data<Name>;
}

/** An edit starts from the item as it stands in the release being worked on, or from a version of its own, or as published. */
export function startOf<Name extends TypeName>(
  item: LoadedItem<Name>,
  release: string | undefined,
  from?: From,
): Start<Name> {
  const inRelease = pendingOf(changeIn(item, release));
  const version = inRelease ? undefined : versionToEdit(item, release, from);
  const base = currentRevision(item);
  const pending = inRelease ?? pendingOf(version);
  if (!pending) return { data: dataAt(item, currentValues(item)), revision: base, base, from: "published" };

  const mine = dataAt(item, pending.revision);
  const start = {
    revision: inRelease?.revision ?? Math.max(pending.revision, item.removed),
    base,
    version,
    from: inRelease ? "release" : "own",
  } as const;
  if (item.lastPublished <= pending.base) return { ...start, data: mine };
  const { value, conflicts } = mergeAt(item, pending.base, mine, item.lastPublished);
  const theirs = merge(
    contentType(item.type).widget,
    dataAt(item, pending.base),
    dataAt(item, item.lastPublished),
    mine,
  ).value;
  return { ...start, data: value, ...(conflicts.length > 0 && { otherwise: theirs }) };
}

/** A text or a picture slot as an edit finds it. Nothing, if it neither is public nor waits there. */
export function startOfBlock<Name extends TypeName>(
  item: LoadedItem<Name> | undefined,
  release: string | undefined,
  from: From | undefined,
): Start<Name> | undefined {
  const start = item && startOf(item, release, from);
  return item?.published || start?.from !== "published" ? start : undefined;
}

export interface Reconciled<Name extends TypeName = TypeName> {
  data: Data<Name>;
  /** The revision that these values build on, as far as the public is concerned. */
  base: number;
  /** The revision that they replace. */
  replaces: number;
  /** The own version that they continue. */
  continues?: WaitingChange | undefined;
  /** With what is published. A draft or a release can hold these until somebody decides. */
  conflicts: string[];
}

/** The path of a conflict that is about the whole item. */
export const WITHDRAWN = "(withdrawn)";

/** A writer who names no version continues the one that their revision belongs to, and a draft continues whichever there is. */
function continuedVersion(item: LoadedItem, change: Change, release: string | undefined): WaitingChange | undefined {
  const { action, data, revision, from } = change;
  const versions = ownVersions(item).filter(({ id }) => id !== release);
  if (from !== undefined) return versionToEdit(item, release, from) ?? (action === "draft" ? versions[0] : undefined);
  const startedFrom =
    versions.find((one) => one.revision === revision && revision !== item.published) ??
    (revision && item.revisions.get(revision)?.draft ? versions.find(({ base }) => revision > base) : undefined);
  const version =
    startedFrom ?? (action === "draft" || data === undefined || !hasLiveVersion(item) ? versions[0] : undefined);
  return release && version && isHandedOn(version) ? undefined : version;
}

/** `mine` are a change's clean values. Without any, it is about what waits. */
export function reconcile<Name extends TypeName>(
  item: LoadedItem<Name>,
  change: Change<Name>,
  mine: Data<Name> | undefined,
  release: string | undefined,
): Reconciled<Name> {
  const inRelease = pendingOf(changeIn(item, release));
  const continues = inRelease ? undefined : continuedVersion(item, change, release);
  const pending = inRelease ?? pendingOf(continues);
  const replaces = pending?.revision ?? currentValues(item);
  const { revision: start = replaces } = change;

  if (!inRelease && change.revision !== undefined && start < item.removed)
    throw new AppError("conflict", "errors.withdrawnMeanwhile");
  // A version that has outlived a withdrawal is edited under that withdrawal's number.
  const isCurrent = start === replaces || (continues !== undefined && start === item.removed && start > replaces);
  const own =
    mine && !isCurrent
      ? mergeAt(item, start, mine, replaces)
      : { value: mine ?? dataAt(item, replaces), conflicts: [] };
  if (own.conflicts.length > 0) throw new AppError("conflict", msg("errors.staleRevision", { revision: start }));

  // The editor of a block that is not public starts afresh, and has not seen what other releases hold.
  const isAfresh = contentType(item.type).block && !isPublic(item);
  const current = isAfresh ? Math.max(item.removed, item.lastPublished) : currentRevision(item);
  const result = {
    data: own.value,
    base: current,
    replaces,
    continues,
    conflicts: [],
  };
  // Values that name no revision are meant to replace whatever there is.
  if (!pending || (mine && change.revision === undefined)) return result;

  const base = Math.min(change.base ?? pending.base, current);
  if (inRelease && base < item.removed) return { ...result, base, conflicts: [WITHDRAWN] };
  if (item.lastPublished <= base) return { ...result, base: inRelease ? base : current };
  const { value, conflicts } = mergeAt(item, base, own.value, item.lastPublished);
  return conflicts.length > 0 ? { ...result, base, conflicts } : { ...result, data: value };
}
