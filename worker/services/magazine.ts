import { ID } from "#domain/content/fields.ts";
import { found } from "#domain/errors.ts";
import type { Locale } from "#domain/locales.ts";
import type { StoryCard } from "#domain/view/stories.ts";
import {
  articleCards,
  articleIds,
  type ArticlePage,
  articlePage,
  type MagazinePage,
  magazinePage,
  newestArticles,
} from "../platform/content/magazine-bundles.ts";
import type { Position } from "../platform/content/stories.ts";
import { inPages } from "../platform/database.ts";
import type { AppContext } from "./context.ts";
import { readBundle, spelled } from "./site.ts";

const CARDS_A_BATCH = 200;
const IDS_A_BATCH = 2000;

export const readNewestArticles = (context: AppContext): Promise<StoryCard[]> =>
  readBundle(context, newestArticles(context.locale));

/** Lets a page put its teasers in place when that costs no waiting, and stream them later when it would. */
export function peekNewestArticles(context: AppContext): StoryCard[] | undefined {
  return spelled(context, context.content.peek(newestArticles(context.locale)), context.locale);
}

export async function readMagazinePage(context: AppContext, page: number): Promise<MagazinePage> {
  return found(await readBundle(context, magazinePage(context.locale, page)));
}

export async function readArticlePage(context: AppContext, id: string): Promise<ArticlePage> {
  return found(ID.test(id) ? await readBundle(context, articlePage(context.locale, id)) : undefined);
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

export async function allArticleIds({ content }: AppContext, locale: Locale): Promise<string[]> {
  const batches = await Array.fromAsync(
    inPages<Position>(IDS_A_BATCH, (last, size) => content.read(articleIds(locale, size, last))),
  );
  return batches.flat().map(({ id }) => id);
}
