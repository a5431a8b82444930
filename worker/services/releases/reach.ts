import { type SQL, sql } from "drizzle-orm";
import { type ItemKey, SHOWN_WITH_USERS, contentType, keyOf, ofType } from "#domain/content-types/index.ts";
import { blockOfText, textId } from "#domain/content-types/text.ts";
import type { Action } from "#domain/content/publication.ts";
import { blockIdsOf, possiblePagesOf } from "#domain/content/sections.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { LOCALES, type Market } from "#domain/locales.ts";
import { type Comparison, isInBase, touchedByItem, touchedInBase } from "#domain/releases/touch.ts";
import { BASE_TYPES, ITEM_SETTINGS } from "#domain/view/site.ts";
import { type Item, Snapshot } from "#domain/view/snapshot.ts";
import { possiblePages } from "#worker/platform/content/changed-blocks.ts";
import { itemKeys, itemOf } from "#worker/platform/content/items.ts";
import { asIn, ContentQueries, type RevisionChoice, revisionSql } from "#worker/platform/content/queries.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { isPublishing, type Plan } from "../content/plan.ts";

// Loads what `domain/releases/touch.ts` compares.

/** Past this many users, an item counts as seen wherever it differs. */
const MAX_USERS = 100;

type Changed = ItemKey & { action: Action };

/** Where the changes are: in a release, or in plans that have not been written. */
export interface Overlay {
  release?: string;
  plans?: readonly Plan[];
  /** Compares the release not with what is published, but with itself before these items had changed. */
  earlier?: { keys: ItemKey[]; items: Item[] };
}

/** The markets that would see a difference, and those of them that would see something new. */
export interface Touched {
  markets: Market[];
  shown: Market[];
}

const isPlainWithdrawal = ({ type, action }: Changed) => action !== "publish" && !contentType(type).hasFallback;

async function compare(
  env: Env,
  { release, plans = [], earlier }: Overlay,
  select: (queries: ContentQueries) => SQL[],
  onlyPages?: ItemKey[],
): Promise<Comparison> {
  const published = plans.filter(isPublishing);
  const usedByPlans = published
    .flatMap(({ type, data }) => referencesOf(contentType(type).widget, data))
    .filter(({ type }) => SHOWN_WITH_USERS.includes(type));
  async function read(choice: RevisionChoice): Promise<Snapshot> {
    const queries = new ContentQueries(env, choice);
    const selections = select(queries).flatMap((one) => [one, queries.usedBy(one, SHOWN_WITH_USERS)]);
    const others = [queries.ofTypes(["site", ...ITEM_SETTINGS]), queries.withKeys(usedByPlans)];
    const [pages, ...items] = await Promise.all([
      queries.pages(onlyPages),
      ...[...selections, ...others].map((one) => queries.items(one)),
    ]);
    return new Snapshot(items.flat(), pages);
  }
  if (earlier) {
    const after = await read(asIn(release));
    return { before: after.changed(earlier.keys, earlier.items), after };
  }
  const before = await read("published");
  const pages = plans.filter(ofType("page")).map(({ id, data }) => ({ id, blocks: blockIdsOf(id, data.sections) }));
  return {
    before,
    after: release
      ? await read({ release })
      : before.changed(
          plans.filter(({ change }) => change.action !== "draft"),
          published,
          pages,
        ),
  };
}

async function usersOf(env: Env, used: ItemKey[], { release }: Overlay): Promise<Map<string, ItemKey[]>> {
  if (used.length === 0) return new Map();
  const rows = await rowsOf<ItemKey & { used: string }>(
    env,
    sql`select to_type || '/' || to_id as used, items.type, items.id from item_references as reference ${itemOf("reference")}
      where (to_type, to_id) in ${itemKeys(used)} and revision = ${revisionSql(asIn(release))} limit ${MAX_USERS + 1}`,
  );
  return rows.length > MAX_USERS
    ? new Map()
    : new Map(used.map((key) => [keyOf(key), rows.filter((row) => row.used === keyOf(key))]));
}

/** What each of some changes touches, apart from what `touchedBase` finds. */
export async function touchedItems(
  env: Env,
  changes: readonly Changed[],
  overlay: Overlay,
  among: readonly Market[],
): Promise<Touched[]> {
  const users = await usersOf(
    env,
    changes.filter(({ type }) => contentType(type).seenThroughUsers),
    overlay,
  );
  const comparison = await compare(
    env,
    overlay,
    (queries) => [queries.withKeys([...changes, ...[...users.values()].flat()])],
    [],
  );
  return changes.map((change) => {
    const markets = touchedByItem(comparison, change, users.get(keyOf(change)), among);
    return { markets, shown: isPlainWithdrawal(change) ? [] : markets };
  });
}

const areBlocks = (changes: readonly Changed[]) => changes.every(({ type }) => contentType(type).block);

/** Whether a block shows depends on its page and on its other locales, so a change to blocks alone needs no others. */
function selectionFor(queries: ContentQueries, changes: readonly Changed[]): SQL[] {
  if (!areBlocks(changes)) return [queries.ofTypes([...BASE_TYPES, "text"]), queries.withKeys(changes)];
  const around = changes.flatMap(({ type, id }): ItemKey[] => [
    ...possiblePagesOf(id).map((page) => ({ type: "page" as const, id: page })),
    ...(type === "text" ? LOCALES.map((locale) => ({ type, id: textId(blockOfText(id), locale) })) : [{ type, id }]),
  ]);
  return [queries.ofTypes(BASE_TYPES.filter((type) => type !== "page" && type !== "image")), queries.withKeys(around)];
}

/** Pages, texts, menus and settings depend on one another, so all changes to them are looked at together. */
export async function touchedBase(
  env: Env,
  all: readonly Changed[],
  overlay: Overlay,
  among: readonly Market[],
): Promise<Touched> {
  const changes = all.filter(isInBase);
  if (changes.length === 0) return { markets: [], shown: [] };
  const { before, after } = await compare(
    env,
    overlay,
    (queries) => selectionFor(queries, changes),
    areBlocks(changes) ? possiblePages(changes.map(({ id }) => id)) : undefined,
  );
  const markets = touchedInBase({ before, after }, changes, among);
  const withdrawn = changes.filter(isPlainWithdrawal);
  return {
    markets,
    shown:
      withdrawn.length > 0 ? touchedInBase({ before: before.changed(withdrawn), after }, changes, markets) : markets,
  };
}

/** The markets whose approval these plans need. `drafts` are written with them, and tell which blocks have no page yet. */
export async function approvalsNeeded(env: Env, plans: readonly Plan[], drafts: readonly Plan[]): Promise<Market[]> {
  const among = plans[0]?.signOff.markets ?? [];
  const changes = plans.map(({ type, id, change: { action } }) => ({ type, id, action }));
  if (among.length === 0 || changes.every(isPlainWithdrawal)) return [];
  const overlay = { plans: [...plans, ...drafts] };
  const shown = [
    ...(await touchedItems(env, changes, overlay, among)).flatMap((one) => one.shown),
    ...(await touchedBase(env, changes, overlay, among)).shown,
  ];
  return among.filter((market) => shown.includes(market));
}
