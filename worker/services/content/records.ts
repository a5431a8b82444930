import { sql, type SQL } from "drizzle-orm";
import { segmentsAfterLocale } from "#domain/addresses/redirects.ts";
import { lookUp, own, unique } from "#domain/collections.ts";
import { contentType, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { linksOf } from "#domain/content/links.ts";
import { ownTitle } from "#domain/content/screens.ts";
import { blockIdsOf } from "#domain/content/sections.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { differs } from "#domain/releases/touch.ts";
import { respell } from "#domain/spelling.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import { withGuessedLinks } from "#domain/view/links.ts";
import { type Article, viewArticle } from "#domain/view/magazine.ts";
import { productDetails, type ProductDetails } from "#domain/view/product-details.ts";
import { type SafetyNotice, noticesOf } from "#domain/view/safety.ts";
import { BASE_TYPES, PRODUCT_SETTINGS, type SiteView, viewSite } from "#domain/view/site.ts";
import { type Item, Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import { knownRevisions } from "#worker/platform/content/items.ts";
import { ContentQueries } from "#worker/platform/content/queries.ts";
import { jsonPairs, rowsOf } from "#worker/platform/database.ts";
import { lostPeriods } from "#worker/platform/restores.ts";
import type { AppContext } from "../context.ts";
import { type Choices, findChoices } from "./choices.ts";
import { blockDescriber } from "./titles.ts";

const RECORDED = ["product", "article", "page"] as const;
type Recorded = (typeof RECORDED)[number];
type Key = [type: string, id: string];

/** What a record can be asked for, by type. `chosen` is the `type/id` that must be among them. */
export function subjects(context: AppContext, q: string, chosen: string): Promise<(Choices & { type: Recorded })[]> {
  const idIn = (type: Recorded) => (chosen.startsWith(`${type}/`) ? [chosen.slice(type.length + 1)] : []);
  return Promise.all(
    RECORDED.map(async (type) => ({
      type,
      ...(await findChoices(context, { type, q, chosen: idIn(type), withBinned: true })),
    })),
  );
}

interface Publication extends ItemKey {
  revision: number | null;
  at: number;
  author: string;
  /** How many of its publications so far came from a release, which alone can have been approved. */
  released: number;
}

function publicationsAt({ env }: AppContext, keys: Key[], timestamp: number): Promise<Publication[]> {
  return rowsOf(
    env,
    sql`select type, id, revision, at, author, count(release_id) as released, max(sequence) from publications
      where at <= ${timestamp} and (type, id) in ${jsonPairs(keys)} group by type, id order by at desc`,
  );
}

/**
 * By item: who approved what a locale sees of it. That is the market's last approval, if later revisions have changed
 * only what others see.
 */
async function approversOf({ env }: AppContext, input: ViewInput, keys: Key[], timestamp: number) {
  const approvals = await rowsOf<ItemKey & { revision: number; sequence: number; author: string; at: number }>(
    env,
    sql`select type, publications.id, revision, sequence, event.author, event.at from publications
      cross join releases on releases.id = publications.release_id
      cross join release_events as event on event.release_id = releases.id and event.edition = releases.edition and kind = 'approve'
      where publications.at <= ${timestamp} and (type, publications.id) in ${jsonPairs(keys)} and revision is not null
      and exists (select 1 from json_each(event.markets) where value = ${marketOf(input.locale)}) order by sequence desc, event.at`,
  );
  const latest = [...Map.groupBy(approvals, keyOf).values()].map((all) =>
    all.filter((one) => one.sequence === all[0]?.sequence),
  );
  const wanted = latest.flatMap((given) =>
    given.slice(0, 1).map(({ type, id, revision }) => ({ type, id, number: revision })),
  );
  const approved = (await knownRevisions(env, wanted)).map(({ type, id, number, data }) => ({
    type,
    id,
    revision: number,
    data,
  }));
  const comparison = { before: input.content.changed(approved, approved), after: input.content };
  const standing = new Set(approved.filter((item) => !differs(comparison, input, item)).map(keyOf));
  return Map.groupBy(
    latest.flat().filter((one) => standing.has(keyOf(one))),
    keyOf,
  );
}

/** Links to the media library give the files of that time. */
function withFilesOf<Value>(timestamp: number, value: Value): Value {
  const link = /(?<=["\s])\/media\/[a-z0-9]+(?:\/\d+\.webp)?(?=\\?"|\s\d)/g;
  return JSON.parse(JSON.stringify(value).replace(link, `$&?at=${timestamp}`)) as Value;
}

export function lostHistory({ env, viewer }: AppContext) {
  requirePermission(viewer, "content:read");
  return lostPeriods(env);
}

interface Shown {
  product?: ProductDetails | undefined;
  /** Of a product that did not show. */
  notices?: SafetyNotice[];
  article?: Article | undefined;
  page?: PageView | undefined;
}

function shown(input: ViewInput, site: SiteView, type: Recorded, id: string): Shown & { parts: Key[] } {
  if (type === "article") {
    const article = viewArticle(input, id);
    return { article: typeof article === "object" ? article : undefined, parts: [] };
  }
  if (type === "product") {
    const product = own(site.products, id);
    const notices = noticesOf(site, id);
    const parts = notices.map((notice): Key => ["safetyNotice", notice.id]);
    return product ? { product: productDetails(site, product), parts } : { notices, parts };
  }
  const outline = Object.values(site.pages).find((page) => page.id === id);
  const blocks = outline ? blockIdsOf(id, outline.sections) : [];
  const parts = [
    ...lookUp(site.texts, blocks).map((text): Key => ["text", `${text.frontendId}@${text.language}`]),
    ...blocks.map((block): Key => ["image", block]),
    ...(outline?.sections.flatMap(({ products }) => products.map((product): Key => ["product", product])) ?? []),
  ];
  return { page: outline && composePage(site, outline), parts };
}

/** The names of the items that some others link to. */
const linkedNames = (items: Item[]) =>
  unique(items.flatMap(linksOf).flatMap(({ link }) => segmentsAfterLocale(link)[1] ?? []));

/** The site's base as it was, with the subject and what that shows. Old revisions have no derived rows, so this follows references itself. */
async function contentAt({ env }: AppContext, subject: ItemKey, locale: Locale, timestamp: number): Promise<Snapshot> {
  const queries = new ContentQueries(env, timestamp);
  const read = async (...selections: SQL[]) =>
    (await Promise.all(selections.map((selection) => queries.items(selection, locale)))).flat();
  const usedBy = (items: Item[], ...types: TypeName[]) =>
    items
      .flatMap(({ type, data }) => referencesOf(contentType(type).widget, data))
      .filter(({ type }) => types.includes(type));

  const [base, ingredients, pages] = await Promise.all([
    read(
      queries.ofTypes(unique([...BASE_TYPES, ...PRODUCT_SETTINGS]).filter((type) => type !== "ingredient")),
      queries.textsFor(locale),
      queries.withKeys([subject]),
    ),
    // Only their cards show.
    queries.items(queries.ofTypes(["ingredient"]), "none"),
    queries.pages(),
  ]);
  base.push(...ingredients);
  const showing = base.filter((item) => keyOf(item) === keyOf(subject) || item.type === "favourites");
  const related = await read(
    queries.withKeys(usedBy(showing, "product", "magazine")),
    queries.withNames("product", linkedNames(base)),
  );
  const files = await read(queries.withKeys(usedBy([...base, ...related], "media")));
  return new Snapshot([...base, ...related, ...files], pages);
}

/** What the public saw at a time: the same view as ever, over the revisions that were published then. */
export async function recordOf(context: AppContext, type: Recorded, id: string, locale: Locale, timestamp: number) {
  requirePermission(context.viewer, "content:read");
  const content = await contentAt(context, { type, id }, locale, timestamp);
  const input: ViewInput = { content, locale, audience: "public" };
  const site = viewSite(input);
  const { parts, ...what } = shown(input, site, type, id);
  const keys: Key[] = [[type, id], ["rules", marketOf(locale)], ...parts];
  const [publications, lost] = await Promise.all([publicationsAt(context, keys, timestamp), lostPeriods(context.env)]);
  const released = publications.filter((one) => one.released > 0).map((one): Key => [one.type, one.id]);
  const approvers = await approversOf(context, input, released, timestamp);
  const describe = await blockDescriber(context, publications);
  const nameOf = (one: Publication) => {
    const item = content.find(one.type, one.id);
    return contentType(one.type).block ? describe(one).title : item ? ownTitle(one, item.data, context.locale) : one.id;
  };
  return {
    ...(site.settings.live && site.settings.activeLocales.includes(locale)
      ? withFilesOf(timestamp, respell(withGuessedLinks(site, what), locale))
      : ({} as Shown)),
    isLost: lost.some(({ from, to }) => from < timestamp && timestamp < to),
    publications: publications.map((one) => ({
      kind: contentType(one.type).label,
      name: nameOf(one),
      revision: one.revision,
      at: one.at,
      author: one.author,
      approvals: (approvers.get(keyOf(one)) ?? []).map(({ author, at }) => ({ author, at })),
    })),
  };
}
