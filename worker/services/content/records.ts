import { sql } from "drizzle-orm";
import { lookUp, own } from "#domain/collections.ts";
import { contentType, type TypeName } from "#domain/content-types/index.ts";
import { blockIdsOf } from "#domain/content/sections.ts";
import { marketOf, type Locale } from "#domain/locales.ts";
import { requirePermission } from "#domain/permissions.ts";
import { respell } from "#domain/spelling.ts";
import { BUNDLES } from "#domain/view/bundles.ts";
import { composePage, type PageView } from "#domain/view/compose.ts";
import { viewMagazine, type Article } from "#domain/view/magazine.ts";
import { productDetails, type ProductDetails } from "#domain/view/product-details.ts";
import { viewSite, type SiteView } from "#domain/view/site.ts";
import type { ViewInput } from "#domain/view/snapshot.ts";
import { itemsOfTypes } from "#worker/platform/content/items.ts";
import { readSnapshot } from "#worker/platform/content/snapshots.ts";
import { atomically } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { titleFor } from "./titles.ts";

const RECORDED = ["product", "article", "page"] as const;
type Recorded = (typeof RECORDED)[number];
type Key = [type: string, id: string];

export async function subjects(context: AppContext): Promise<{ type: Recorded; id: string; title: string }[]> {
  requirePermission(context.viewer, "content:read");
  const items = await itemsOfTypes(context.env, RECORDED);
  return items
    .map(({ type, id, data }) => ({ type, id, title: titleFor(context, { type, id, data }) }))
    .toSorted((one, other) => one.title.localeCompare(other.title, "de"));
}

interface Publication {
  type: TypeName;
  id: string;
  revision: number | null;
  at: number;
  author: string;
}

async function publicationsAt({ env }: AppContext, keys: Key[], timestamp: number): Promise<Publication[]> {
  const [answer] = await atomically(env, [
    sql`select type, id, revision, at, author, max(sequence) from publications
      where at <= ${timestamp} and (type, id) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys)}))
      group by type, id order by at desc`,
  ]);
  return (answer?.results ?? []) as Publication[];
}

interface Shown {
  product?: ProductDetails | undefined;
  article?: Article | undefined;
  page?: PageView | undefined;
}

function shown(input: ViewInput, site: SiteView, type: Recorded, id: string): Shown & { parts: Key[] } {
  if (type === "article")
    return { article: viewMagazine(input).articles.find((article) => article.id === id), parts: [] };
  if (type === "product") {
    const product = own(site.products, id);
    return { product: product && productDetails(site, product), parts: [] };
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

/** What the public saw at a time: the same view as ever, over the revisions that were published then. */
export async function recordOf(context: AppContext, type: Recorded, id: string, locale: Locale, timestamp: number) {
  requirePermission(context.viewer, "content:read");
  const { content } = await readSnapshot(context.env, [...BUNDLES.site.types, ...BUNDLES.magazine.types], {
    locale,
    revisions: timestamp,
  });
  const input: ViewInput = { content, locale, audience: "public" };
  const site = viewSite(input);
  const { parts, ...what } = shown(input, site, type, id);
  const publications = await publicationsAt(context, [[type, id], ["rules", marketOf(locale)], ...parts], timestamp);
  return {
    ...(site.settings.live && site.settings.activeLocales.includes(locale) ? respell(what, locale) : ({} as Shown)),
    publications: publications.map((one) => ({
      kind: contentType(one.type).label,
      name: own(site.products, one.type === "product" ? one.id : "")?.name ?? one.id.replace("@", ", "),
      revision: one.revision,
      at: one.at,
      author: one.author,
    })),
  };
}
