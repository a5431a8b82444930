import { type SQL, sql } from "drizzle-orm";
import { findCodeRoute } from "#domain/addresses/code-routes.ts";
import { routeOfType } from "#domain/addresses/match.ts";
import { type Data, type ItemKey, TYPE_NAMES, type TypeName, contentType, keyOf } from "#domain/content-types/index.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { walk, withValueAt } from "#domain/content/walk.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { DEMO_AUTHOR } from "#domain/derived/leftovers.ts";
import { SHARDED } from "#domain/module/views.ts";
import { requirePermission } from "#domain/permissions.ts";
import { fromServers } from "#worker/module/loading.ts";
import { ITEM_KEY, itemKeys, itemOf, itemsByKey, publishedData } from "#worker/platform/content/items.ts";
import { hasIndexEntry, listedByKey, pagesById } from "#worker/platform/content/listed.ts";
import { readSnapshot } from "#worker/platform/content/queries.ts";
import { IS_WAITING } from "#worker/platform/content/releases.ts";
import { atomically, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import type { Change } from "../content/plan.ts";
import { writeAll } from "../content/write.ts";
import type { AppContext } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";
import { discarding } from "../releases/steps.ts";
import { removeDemoPeople, requireSuccessors } from "./demo-people.ts";
import { BORROWERS, type Need, keepNeeded } from "./needs.ts";
import { purge, withoutNeeded } from "./purging.ts";

interface DemoContent {
  /** What somebody has changed. They say whether it stays. */
  edited: ItemKey[];
  /** What stays since something that stays cannot do without it. */
  needed: (ItemKey & { by: ItemKey })[];
  going: ItemKey[];
  /** What lies in the bin as the demo made it, and is needed by nothing that could be taken out of it. */
  binned: ItemKey[];
}

/** A condition on the row `releases`. */
const IS_DEMOS_OWN = sql`created_by = ${DEMO_AUTHOR} and not exists (select 1 from json_each(authors) where key <> ${DEMO_AUTHOR})`;

/** An edit that waits in a release counts too. */
const IS_UNTOUCHED = sql`(${hasIndexEntry(INDEX.leftover, DEMO_AUTHOR)} and not exists (
  select 1 from release_changes as change cross join releases on releases.id = release_id
  where waits and (change.type, change.id) = (items.type, items.id) and action = 'publish' and not (${IS_DEMOS_OWN})))`;

/** Other items merely list one of these, and do without it if it goes. */
const isListed = (type: TypeName) => SHARDED.some((sharded) => sharded.type === type);
const LISTED_TYPES = jsonList(TYPE_NAMES.filter(isListed));

const REMOVAL = "remove demo";

const LOADED = sql`select distinct type, id from audit where author = ${DEMO_AUTHOR} and sequence is not null`;

/** Whatever somebody writes once the demo has been removed is theirs. A removal leaves audit lines without a sequence, unless a restore has taken it back. In release 0.2 it binned. */
async function notTakenOver(env: Env, edited: ItemKey[]): Promise<ItemKey[]> {
  if (edited.length === 0) return [];
  return rowsOf(
    env,
    sql`select type, id from items where (type, id) in ${itemKeys(edited)}
      and not exists (select 1 from (select 1 from audit where action = ${REMOVAL} limit 1)
        cross join audit where author = ${DEMO_AUTHOR} and +action = 'publish' and sequence is null)
      and not exists (select 1 from audit where (audit.type, audit.id) = (items.type, items.id) and +action = 'bin')`,
  );
}

/** Who cannot do without an item of the demo: each user in the demo, but only one of the company's own, which all stay. */
async function readNeeds(env: Env): Promise<Need[]> {
  const isOwn = sql`${ITEM_KEY} not in (select type || '/' || id from demo)`;
  const ownUser = (condition: SQL) =>
    sql`(select reference.rowid from item_references as reference ${itemOf("reference")}
      where (to_type, to_id) = (demo.type, demo.id) and ${condition} and not binned and ${isOwn} limit 1)`;
  const borrows = sql`reference.type in ${BORROWERS}`;
  // Listed items have a subquery of their own, so that the index finds a borrower without going through their links.
  const rows = await rowsOf<ItemKey & { toType: ItemKey["type"]; toId: string }>(
    env,
    sql`with demo as materialized (${LOADED})
      select items.type, items.id, to_type as toType, to_id as toId
        from demo ${itemOf("demo")} cross join item_references as reference on (reference.type, reference.id) = (demo.type, demo.id)
        where not binned and (to_type not in ${LISTED_TYPES} or ${borrows})
      union select own.type, own.id, own.to_type, own.to_id
        from demo cross join item_references as own on own.rowid = iif(demo.type in ${LISTED_TYPES}, ${ownUser(borrows)}, ${ownUser(sql`true`)})`,
  );
  return rows.map(({ toType, toId, ...user }) => ({ user, used: { type: toType, id: toId } }));
}

/** What removing the demo would do. `unwanted` names edited items that are to go too, by `type/id`. */
export async function demoContent(env: Env, unwanted: ReadonlySet<string> = new Set()): Promise<DemoContent> {
  const blockTypes = jsonList(TYPE_NAMES.filter((type) => contentType(type).block));
  const [pages, all, itemNeeds, ownBlocks] = await Promise.all([
    pagesById(env),
    rowsOf<ItemKey & { isUntouched: number; binned: number }>(
      env,
      sql`select items.type, items.id, ${IS_UNTOUCHED} as isUntouched,  binned from (${LOADED}) as demo ${itemOf("demo")}`,
    ),
    readNeeds(env),
    rowsOf<ItemKey>(
      env,
      sql`select type, id from items where type in ${blockTypes} and binned = 0 and not ${IS_UNTOUCHED}`,
    ),
  ]);

  const pageIds = new Set(pages.keys());
  const pageOf = ({ type, id }: ItemKey) =>
    contentType(type).block ? pages.get(pageOfBlock(id, pageIds) ?? "") : undefined;
  // The blocks of a page in the bin are in there with it.
  const demo = all.filter((item) => !item.binned && !pageOf(item)?.binned);
  const edited = await notTakenOver(
    env,
    demo.filter(({ type, isUntouched }) => !isUntouched && !contentType(type).fixed),
  );
  const candidates = [
    ...demo.filter(({ isUntouched }) => isUntouched),
    ...edited.filter((item) => unwanted.has(keyOf(item))),
  ];
  // An unticked page goes to the bin whole, so that it can be taken out again.
  const isInKeptBin = (item: ItemKey) => [pageOf(item) ?? []].flat().some((page) => unwanted.has(keyOf(page)));
  const going = new Map(candidates.filter((item) => !isInKeptBin(item)).map((item) => [keyOf(item), item]));

  const needs = [
    ...itemNeeds,
    ...ownBlocks.flatMap((block) =>
      [pageOf(block) ?? []].flat().map(({ type, id }) => ({ user: block, used: { type, id } })),
    ),
  ];
  const needed = keepNeeded(going, needs);
  const inBin = all.filter((item) => item.isUntouched && (item.binned || pageOf(item)?.binned));
  // A page and its blocks stay or go together.
  const blocksAndPages = [...all, ...ownBlocks].flatMap((block) => {
    const page = pageOf(block);
    return page?.binned
      ? [
          { user: block, used: page },
          { user: page, used: block },
        ]
      : [];
  });
  return {
    edited,
    needed,
    going: [...going.values()],
    binned: await withoutNeeded(env, inBin, blocksAndPages),
  };
}

/** Takes the items that go out of the lists of the items that stay. */
async function unlinking(env: Env, going: ItemKey[]): Promise<Change[]> {
  const gone = new Set(going.map(keyOf));
  const listed = going.filter(({ type }) => isListed(type));
  const users = await rowsOf<ItemKey>(
    env,
    sql`select distinct items.type, items.id from item_references as reference ${itemOf("reference")}
      where (to_type, to_id) in ${itemKeys(listed)} and not binned`,
  );
  const linking = users.filter((user) => !gone.has(keyOf(user)));
  return (await itemsByKey(env, linking)).map((item) => {
    const published = publishedData(item);
    let data: Data = published ?? item.data;
    for (const { widget, value, path } of walk(contentType(item.type).widget, data))
      if (widget.kind === "relations")
        data = withValueAt(
          data,
          path,
          (value as string[]).filter((id) => !gone.has(keyOf({ type: widget.to, id }))),
        );
    const step = published
      ? ({ action: "publish", revision: item.published ?? 0, reason: "Demo removed" } as const)
      : ({ action: "draft" } as const);
    return { type: item.type, id: item.id, data, ...step };
  });
}

interface MenuLink {
  target: string;
  links?: MenuLink[];
}

/** Takes the entries that lead to what goes out of the menus. A group goes with its last entry. */
async function tidiedMenus(env: Env, going: ItemKey[]): Promise<Change[]> {
  const items = await listedByKey(
    env,
    going.filter(({ type }) => type === "page" || routeOfType(type)),
  );
  const addresses = items.map(({ type, id, data }) => `/${contentType(type).address?.(id, data as Data)}`);
  const isDead = (target: string) => addresses.includes(target) && !findCodeRoute([target.slice(1)]);
  const living = <Link extends MenuLink>(links: Link[]): Link[] =>
    links.flatMap((link) => {
      const [inner, target] = [link.links && living(link.links), isDead(link.target) ? "" : link.target];
      const hasLost = target !== link.target || inner?.length !== link.links?.length;
      return hasLost && !target && !inner?.length ? [] : [{ ...link, target, ...(inner && { links: inner }) }];
    });
  const gone = new Set(going.map(keyOf));
  return (await readSnapshot(env, ["navigation"]))
    .all("navigation")
    .filter((item) => !gone.has(keyOf(item)))
    .map(({ type, id, revision, data }) => {
      const menus = {
        menu: living(data.menu),
        footer: living(data.footer),
        legal: living(data.legal),
        bubbles: living(data.bubbles),
      };
      return { type, id, revision, action: "publish", reason: "Demo removed", data: { ...data, ...menus } };
    });
}

/** Removes the demo's items for good, bins those that somebody has edited, sets its untouched settings back to their defaults, and removes its people. */
export async function removeDemo(context: AppContext, unwanted: string[]): Promise<void> {
  const { env, viewer } = context;
  requirePermission(viewer, "settings:manage");
  await requireSuccessors(env);
  const releases = await rowsOf<{ id: string }>(
    env,
    sql`select id from releases where ${IS_WAITING} and ${IS_DEMOS_OWN}`,
  );
  await atomically(
    env,
    discarding(
      releases.map(({ id }) => id),
      context,
    ),
  );

  const { going, binned } = await demoContent(env, new Set(unwanted));
  // The blocks of a page that lay in the bin already go with it.
  const removals = [...going, ...binned].map(({ type, id }): Change => {
    const defaults = contentType(type).fixed?.[id];
    return defaults ? { type, id, action: "publish", data: defaults } : { type, id, action: "bin" };
  });
  await writeAll({ ...context, release: undefined }, [
    ...removals,
    ...(await unlinking(env, going)),
    ...(await tidiedMenus(env, [...going, ...binned])),
  ]);
  await purge(env, (await demoContent(env)).binned);
  await atomically(env, [...(await fromServers("demoRemoval")).flat(), auditEntry(context, REMOVAL, "site", "demo")]);
  await removeDemoPeople(context);
}
