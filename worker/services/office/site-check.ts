import { type SQL, sql } from "drizzle-orm";
import { findPage } from "#domain/addresses/directory.ts";
import { type ItemKey, keyOf } from "#domain/content-types/index.ts";
import { linkInIndex } from "#domain/content/links.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { countLimit, type ListQuery, offsetOf, PAGE_SIZE, type Paged } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import type { Audience } from "#domain/view/audience.ts";
import { composePage } from "#domain/view/compose.ts";
import type { SiteView } from "#domain/view/site.ts";
import { fromServers } from "#worker/module/loading.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { activeLocalesOf } from "#worker/platform/content/queries.ts";
import { inPages, jsonList, rowsOf } from "#worker/platform/database.ts";
import { canBeChecked, linkChecker } from "../addresses/link-checker.ts";
import type { ItemLink } from "../content/titles.ts";
import { placesOf } from "../content/usage.ts";
import type { AppContext } from "../context.ts";
import { fromEachSite } from "../site.ts";

// What is published and needs mending, each with the place where that is done.

export interface Fault extends ItemLink {
  detail: string;
}

const LINKS_A_BATCH = 2000;

async function withPlaces(
  context: AppContext,
  query: ListQuery,
  all: (ItemKey & { detail: string })[],
): Promise<Paged<Fault>> {
  const shown = all.slice(offsetOf(query), offsetOf(query) + PAGE_SIZE);
  const places = await placesOf(context, shown);
  const rows = shown.flatMap((fault) =>
    [places.get(keyOf(fault)) ?? []].flat().map((place) => ({ ...place, detail: fault.detail })),
  );
  return { rows, total: Math.min(all.length, countLimit(query)) };
}

const PUBLISHED_LINKS = sql`item_index as entry indexed by item_index_order ${itemOf("entry")}
  where entry.key = ${INDEX.link} and entry.revision = published`;

const linkAfter = (value: SQL) =>
  sql`(select min(entry.value) from item_index as entry indexed by item_index_order where key = ${INDEX.link} and entry.value > ${value})`;

async function deadFor(context: AppContext, links: string[], audience: Audience): Promise<string[]> {
  if (links.length === 0) return [];
  const checker = await linkChecker(context, links.map(linkInIndex), audience);
  return links.filter((value) => checker.isDead(linkInIndex(value)));
}

/** Each link is looked at once, however many texts have it. */
async function deadLinks(context: AppContext, query: ListQuery): Promise<Paged<Fault>> {
  const { env } = context;
  const batches = inPages<{ value: string }>(LINKS_A_BATCH, (last, size) =>
    rowsOf(
      env,
      sql`with recursive links (value) as (select ${linkAfter(sql`${last?.value ?? ""}`)} union all
        select ${linkAfter(sql`links.value`)} from links where value is not null limit ${size})
        select value from links where value is not null`,
    ),
  );
  const dead: string[] = [];
  for await (const batch of batches) {
    const ours = batch.map(({ value }) => value).filter((value) => canBeChecked(context, linkInIndex(value)));
    // The public's views are at hand, and the professionals' would have to be built.
    dead.push(...(await deadFor(context, await deadFor(context, ours, "public"), "professional")));
    if (dead.length >= countLimit(query)) break;
  }
  const rows = await rowsOf<ItemKey & { value: string }>(
    env,
    sql`select items.type, items.id, entry.value from ${PUBLISHED_LINKS} and entry.value in ${jsonList(dead)} order by entry.value, entry.id limit ${countLimit(query)}`,
  );
  return withPlaces(
    context,
    query,
    rows.map(({ value, ...key }) => ({ ...key, detail: linkInIndex(value) })),
  );
}

async function undescribed(context: AppContext, site: SiteView): Promise<ItemKey[]> {
  const { locale } = site;
  const lacks = ({ description, isHidden }: { description: string; isHidden?: boolean | undefined }) =>
    !description && !isHidden;
  const pages = Object.entries(site.pages).filter(
    ([path, page]) => findPage(site.directory, locale, [path])?.indexed && lacks(composePage(site, page).seo),
  );
  const ofModules = await Promise.all(
    (await fromServers("undescribed")).map((find) => find({ ...context, locale }, site)),
  );
  return [...pages.map(([, { id }]) => ({ type: "page" as const, id })), ...ofModules.flat()];
}

async function missingDescriptions(context: AppContext, query: ListQuery): Promise<Paged<Fault>> {
  const found = await fromEachSite(context, await activeLocalesOf(context.env), "public", async (site) =>
    (await undescribed(context, site)).map((key) => ({ ...key, locale: site.locale })),
  );
  const faults = [...Map.groupBy(found.flat(), keyOf).values()].flatMap(([first, ...rest]) =>
    first ? [{ ...first, detail: [first, ...rest].map(({ locale }) => locale).join(", ") }] : [],
  );
  return withPlaces(context, query, faults);
}

/** The library's pictures that something published shows, and the pages' static ones. A slot may have an alt text of its own. */
async function missingAlts(context: AppContext, query: ListQuery): Promise<Paged<Fault>> {
  const rows = await rowsOf<ItemKey & { detail: string }>(
    context.env,
    sql`select items.type, items.id, coalesce(data ->> 'link', '') as detail from items
      cross join summaries on (summaries.type, summaries.id, revision) = (items.type, items.id, published)
      where items.type in ('media', 'image') and data -> 'alt' = '{}' and iif(items.type = 'image',
        data ->> 'link' like '/%' and data ->> 'link' not like '/media/%' and items.id not like '%-overlay-%',
        data ->> 'kind' = 'image' and exists (select 1 from item_references as reference
          cross join items as user on (user.type, user.id, user.published) = (reference.type, reference.id, reference.revision)
          cross join summaries as used on (used.type, used.id, used.revision) = (user.type, user.id, user.published)
          where to_type = 'media' and to_id = items.id and iif(user.type = 'image', used.data -> 'alt' = '{}' and user.id not like '%-overlay-%', coalesce(summaries.data ->> 'builtIn', '') = '')))
      limit ${countLimit(query)}`,
  );
  return withPlaces(context, query, rows);
}

const CHECKS = { links: deadLinks, descriptions: missingDescriptions, pictures: missingAlts };

export function findFaults(context: AppContext, check: keyof typeof CHECKS, query: ListQuery): Promise<Paged<Fault>> {
  requirePermission(context.viewer, "content:read");
  return CHECKS[check](context, query);
}
