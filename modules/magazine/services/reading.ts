import { found, ID, LIMITS, type Locale, notFound, pageNumber, type StoryCard } from "offizin";
import { type AppContext, inPages, type Position, readBundle, spelled } from "offizin/server";
import {
  type ArticlePage,
  MOST_PAGES,
  type MagazinePage,
  articleCards,
  articlePage,
  articleSlugs,
  magazinePage,
  newestArticles,
  pageCount,
} from "./bundles.ts";

const CARDS_A_BATCH = 200;
const SLUGS_A_BATCH = 2000;

export const readNewestArticles = (context: AppContext): Promise<StoryCard[]> =>
  readBundle(context, newestArticles(context.locale));

/** Lets a page put its teasers in place when that costs no waiting, and stream them later when it would. */
export function peekNewestArticles(context: AppContext): StoryCard[] | undefined {
  return spelled(context, context.content.peek(newestArticles(context.locale)), context.locale);
}

/** Walking to one of the first pages costs less than counting them all. */
const UNCOUNTED_PAGES = 10;

/** The page that a query names. A tag that this market lacks gives an empty one. */
export async function readMagazinePage(context: AppContext, query: URLSearchParams) {
  const [page, tag] = [pageNumber(query.get("page")), query.get("tag")?.trim().slice(0, LIMITS.searchLength) ?? ""];
  if (page > MOST_PAGES || (page > UNCOUNTED_PAGES && page > (await context.content.read(pageCount(context.locale)))))
    throw notFound();
  const empty: MagazinePage | undefined = page === 1 ? { groups: [], hasMore: false } : undefined;
  return { ...found((await readBundle(context, magazinePage(context.locale, page, tag))) ?? empty), page, tag };
}

export async function readArticlePage(context: AppContext, name: string): Promise<ArticlePage | null> {
  return ID.test(name) ? readBundle(context, articlePage(context.locale, name)) : null;
}

/** Every article of the market, newest first. */
export async function* allArticleCards({
  content,
  locale,
}: AppContext): AsyncGenerator<(StoryCard & { magazine: string })[]> {
  type Row = { card: StoryCard & { magazine: string }; position: Position };
  const batches = inPages<Row>(CARDS_A_BATCH, (last, size) => content.read(articleCards(locale, size, last?.position)));
  for await (const batch of batches) yield batch.map(({ card }) => card);
}

export async function indexedArticles({ content }: AppContext, locale: Locale): Promise<string[]> {
  type Row = { slug: string; position: Position };
  const batches = await Array.fromAsync(
    inPages<Row>(SLUGS_A_BATCH, (last, size) => content.read(articleSlugs(locale, size, last?.position))),
  );
  return batches.flat().flatMap(({ slug }) => slug || []);
}
