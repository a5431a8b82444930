import { contentType, type Data, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import { siteAddress } from "#domain/content/screens.ts";
import { AppError, found } from "#domain/errors.ts";
import { isHandedOn, waitingOf } from "#domain/releases/release.ts";
import { type LoadedItem, loadItem } from "#worker/platform/content/loaded.ts";
import type { AppContext } from "../context.ts";
import { choicesForForm } from "./choices.ts";
import { writeAndFinish } from "./editing.ts";
import type { Change } from "./plan.ts";
import { authorise } from "./planning.ts";
import { type Start, startOf } from "./reconcile.ts";
import { type From, changeIn, fromLiveSite, isPublic, ownVersions, timesOf } from "./versions.ts";
import { write } from "./write.ts";

// An edit on the page changes what the page shows: the release being worked on, in a preview the draft, and otherwise what is published.

const showsDrafts = (context: AppContext) => Boolean(context.showsDrafts) && !context.release;

/** The version that an edit on the page starts from. */
export const versionInPlace = (context: AppContext, item: LoadedItem | undefined): From | undefined =>
  context.release ? undefined : showsDrafts(context) ? ownVersions(item)[0]?.id : fromLiveSite(item);

export interface Saved {
  isDraft: boolean;
  /** The item's address, if the edit has changed it. */
  movedTo?: string | undefined;
}

export async function startInPlace<Name extends TypeName>(context: AppContext, key: ItemKey<Name>) {
  authorise(context.viewer, key);
  const item = found(await loadItem(context.env, key, context.release));
  // A tab that still shows it must not bring it back.
  const isShown = showsDrafts(context) ? !item.binned : isPublic(item) || changeIn(item, context.release)?.revision;
  if (!isShown) throw new AppError("conflict", "errors.withdrawnMeanwhile");
  const start = startOf(item, context.release, versionInPlace(context, item));
  // Saving any one field would settle the whole conflict, unseen.
  if (start.otherwise) throw new AppError("conflict", "errors.conflictFirst");
  return { item, start };
}

export function stepInPlace(
  context: AppContext,
  { type }: ItemKey,
  item: LoadedItem | undefined,
): Pick<Change, "action" | "from"> {
  const isDraft = showsDrafts(context) && !contentType(type).uploaded && !contentType(type).urgent;
  return { action: isDraft ? "draft" : "publish", from: versionInPlace(context, item) };
}

/** What the dialog needs to edit any of an item's fields. */
export async function open(context: AppContext, key: ItemKey) {
  const { item, start } = await startInPlace(context, key);
  const { widget, wordingCheck } = contentType(key.type);
  return {
    widget,
    data: start.data,
    revision: start.revision,
    base: start.base,
    choices: await choicesForForm(context, key.type, start.data),
    checkedAs: wordingCheck ? key.type : null,
    upload: uploadOptions(key.type, start.data),
    /** Other releases that change it. */
    waiting: item.waiting
      .filter(({ id }) => id !== context.release && id !== start.version?.id)
      .map(({ name }) => name),
    continues: start.version && waitingOf(start.version),
  };
}

/** The parameters for files that are uploaded into an item. */
export function uploadOptions(type: TypeName, data: Data): Record<string, string> {
  const { takesSvg, readers } = contentType(type);
  const isClosed =
    readers === "professional" || (type === "page" && "audience" in data && data.audience === "professional");
  return takesSvg ? { logo: "true" } : { audience: isClosed ? "professional" : "public" };
}

export async function save(
  context: AppContext,
  key: ItemKey,
  edit: Pick<Change, "data" | "revision" | "base" | "reason">,
): Promise<Saved> {
  const { item, start } = await startInPlace(context, key);
  const how = stepInPlace(context, key, item);
  const saved = await write(context, { ...key, ...how, ...edit });
  const [was, is] = [start, saved].map(({ data }) => siteAddress(key, data, context.locale));
  return { isDraft: how.action === "draft", movedTo: is === was || context.receipt.waiting ? undefined : is };
}

/** Changes with every save into a version, of the item or of one of its blocks. */
const stateOf = ({ revision, version }: Start) => `${revision} ${version?.edition ?? 0}`;

/** The version that the preview shows and visitors do not, if the item has one. */
export async function shownVersion(context: AppContext, key: ItemKey) {
  const { item, start } = await startInPlace(context, key);
  const { version } = start;
  if (!version && (isPublic(item) || item.waiting.some(({ revision }) => revision === item.head))) return null;
  return {
    state: stateOf(start),
    publishAt: version?.publishAt ?? null,
    handedOn: version && isHandedOn(version) ? waitingOf(version) : undefined,
  };
}

/** Publishes the draft that the page has shown, at its own time if it has one. */
export async function publishDraft(context: AppContext, key: ItemKey, seen: string): Promise<void> {
  const { start } = await startInPlace(context, key);
  if (stateOf(start) !== seen) throw new AppError("conflict", "errors.changedMeanwhile");

  await writeAndFinish(context, { ...key, action: "publish", ...timesOf(start.version) });
}
