import { contentType } from "#domain/content-types/index.ts";
import type { Times } from "#domain/content/publication.ts";
import { isHandedOn } from "#domain/releases/release.ts";
import type { LoadedItem, WaitingChange } from "#worker/platform/content/loaded.ts";

// An item is published, and may wait in releases. Its own versions are those that a save has put into an automatic
// release: a draft, a schedule, or a change that waits for approval.

/** Where an edit starts: `published`, or the id of the release that holds one of the item's own versions. */
export type From = string;

export const FROM_PUBLISHED: From = "published";

export const changeIn = (item: LoadedItem | undefined, release: string | undefined): WaitingChange | undefined =>
  item?.waiting.find(({ id }) => id === release);

/** The first is the one that lists, forms and previews show. */
export const ownVersions = (item: LoadedItem | undefined): WaitingChange[] =>
  item?.waiting.filter(({ isAutomatic, action }) => isAutomatic && action === "publish") ?? [];

/** A fixed item is public with its defaults, as revision 0, until somebody publishes others. */
export const isPublic = ({ type, published }: LoadedItem): boolean =>
  published !== null || contentType(type).fixed !== undefined;

/** Whether there is something live to edit besides its waiting versions. In a block's place that may be nothing, or a fallback. */
export const hasLiveVersion = (item: LoadedItem): boolean => isPublic(item) || Boolean(contentType(item.type).block);

/** The own version that an edit continues. A named release takes over nothing but the draft of an item that is not public. */
export function versionToEdit(item: LoadedItem, release: string | undefined, from?: From): WaitingChange | undefined {
  const versions = ownVersions(item);
  if (release) return hasLiveVersion(item) ? undefined : versions.find((one) => !isHandedOn(one) && one.id !== release);
  if (from === undefined || !hasLiveVersion(item)) return versions.find(({ id }) => id === from) ?? versions[0];
  return versions.find(({ id }) => id === from);
}

/** For an edit on the live site: an earlier one that still waits for approval, or else what is published. */
export const fromLiveSite = (item: LoadedItem | undefined): From =>
  ownVersions(item).find(
    ({ state, publishAt, hasOthers, hasBlocks }) => state !== "open" && !publishAt && !hasOthers && !hasBlocks,
  )?.id ?? FROM_PUBLISHED;

/** The time at which a version is to appear. A draft only notes one. */
export const scheduledTime = (version: WaitingChange | undefined): number | undefined =>
  (version && isHandedOn(version) && version.publishAt) || undefined;

/** When an item that is not public is to appear by itself. */
export const firstAppearance = (item: LoadedItem | undefined): number | undefined =>
  item && !hasLiveVersion(item) ? scheduledTime(ownVersions(item)[0]) : undefined;

export const timedWithdrawal = (item: LoadedItem | undefined): WaitingChange | undefined =>
  item?.waiting.find(({ isAutomatic, action, publishAt }) => isAutomatic && action === "withdraw" && publishAt);

/** What a change must say to publish a version at the times that it has. */
export const timesOf = (version: WaitingChange | undefined): Times & { from?: From } =>
  version ? { from: version.id, publishAt: version.publishAt, withdrawAt: version.withdrawAt ?? undefined } : {};
