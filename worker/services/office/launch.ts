import { sql } from "drizzle-orm";
import { inLocale } from "#domain/addresses/paths.ts";
import { keysOf, unique } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { editPath } from "#domain/content/screens.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { DEMO_AUTHOR, LEFTOVERS } from "#domain/derived/leftovers.ts";
import { found } from "#domain/errors.ts";
import { marketOf } from "#domain/locales.ts";
import { COUNTED_AHEAD } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { hasIndexEntry, listedByKey, type ListedItem, pagesById, underKey } from "#worker/platform/content/listed.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { IS_WAITING } from "#worker/platform/content/releases.ts";
import { atomically, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Change } from "../content/plan.ts";
import { startOf } from "../content/reconcile.ts";
import { linkTo, titleFor } from "../content/titles.ts";
import { write, writeAll } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import { discarding } from "../releases/steps.ts";

type Pages = Awaited<ReturnType<typeof pagesById>>;

const pageOf = (pages: Pages, ids: Set<string>, { type, id }: ItemKey) =>
  contentType(type).block ? pages.get(pageOfBlock(id, ids) ?? "") : undefined;

/** Demo items that nobody edited, less what edited items still use or stand on. */
async function untouchedDemo(env: Env, pages: Pages): Promise<ItemKey[]> {
  const isDemo = hasIndexEntry(INDEX.leftover, DEMO_AUTHOR);
  const demo = sql`${underKey(INDEX.leftover)} and entry.value = ${DEMO_AUTHOR} and not binned`;
  const isUsedByEdited = sql`exists (select 1 from item_references as reference ${itemOf("reference")}
    where to_type = entry.type and to_id = entry.id and revision in (head, published) and not binned and not ${isDemo})`;
  const uses = sql`select json_group_array(to_type || '/' || to_id) from item_references where type = entry.type and id = entry.id`;
  const [untouched, editedBlocks] = await Promise.all([
    rowsOf<ItemKey & { isUsed: number; uses: string }>(
      env,
      sql`select entry.type, entry.id, ${isUsedByEdited} as isUsed, (${uses}) as uses from ${demo}`,
    ),
    rowsOf<ItemKey>(
      env,
      sql`select type, id from items where type in ${jsonList(TYPE_NAMES.filter((type) => contentType(type).block))} and binned = 0 and not ${isDemo}`,
    ),
  ]);

  const ids = new Set(pages.keys());
  // The blocks of a page in the bin are in there with it.
  const candidates = new Map(
    untouched.filter((item) => !pageOf(pages, ids, item)?.binned).map((item) => [keyOf(item), item]),
  );
  const pagesOfEdited = editedBlocks.flatMap((block) => pageOf(pages, ids, block) ?? []);
  const staying = new Set([...untouched.filter(({ isUsed }) => isUsed), ...pagesOfEdited].map(keyOf));
  // A Set's loop also visits what is added to it meanwhile.
  for (const key of staying)
    for (const used of JSON.parse(candidates.get(key)?.uses ?? "[]") as string[]) staying.add(used);
  return [...candidates.values()].filter((item) => !staying.has(keyOf(item)));
}

/** Puts untouched demo items in the bin, and sets untouched demo settings back to their defaults. */
export async function removeDemo(context: AppContext): Promise<number> {
  requirePermission(context.viewer, "settings:manage");
  const changes = (await untouchedDemo(context.env, await pagesById(context.env))).map(({ type, id }): Change => {
    const defaults = contentType(type).fixed?.[id];
    return defaults ? { type, id, action: "publish", data: defaults } : { type, id, action: "bin" };
  });
  const demoReleases = await rowsOf<{ id: string }>(
    context.env,
    sql`select id from releases where ${IS_WAITING} and created_by = ${DEMO_AUTHOR}
    and not exists (select 1 from json_each(authors) where key <> ${DEMO_AUTHOR})`,
  );
  await atomically(
    context.env,
    discarding(
      demoReleases.map(({ id }) => id),
      context,
    ),
  );
  await writeAll({ ...context, release: undefined }, changes);
  return changes.length;
}

const LISTED = 12;

/** Where one kind of leftover is: each item, or for blocks their page. */
async function placesWith(context: AppContext, leftover: keyof typeof LEFTOVERS, pages: Pages, unsaved: Item[]) {
  const holders = await rowsOf<ItemKey>(
    context.env,
    sql`select entry.type, entry.id from ${underKey(INDEX.leftover)} and entry.value = ${leftover} and not binned limit ${COUNTED_AHEAD + 1}`,
  );
  const ids = new Set(pages.keys());
  const places = new Map<string, ItemKey & { onPage?: ListedItem<"page"> }>();
  for (const item of [...holders, ...unsaved.filter(({ data }) => LEFTOVERS[leftover].isIn(JSON.stringify(data)))]) {
    const onPage = pageOf(pages, ids, item);
    if (!onPage?.binned) places.set(onPage ? `on ${onPage.id}` : keyOf(item), { ...item, ...(onPage && { onPage }) });
  }

  const listed = [...places.values()].slice(0, LISTED);
  const summaries = new Map((await listedByKey(context.env, listed)).map((item) => [keyOf(item), item.data]));
  return {
    label: LEFTOVERS[leftover].label,
    count: places.size,
    isPartial: holders.length > COUNTED_AHEAD,
    places: listed.map(({ onPage, ...item }) =>
      onPage
        ? { title: titleFor(context, onPage), href: inLocale(context.locale, onPage.data.path) }
        : linkTo(context, { ...item, data: summaries.get(keyOf(item)) }),
    ),
  };
}

export async function checklist(context: AppContext) {
  requirePermission(context.viewer, "settings:manage");
  const [content, pages] = await Promise.all([
    readSnapshot(context.env, ["site", "brand", "market", "rules"]),
    pagesById(context.env),
  ]);
  // Defaults that nobody has saved yet count too.
  const unsaved = (["brand", "market"] as const).flatMap((type) =>
    Object.keys(contentType(type).fixed ?? {})
      .filter((id) => !content.find(type, id))
      .map((id) => ({ type, id, revision: 0, data: content.setting(type, id) })),
  );
  const [demo, ...leftovers] = await Promise.all([
    untouchedDemo(context.env, pages),
    ...keysOf(LEFTOVERS).map((leftover) => placesWith(context, leftover, pages, unsaved)),
  ]);
  const { live, activeLocales } = content.setting("site");
  const signOff = unique(activeLocales.map(marketOf)).map((market) => ({
    market,
    isOn: content.setting("rules", market).signOff,
    href: editPath({ type: "rules", id: market }, context.locale) ?? "",
  }));
  return { live, demoItems: demo.length, leftovers, signOff };
}

export async function goLive(context: AppContext): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  const key = { type: "site", id: "site" } as const;
  const { data, revision } = startOf(found(await loadItem(context.env, key, undefined)), undefined, true);
  await write(
    { ...context, release: undefined },
    { ...key, action: "publish", data: { ...data, live: true }, revision },
  );
}
