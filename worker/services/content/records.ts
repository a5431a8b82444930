import { sql } from "drizzle-orm";
import { lookUp, own } from "../../domain/collections.ts";
import { contentType, type TypeName } from "../../domain/content-types/index.ts";
import { titleOf } from "../../domain/content-types/screens.ts";
import { marketOf, type Locale } from "../../domain/locales.ts";
import { demand } from "../../domain/permissions.ts";
import { blockIdsOf } from "../../domain/sections.ts";
import { BUNDLES } from "../../domain/view/bundles.ts";
import { composePage, type PageView } from "../../domain/view/compose.ts";
import { viewCore, type Core } from "../../domain/view/core.ts";
import { viewMagazine, type Article } from "../../domain/view/magazine.ts";
import { productSheet, type ProductSheet } from "../../domain/view/product-sheet.ts";
import type { Lens } from "../../domain/view/snapshot.ts";
import { itemsOfTypes } from "../../platform/content/items.ts";
import { readSnapshot } from "../../platform/content/snapshots.ts";
import { atomically } from "../../platform/database.ts";
import type { Call } from "../call.ts";

const RECORDED = ["product", "article", "page"] as const;
type Recorded = (typeof RECORDED)[number];
type Key = [type: string, id: string];

export async function subjects({
  env,
  viewer,
  locale,
}: Call): Promise<{ type: Recorded; id: string; title: string }[]> {
  demand(viewer, "content:read");
  const items = await itemsOfTypes(env, RECORDED);
  return items
    .map(({ type, id, data }) => ({ type, id, title: titleOf(type, id, data, locale) }))
    .toSorted((one, other) => one.title.localeCompare(other.title, "de"));
}

interface Publication {
  type: TypeName;
  id: string;
  revision: number | null;
  at: number;
  author: string;
}

async function publicationsAt({ env }: Call, keys: Key[], moment: number): Promise<Publication[]> {
  const [answer] = await atomically(env, [
    sql`select type, id, revision, at, author, max(sequence) from publications
      where at <= ${moment} and (type, id) in (select value ->> 0, value ->> 1 from json_each(${JSON.stringify(keys)}))
      group by type, id order by at desc`,
  ]);
  return (answer?.results ?? []) as Publication[];
}

interface Shown {
  product?: ProductSheet | undefined;
  article?: Article | undefined;
  page?: PageView | undefined;
}

function shown(lens: Lens, core: Core, type: Recorded, id: string): Shown & { parts: Key[] } {
  if (type === "article")
    return { article: viewMagazine(lens).articles.find((article) => article.id === id), parts: [] };
  if (type === "product") {
    const product = own(core.products, id);
    return { product: product && productSheet(core, product), parts: [] };
  }
  const outline = Object.values(core.pages).find((page) => page.id === id);
  const blocks = outline ? blockIdsOf(id, outline.sections) : [];
  const parts = [
    ...lookUp(core.texts, blocks).map((text): Key => ["text", `${text.frontendId}@${text.language}`]),
    ...blocks.map((block): Key => ["image", block]),
    ...(outline?.sections.flatMap(({ products }) => products.map((product): Key => ["product", product])) ?? []),
  ];
  return { page: outline && composePage(core, outline), parts };
}

/** What the public saw at a moment: the same view as ever, over the revisions that were published then. */
export async function recordOf(call: Call, type: Recorded, id: string, locale: Locale, moment: number) {
  demand(call.viewer, "content:read");
  const { content } = await readSnapshot(call.env, [...BUNDLES.core.types, ...BUNDLES.magazine.types], {
    locale,
    moment,
  });
  const lens: Lens = { content, locale, audience: "public" };
  const core = viewCore(lens);
  const { parts, ...what } = shown(lens, core, type, id);
  const publications = await publicationsAt(call, [[type, id], ["rules", marketOf(locale)], ...parts], moment);
  return {
    ...(core.site.live && core.site.activeLocales.includes(locale) ? what : ({} as Shown)),
    publications: publications.map((one) => ({
      kind: contentType(one.type).label,
      name: own(core.products, one.type === "product" ? one.id : "")?.name ?? one.id.replace("@", ", "),
      revision: one.revision,
      at: one.at,
      author: one.author,
    })),
  };
}
