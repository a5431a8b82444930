import { type SQL, sql } from "drizzle-orm";
import { INDEX } from "#domain/derived/index-keys.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import { type Article, viewArticle, viewIssue } from "#domain/view/magazine.ts";
import { Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import type { StoryCard } from "#domain/view/stories.ts";
import { newestFirst } from "#domain/view/text.ts";
import { itemOf } from "./items.ts";
import { ContentQueries } from "./queries.ts";
import type { Bundle } from "./reader.ts";
import { type Position, readCards, type Slice, storySlice, usedByStories } from "./stories.ts";

const ARTICLES_A_PAGE = 24;
const NEWEST = 4;
const SUGGESTED = 3;

function magazineBundle<Value>(
  name: string,
  locale: Locale,
  build: (queries: ContentQueries) => Promise<Value>,
): Bundle<Value> {
  return { name: `magazine-${name}`, locale, parts: ["article", "magazine"], isPublic: true, build };
}

const articles = (queries: ContentQueries, locale: Locale, slice: Slice, where?: SQL) =>
  readCards<"article">(queries, storySlice(queries, { type: "article", locale, where }, slice), locale, "public");

export const newestArticles = (locale: Locale): Bundle<StoryCard[]> =>
  magazineBundle("newest", locale, async (queries) =>
    (await articles(queries, locale, { limit: SUGGESTED })).cards.map(({ card }) => card),
  );

/** Issues are numbered by date, among those that have an article in the market. */
async function issueNumbers(queries: ContentQueries, locale: Locale, page: SQL): Promise<Map<string, number>> {
  const hasArticle = sql`exists (select 1 from item_index as entry ${itemOf("entry")}
    where entry.key = ${INDEX.within("article", marketOf(locale))} and entry.value = issue.id and entry.revision = ${queries.revision})`;
  const numbered = sql`select issue.id, row_number() over (order by issue.value, issue.id) as number
    from item_index as issue ${itemOf("issue")}
    where issue.key = ${INDEX.sorted("magazine", "date")} and issue.revision = ${queries.revision} and ${hasArticle}`;
  const rows = await queries.rows<{ id: string; number: number }>(
    sql`select id, number from (${numbered}) where id in (select id from (${queries.usedBy(page, ["magazine"])}))`,
  );
  return new Map(rows.map(({ id, number }) => [id, number]));
}

export interface MagazinePage {
  issues: (StoryCard & { number: number; articles: StoryCard[] })[];
  hasMore: boolean;
}

/** The newest articles come first, under their issues. Past the last page there is nothing. */
export function magazinePage(locale: Locale, page: number): Bundle<MagazinePage | null> {
  return magazineBundle(`page-${page}`, locale, async (queries) => {
    const slice = { limit: ARTICLES_A_PAGE + 1, offset: (page - 1) * ARTICLES_A_PAGE };
    const [{ input, cards }, numbers] = await Promise.all([
      articles(queries, locale, slice),
      issueNumbers(queries, locale, storySlice(queries, { type: "article", locale }, slice)),
    ]);
    const byIssue = Map.groupBy(cards.slice(0, ARTICLES_A_PAGE), ({ summary }) => summary.data.magazine);
    const issues = [...byIssue].flatMap(([id, group]) => {
      const issue = viewIssue(input, id);
      return issue ? [{ ...issue, number: numbers.get(id) ?? 0, articles: group.map(({ card }) => card) }] : [];
    });
    return page > 1 && cards.length === 0 ? null : { issues, hasMore: cards.length > ARTICLES_A_PAGE };
  });
}

export type ArticlePage = { article: Article; issue: string | undefined; more: StoryCard[] } | "elsewhere";

/** One article with its body, and a few others to read next: from its issue first, and then the newest. */
export function articlePage(locale: Locale, id: string): Bundle<ArticlePage | null> {
  return magazineBundle(`article-${id}`, locale, async (queries) => {
    const own = queries.withKeys([{ type: "article", id }]);
    const sameIssue = sql`select entry.type, entry.id, entry.revision, entry.value from item_index as entry ${itemOf("entry")}
      where entry.key = ${INDEX.within("article", marketOf(locale))} and entry.revision = ${queries.revision}
        and entry.value = (select id from (${queries.usedBy(own, ["magazine"])})) limit ${ARTICLES_A_PAGE}`;
    const [items, used, siblings, newest] = await Promise.all([
      queries.items(own, locale),
      usedByStories(queries, own),
      readCards(queries, sameIssue, locale, "public"),
      articles(queries, locale, { limit: NEWEST }),
    ]);

    const input: ViewInput = { content: new Snapshot([...items, ...used]), locale, audience: "public" };
    const article = viewArticle(input, id);
    if (typeof article !== "object") return article ?? null;
    const others = [...newestFirst(siblings.cards.map(({ card }) => card)), ...newest.cards.map(({ card }) => card)];
    const more = [...new Map(others.map((card) => [card.id, card])).values()].filter((card) => card.id !== id);
    return { article, issue: viewIssue(input, article.magazine)?.title, more: more.slice(0, SUGGESTED) };
  });
}

const batchName = (kind: string, after: Position | undefined) =>
  `${kind}-${after ? `${after.value}-${after.id}` : "first"}`;

/** For the API: all cards, a batch at a time. */
export function articleCards(locale: Locale, limit: number, after: Position | undefined) {
  return magazineBundle(batchName("cards", after), locale, async (queries) => {
    const { cards } = await articles(queries, locale, { limit, after });
    return cards.map(({ card, summary }) => ({
      card: { ...card, magazine: summary.data.magazine },
      position: summary.position,
    }));
  });
}

/** For the sitemap: all ids, a batch at a time. */
export function articleIds(locale: Locale, limit: number, after: Position | undefined): Bundle<Position[]> {
  return magazineBundle(batchName("ids", after), locale, (queries) =>
    queries.rows(sql`select value, id from (${storySlice(queries, { type: "article", locale }, { limit, after })})`),
  );
}
