import { redirectKey, type Rules } from "#domain/addresses/redirects.ts";
import { getOrInsert } from "#domain/collections.ts";
import { type Data, type ItemKey, keyOf, type TypeName } from "#domain/content-types/index.ts";
import { ID } from "#domain/content/fields.ts";
import { creditedShard, mediaShard, partName } from "#domain/content/shards.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE, type Locale, fallbackChain } from "#domain/locales.ts";
import { SHARDED } from "#domain/module/views.ts";
import type { Audience } from "#domain/view/audience.ts";
import type { Navigation } from "#domain/view/navigation.ts";
import { viewEditorial } from "#domain/view/pages.ts";
import { BASE_TYPES, type SiteBase, type SiteView, joinSite, viewBase, withNavigation } from "#domain/view/site.ts";
import { type Item, Snapshot } from "#domain/view/snapshot.ts";
import { type AuditMark, blocksChangedSince, possiblePages, readAuditMark, textsOfBlocks } from "./changed-blocks.ts";
import { ContentQueries } from "./queries.ts";
import type { Bundle, ContentReader } from "./reader.ts";

// The bundles that pages are made from. None grows with the number of articles, files or redirects.

/** Whole items of some parts, with the files that they use. */
export async function itemsWithMedia(
  queries: ContentQueries,
  parts: readonly string[],
  locale: Locale,
): Promise<Item[]> {
  const selection = queries.inParts(parts);
  return (
    await Promise.all([queries.items(selection, locale), queries.items(queries.usedBy(selection, ["media"]))])
  ).flat();
}

type MarkedBase = SiteBase & { mark: AuditMark };

async function withBlocks(
  queries: ContentQueries,
  base: SiteBase,
  blocks: string[],
  audience: Audience,
): Promise<SiteBase> {
  const { locale } = base;
  const [texts, pageKeys] = [queries.withKeys(textsOfBlocks(blocks, locale)), possiblePages(blocks)];
  const [pages, ...items] = await Promise.all([
    queries.pages(pageKeys),
    ...[texts, queries.usedBy(texts, ["media"]), queries.withKeys(pageKeys)].map((selection) =>
      queries.items(selection, locale),
    ),
  ]);
  const changed = viewEditorial({ content: new Snapshot(items.flat(), pages), locale, audience });
  const all = { ...base.texts, ...changed.texts };
  for (const block of blocks) if (!Object.hasOwn(changed.texts, block)) delete all[block];
  return { ...base, texts: all, alts: { ...base.alts, ...changed.alts } };
}

function baseBundle(locale: Locale, audience: Audience): Bundle<MarkedBase> {
  const textParts = fallbackChain(locale).map((shown) => partName("text", shown));
  const parts = [...BASE_TYPES, ...textParts];
  return {
    name: `site-${audience}`,
    locale,
    parts,
    isPublic: audience === "public",
    isBase: true,
    mendableParts: textParts,
    async build(queries, last) {
      const [blocks, mark] = last
        ? await Promise.all([blocksChangedSince(queries, last.mark), readAuditMark(queries)])
        : [];
      if (last && blocks && mark) return { ...(await withBlocks(queries, last, blocks, audience)), mark };
      const [items, pages, now] = await Promise.all([
        itemsWithMedia(queries, parts, locale),
        queries.pages(),
        readAuditMark(queries),
      ]);
      return { ...viewBase({ content: new Snapshot(items, pages), locale, audience }), mark: now };
    },
  };
}

/** The menus as admins see them. They are a bundle of their own, so that admins share the rest with visitors. */
function wholeMenuBundle(locale: Locale): Bundle<Navigation> {
  return {
    name: "whole-menu",
    locale,
    parts: BASE_TYPES,
    isPublic: false,
    async build(queries) {
      const content = new Snapshot(await queries.items(queries.inParts(BASE_TYPES), locale));
      return viewBase({ content, locale, audience: "public" }, true).navigation;
    },
  };
}

function shardBundles(locale: Locale, audience: Audience, sharded: (typeof SHARDED)[number]): Bundle<unknown[]>[] {
  const { type, count, settings } = sharded;
  return Array.from({ length: count }, (_, shard) => {
    const part = partName(type, shard);
    return {
      name: `${type}-${audience}-${shard}`,
      locale,
      parts: [part, ...settings],
      isPublic: audience === "public",
      async build(queries) {
        const items = await Promise.all([
          itemsWithMedia(queries, [part], locale),
          queries.items(queries.ofTypes(settings)),
        ]);
        return sharded.view({ content: new Snapshot(items.flat()), locale, audience });
      },
    };
  });
}

const declared = new Map<string, Bundle[]>();
const joined = new WeakMap<SiteBase, { shards: unknown[][]; site: SiteView }>();
const TYPE_OF_SHARD = SHARDED.flatMap(({ type, count }) => Array.from({ length: count }, () => type));

const withWholeMenu = new WeakMap<SiteView, { menu: Navigation; site: SiteView }>();

// No closure here or in `readSiteView` may name a site. The bundles that are declared there last for ever, and would keep it.
function siteWithMenu(site: SiteView, menu: Navigation): SiteView {
  if (withWholeMenu.get(site)?.menu !== menu) withWholeMenu.set(site, { menu, site: withNavigation(site, menu) });
  return found(withWholeMenu.get(site)).site;
}

function siteOf(base: SiteBase, shards: unknown[][]): SiteView {
  const known = joined.get(base);
  if (known?.shards.every((shard, index) => shard === shards[index])) return known.site;
  const site = joinSite(base, (type) => shards.filter((_, index) => TYPE_OF_SHARD[index] === type).flat());
  joined.set(base, { shards, site });
  return site;
}

/** A locale's site. A change to an item of a sharded type rebuilds only its shard. */
export async function readSiteView(
  content: ContentReader,
  locale: Locale,
  audience: Audience,
  isWholeMenu = false,
): Promise<SiteView> {
  const bundles = getOrInsert(declared, `${locale} ${audience} ${isWholeMenu}`, () => [
    baseBundle(locale, audience),
    ...SHARDED.flatMap((sharded) => shardBundles(locale, audience, sharded)),
    ...(isWholeMenu ? [wholeMenuBundle(locale)] : []),
  ]);
  const [base, ...shards] = (await content.readAll(bundles)) as [SiteBase, ...unknown[][]];
  if (!isWholeMenu) return siteOf(base, shards);
  const menu = shards.pop() as unknown as Navigation;
  return siteWithMenu(siteOf(base, shards), menu);
}

const NO_RULES: Rules = {};

export async function readRedirects(content: ContentReader, shard: string): Promise<Rules> {
  const part = partName("redirect", shard);
  if (!(await content.mayHave(part))) return NO_RULES;
  return content.read({
    name: part,
    locale: DEFAULT_LOCALE,
    parts: [part],
    isPublic: true,
    async build(queries) {
      const redirects = await queries.items<"redirect">(queries.inParts([part]));
      return Object.fromEntries(redirects.map(({ data }) => [redirectKey(data.from), data.to]));
    },
  });
}

/** One item by itself, as far as `shown` gives it to every visitor. */
export function itemBundle<Name extends TypeName, Value>(
  key: ItemKey<Name>,
  part: string | string[],
  shown: (data: Data<Name>) => Value | null,
): Bundle<Value | null> {
  return {
    name: keyOf(key),
    locale: DEFAULT_LOCALE,
    parts: [part].flat(),
    isPublic: true,
    async build(queries) {
      const [item] = await queries.items<Name>(queries.withKeys([key]));
      return item ? shown(item.data) : null;
    },
  };
}

export async function readPublicFile(content: ContentReader, id: string): Promise<Data<"media"> | null> {
  const shown = (file: Data<"media">) => (file.audience === "public" ? { ...file, alt: {} } : null);
  const parts = [mediaShard(id), creditedShard(mediaShard(id))].map((shard) => partName("media", shard));
  return ID.test(id) ? content.read(itemBundle({ type: "media", id }, parts, shown)) : null;
}
