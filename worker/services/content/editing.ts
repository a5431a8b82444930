import { own, unique } from "#domain/collections.ts";
import {
  contentType,
  type Data,
  type ItemKey,
  keyOf,
  readPermission,
  type TypeName,
} from "#domain/content-types/index.ts";
import { type Action, pointersOf, publicationState } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { NEW_ITEM } from "#domain/content/screens.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { AppError, found, invalid, notFound } from "#domain/errors.ts";
import { slugOf } from "#domain/folding.ts";
import { DEFAULT_LOCALE, marketOf } from "#domain/locales.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import { isWaiting } from "#domain/releases/release.ts";
import { Snapshot } from "#domain/view/snapshot.ts";
import { visibilityIn } from "#domain/view/visibility.ts";
import { translatorFor } from "#messages/index.ts";
import type { Affected } from "#worker/module/server.ts";
import { findItem, historyOf, revisionsByKey, statesByKey } from "#worker/platform/content/items.ts";
import { type LoadedItem, loadItem, loadItems } from "#worker/platform/content/loaded.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import { findRelease } from "#worker/platform/content/releases.ts";
import { randomId } from "#worker/platform/secrets.ts";
import { linkingTo } from "../addresses/incoming.ts";
import { type AppContext, requireAsShown } from "../context.ts";
import { removeChange } from "../releases/editing.ts";
import { takeStep } from "../releases/steps.ts";
import { choicesForForm } from "./choices.ts";
import { affectedBy, screensOf } from "./item-screens.ts";
import { madeBefore, noteNewId } from "./made-once.ts";
import { notesOn } from "./notes.ts";
import { blocksWaitingIn } from "./page-versions.ts";
import type { Change, Plan } from "./plan.ts";
import { authorise } from "./planning.ts";
import { type Start, startOf } from "./reconcile.ts";
import { titleFor } from "./titles.ts";
import { findUsages, placesOf } from "./usage.ts";
import {
  FROM_PUBLISHED,
  type From,
  hasLiveVersion,
  ownVersions,
  scheduledTime,
  timedWithdrawal,
  timesOf,
  versionToEdit,
} from "./versions.ts";
import { write, writeAll } from "./write.ts";

const USAGES_SHOWN = 20;

/** Who sees items with these values in each market that has an active locale, once they are published. */
export async function visibilitiesOf({ env, release }: AppContext, items: (ItemKey & { data: Data })[]) {
  const queries = new ContentQueries(env, asIn(release));
  const within = items.flatMap(({ type, data }) =>
    referencesOf(contentType(type).widget, data).filter((used) => used.type === contentType(type).story?.within?.type),
  );
  const around = await Promise.all([
    queries.items(queries.ofTypes(["site", "market", "rules"])),
    queries.items(queries.withKeys(within)),
  ]);
  const content = new Snapshot(around.flat());
  const locales = [...Map.groupBy(content.setting("site").activeLocales, marketOf)];
  return items.map((item) =>
    locales.map(([market, active]) => ({ market, locales: active, visibility: visibilityIn(content, item, market) })),
  );
}

export const visibilityOf = async (context: AppContext, item: ItemKey & { data: Data }) =>
  found((await visibilitiesOf(context, [item]))[0]);

/** Everything that an item's edit screen shows. Without `from` it starts from its waiting version, if it has one. */
export async function open<Name extends TypeName>(context: AppContext, key: ItemKey<Name>, from?: From) {
  const { type, id } = key;
  const { env, release } = context;
  requirePermission(context.viewer, readPermission(type));
  const { fixed, uploaded } = contentType(type);
  const finding = fixed || id === NEW_ITEM ? undefined : findUsages(context, [key], { limit: USAGES_SHOWN + 1 });
  // It is awaited below, unless something else fails first.
  finding?.catch(() => {});
  const [item, history] = await Promise.all([loadItem(env, key, release), historyOf(env, key)]);
  if (!item && (fixed ? !own(fixed, id) : id !== NEW_ITEM || uploaded)) throw notFound();
  const start: Start<Name> = item
    ? startOf(item, release, from)
    : { data: parseRevision(key, "{}"), revision: 0, base: 0, from: "published" };
  const [usages, notes, linking, choices, visibility] = await Promise.all([
    finding,
    notesOn(context, type, id, start.data, translatorFor(context.locale)),
    item && linkingTo(context, item).then((keys) => placesOf(context, keys)),
    choicesForForm(context, type, start.data),
    item && contentType(type).address ? visibilityOf(context, { type, id, data: start.data }) : undefined,
  ]);

  const users = [...(usages?.get(keyOf(key)) ?? []), ...(linking?.values() ?? [])];
  const places = [...new Map(users.map((place) => [place.href, place])).values()];
  const waiting = item?.waiting ?? [];
  const scheduled = waiting.filter(({ state, action }) => state === "scheduled" && action === "publish");
  const { version } = start;
  const stored = { publishAt: scheduledTime(version) ?? null, withdrawAt: timedWithdrawal(item)?.publishAt ?? null };
  return {
    start,
    notes,
    history,
    choices,
    visibility,
    waiting,
    pointers: pointersOf(item),
    versions: ownVersions(item),
    hasLiveVersion: item !== undefined && hasLiveVersion(item),
    state: item && publicationState({ ...item, publishAt: scheduled[0]?.publishAt ?? null }),
    /** As scheduled, and as noted with the draft. */
    times: {
      stored,
      noted: { publishAt: version?.publishAt ?? null, withdrawAt: version?.withdrawAt ?? stored.withdrawAt },
    },
    usages: { places: places.slice(0, USAGES_SHOWN), isPartial: places.length > USAGES_SHOWN },
    isLinkedTo: Boolean(linking?.size),
  };
}

/** One revision, and the one before it, for showing what it changed. Whoever may write an item may read these. */
export async function readRevision(
  context: AppContext,
  key: ItemKey,
  number: number,
): Promise<{ before: Data | null; after: Data }> {
  if (!can(context.viewer, readPermission(key.type))) authorise(context.viewer, key);
  const revisions = await revisionsByKey(context.env, key.type, [
    [key.id, number - 1],
    [key.id, number],
  ]);
  const dataOf = (wanted: number) => revisions.find((revision) => revision.number === wanted)?.data;
  return { before: dataOf(number - 1) ?? null, after: found(dataOf(number)) };
}

/** A readable id that no item has ever had. */
export async function freshId(context: AppContext, type: TypeName, data: unknown): Promise<string> {
  const random = randomId().slice(0, 6);
  const slug = slugOf(titleFor({ ...context, locale: DEFAULT_LOCALE }, { type, id: "", data })) || type.toLowerCase();
  const declared = contentType(type).newId?.(slug, random);
  if (declared) return noteNewId(context, type, declared);
  const queries = new ContentQueries(context.env);
  const isTaken = slug === NEW_ITEM || (await queries.rows(queries.withNames(type, [slug]))).length > 0;
  return noteNewId(context, type, isTaken ? `${slug}-${random}` : slug);
}

/** The id that a module gives a new item, or else a readable one. */
async function idOfNew(context: AppContext, { type, data }: Change): Promise<string> {
  for (const screen of await screensOf(type)) {
    const id = await screen.newId?.(context, data);
    if (id) return noteNewId(context, type, id);
  }
  return freshId(context, type, data);
}

/** Saves one item from its form. `seenTime` is when the form said that its version would appear, or 0. */
export async function save(context: AppContext, change: Change, seenTime?: number): Promise<Plan> {
  requirePermission(context.viewer, contentType(change.type).writers);
  if (change.action === "publish" && change.publishAt && change.publishAt <= Date.now())
    throw invalid({ publishAt: "errors.timeHasPassed" });
  if (seenTime !== undefined) {
    const item = await loadItem(context.env, { type: change.type, id: change.id }, undefined);
    const scheduled = scheduledTime(item && versionToEdit(item, undefined, change.from));
    if (scheduled && scheduled !== seenTime) throw new AppError("conflict", "errors.scheduledMeanwhile");
  }
  const made = change.id === NEW_ITEM && (await madeBefore(context, change.type));
  if (made) return write(context, { ...change, id: made, revision: 1, base: undefined });
  const id = change.id === NEW_ITEM ? await idOfNew(context, change) : change.id;
  return writeAndFinish(context, { ...change, id });
}

/** Writes what a person has been shown. If they publish a version that is approved already, that is its last step. */
export async function writeAndFinish(context: AppContext, change: Change): Promise<Plan> {
  const plan = await write(context, change);
  const { continues: version } = plan;
  if (change.action !== "publish" || version?.state !== "approved") return plan;
  if ((await findRelease(context.env, version.id))?.state !== "approved") return plan;
  await takeStep(context, version.id, "publish");
  const release = found(await findRelease(context.env, version.id));
  context.receipt.waiting = isWaiting(release) ? release : undefined;
  return plan;
}

/** How to save new values so that a draft stays a draft, and a schedule stays. */
export function stepThatKeepsState(
  item: LoadedItem,
  { from }: Start,
  release: string | undefined,
): Pick<Change, "action"> {
  return { action: !release && (from === "own" || !item.published) ? "draft" : "publish" };
}

/** Gives an earlier revision's values to whatever the form showed. */
export async function revert(context: AppContext, key: ItemKey, number: number, from?: From): Promise<void> {
  const { release } = context;
  requirePermission(context.viewer, contentType(key.type).writers);
  const item = found(await loadItem(context.env, { ...key, revision: number }, release));
  const start = startOf(item, release, from);
  const { revision, base } = start;
  await write(context, {
    ...key,
    ...stepThatKeepsState(item, start, release),
    from: start.version?.id ?? (release || !item.published ? undefined : FROM_PUBLISHED),
    revision,
    base,
    data: found(item.revisions.get(number)).data,
  });
}

/** The draft's revisions stay in the history. */
export async function discardDraft(context: AppContext, key: ItemKey, revision: number): Promise<void> {
  requirePermission(context.viewer, contentType(key.type).writers);
  const item = found(await loadItem(context.env, key, undefined));
  const version = ownVersions(item).find((one) => Math.max(one.revision ?? 0, item.removed) === revision);
  if (!version) throw new AppError("conflict", "errors.changedMeanwhile");
  if (!version.hasOthers) {
    await takeStep(context, version.id, "discard", { edition: version.edition });
    return;
  }
  const blocks = version.hasBlocks ? (await blocksWaitingIn(context.env, [version.id]))(version.id, key.id) : [];
  for (const one of [...blocks, key]) await removeChange(context, version.id, one);
}

export async function changeMany(
  context: AppContext,
  type: TypeName,
  ids: string[],
  action: Action,
  reason?: string,
): Promise<Plan[]> {
  requirePermission(context.viewer, contentType(type).writers);
  const keys = unique(ids).map((id) => ({ type, id }));
  const items = action === "publish" && !context.release ? await loadItems(context.env, keys, undefined) : undefined;
  return writeAll(
    context,
    keys.map((key) => ({ ...key, action, reason, ...timesOf(ownVersions(items?.get(keyOf(key)))[0]) })),
  );
}

/** A list is shown for the time of its latest change. What has changed since is not acted on unseen. */
export async function requireListAsShown(
  { env, shownState }: AppContext,
  type: TypeName,
  ids: string[],
): Promise<void> {
  const items = shownState
    ? await statesByKey(
        env,
        ids.map((id) => ({ type, id })),
      )
    : [];
  if (items.some(({ changedAt }) => changedAt > Number(shownState)))
    throw new AppError("conflict", "errors.changedSinceShown");
}

/** What withdrawing an item, or going back in its history, would undo. */
export const stateOf = (head: number, affected?: Affected): string => `${head} ${affected?.count ?? 0}`;

export async function requireItemAsShown(context: AppContext, key: ItemKey): Promise<void> {
  const [item, affected] = await Promise.all([findItem(context.env, key), affectedBy(context, key.type, [key.id])]);
  requireAsShown(context, stateOf(item?.head ?? 0, affected), "errors.changedSinceShown");
}
