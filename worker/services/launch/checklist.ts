import { sql } from "drizzle-orm";
import { inLocale } from "#domain/addresses/paths.ts";
import { keysOf, unique } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { editPath } from "#domain/content/screens.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { LEFTOVERS } from "#domain/derived/leftovers.ts";
import { found } from "#domain/errors.ts";
import { marketOf } from "#domain/locales.ts";
import { COUNTED_AHEAD } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { listedByKey, type ListedItem, pagesById } from "#worker/platform/content/listed.ts";
import { loadItem } from "#worker/platform/content/loaded.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { rowsOf } from "#worker/platform/database.ts";
import { startOf } from "../content/reconcile.ts";
import { linkTo, titleFor } from "../content/titles.ts";
import { placesOf } from "../content/usage.ts";
import { FROM_PUBLISHED } from "../content/versions.ts";
import { write } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import { isIndexable } from "../site.ts";
import { demoContent } from "./demo-content.ts";
import { demoPeople } from "./demo-people.ts";
import { gaps } from "./gaps.ts";

type Pages = Awaited<ReturnType<typeof pagesById>>;

const pageOf = (pages: Pages, ids: Set<string>, { type, id }: ItemKey) =>
  contentType(type).block ? pages.get(pageOfBlock(id, ids) ?? "") : undefined;

const LISTED = 12;

/** Where one kind of leftover is published: each item, or for blocks their page. */
async function placesWith(context: AppContext, leftover: keyof typeof LEFTOVERS, pages: Pages, unsaved: Item[]) {
  const holders = await rowsOf<ItemKey>(
    context.env,
    sql`select entry.type, entry.id from item_index as entry indexed by item_index_order ${itemOf("entry")}
      where entry.key = ${INDEX.leftover} and entry.value = ${leftover} and entry.revision = published limit ${COUNTED_AHEAD + 1}`,
  );
  const ids = new Set(pages.keys());
  const places = new Map<string, ItemKey & { onPage?: ListedItem<"page"> }>();
  for (const item of [...holders, ...unsaved.filter(({ data }) => LEFTOVERS[leftover].isIn(JSON.stringify(data)))]) {
    const onPage = pageOf(pages, ids, item);
    if (!onPage || onPage.published)
      places.set(onPage ? `on ${onPage.id}` : keyOf(item), { ...item, ...(onPage && { onPage }) });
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

/** What removing the demo would keep, with why, and whether it can be done yet. */
async function demoState(context: AppContext) {
  const [{ edited, needed, going, binned }, { members, professionals, hasOwnAdmin }] = await Promise.all([
    demoContent(context.env),
    demoPeople(context.env),
  ]);
  const places = await placesOf(context, [...edited, ...needed, ...needed.map(({ by }) => by)]);
  const named = (key: ItemKey) => ({
    key: keyOf(key),
    kind: contentType(key.type).label,
    ...found(places.get(keyOf(key))),
  });
  return {
    going: going.length + binned.length,
    people: [...members, ...professionals].map(({ email }) => email),
    needsOwnAdmin: members.length > 0 && !hasOwnAdmin,
    isDemoAccount: members.some(({ id }) => id === context.viewer.staff?.id),
    edited: edited.map(named),
    needed: needed.map((one) => ({ ...named(one), by: named(one.by).title })),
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
  const [demo, missing, ...leftovers] = await Promise.all([
    demoState(context),
    gaps(context, content),
    ...keysOf(LEFTOVERS).map((leftover) => placesWith(context, leftover, pages, unsaved)),
  ]);
  const { live, activeLocales, ownDomain, mailsADay } = content.setting("site");
  const signOff = unique(activeLocales.map(marketOf)).map((market) => ({
    market,
    isOn: content.setting("rules", market).signOff,
    href: editPath({ type: "rules", id: market }, context.locale) ?? "",
  }));
  const lacking = missing.map(({ label, places }) => ({
    label,
    count: places.length,
    isPartial: false,
    places: places.slice(0, LISTED),
  }));
  const hosting = {
    host: URL.parse(context.env.SITE_ADDRESS ?? "")?.host ?? "",
    isIndexed: isIndexable(context.env, { live: true, ownDomain }),
    mailsADay,
    settings: editPath({ type: "site", id: "site" }, context.locale) ?? "",
  };
  return { live, hosting, demo, checks: [...lacking, ...leftovers], signOff };
}

export async function goLive(context: AppContext): Promise<void> {
  requirePermission(context.viewer, "settings:manage");
  const key = { type: "site", id: "site" } as const;
  const { data, revision } = startOf(found(await loadItem(context.env, key, undefined)), undefined, FROM_PUBLISHED);
  await write(
    { ...context, release: undefined },
    { ...key, action: "publish", data: { ...data, live: true }, revision },
  );
}
