import { type SQL, sql } from "drizzle-orm";
import {
  byName,
  DEFAULT_LOCALE,
  type Locale,
  marketOf,
  type NamedItem,
  nameIn,
  newestFirst,
  type StoryCard,
  tagKey,
  type Translated,
  type ViewInput,
} from "offizin";
import {
  type Bundle,
  ContentQueries,
  digest,
  itemOf,
  type Position,
  readCards,
  type Slice,
  storySlice,
  usedByStories,
} from "offizin/server";
import { contentType, INDEX, Snapshot } from "offizin/view";
import { type Article, namedArticle, viewArticle, viewIssue } from "../domain/view.ts";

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
  groups: { issue?: (StoryCard & { number: number }) | undefined; articles: StoryCard[] }[];
  hasMore: boolean;
}

const tagged = (tag: string) =>
  sql`select id, revision from item_index indexed by item_index_order where key = ${INDEX.tag} and value = ${tagKey(tag)}`;

const hasTag = (tag: string) => sql`(entry.id, entry.revision) in (${tagged(tag)})`;

/** So that a page past the last costs no walk through the list. */
export const pageCount = (locale: Locale): Bundle<number> =>
  magazineBundle("pages", locale, async (queries) => {
    const [row] = await queries.rows<{ count: number }>(
      sql`select count(*) as count from item_index indexed by item_index_order where key = ${INDEX.listed("article", marketOf(locale))}`,
    );
    return Math.ceil((row?.count ?? 0) / ARTICLES_A_PAGE);
  });

export const MOST_PAGES = Math.ceil((contentType("article").limit?.items ?? Infinity) / ARTICLES_A_PAGE);

/** The newest articles come first, under their issues if they have any. Past the last page, or for an unknown tag, there is nothing. */
export function magazinePage(locale: Locale, page: number, tag: string): Bundle<MagazinePage | null> {
  return magazineBundle(`page-${page}${tag && `-${digest(tagKey(tag))}`}`, locale, async (queries) => {
    const slice = { limit: ARTICLES_A_PAGE + 1, offset: (page - 1) * ARTICLES_A_PAGE };
    const where = tag ? hasTag(tag) : undefined;
    if (tag && (await queries.rows(sql`${tagged(tag)} limit 1`)).length === 0) return null;
    const [{ input, cards }, numbers] = await Promise.all([
      articles(queries, locale, slice, where),
      issueNumbers(queries, locale, storySlice(queries, { type: "article", locale, where }, slice)),
    ]);
    const byIssue = Map.groupBy(cards.slice(0, ARTICLES_A_PAGE), ({ summary }) => summary.data.magazine);
    const groups = [...byIssue].map(([id, group]) => {
      const issue = viewIssue(input, id);
      return { issue: issue && { ...issue, number: numbers.get(id) ?? 0 }, articles: group.map(({ card }) => card) };
    });
    return (page > 1 || tag) && cards.length === 0 ? null : { groups, hasMore: cards.length > ARTICLES_A_PAGE };
  });
}

export interface ArticlePage {
  named: NamedItem;
  /** Missing for an article that only other markets have. */
  shown?: { article: Article; issue: string | undefined; more: StoryCard[] };
}

/** One article by any of its names, with its body and a few others to read next: from its issue first, and then the newest. */
export function articlePage(locale: Locale, name: string): Bundle<ArticlePage | null> {
  return magazineBundle(`article-${name}`, locale, async (queries) => {
    const own = queries.withNames("article", [name]);
    const sameIssue = sql`select entry.type, entry.id, entry.revision, entry.value from item_index as entry ${itemOf("entry")}
      where entry.key = ${INDEX.within("article", marketOf(locale))} and entry.revision = ${queries.revision}
        and entry.value = (select id from (${queries.usedBy(own, ["magazine"])})) limit ${ARTICLES_A_PAGE}`;
    const [items, used, siblings, newest] = await Promise.all([
      queries.items(own, locale),
      usedByStories(queries, own),
      readCards(queries, sameIssue, locale, "public"),
      // For an unknown name the bound is null, and the index is not read at all.
      articles(queries, locale, { limit: NEWEST }, sql`entry.value >= (select '' from (${own}) limit 1)`),
    ]);

    const input: ViewInput = { content: new Snapshot([...items, ...used]), locale, audience: "public" };
    const named = byName(input.content.all("article").flatMap((item) => namedArticle(input.content, item) ?? [])).get(
      name,
    );
    if (!named) return null;
    const { id } = named;
    const article = viewArticle(input, id);
    if (typeof article !== "object") return { named };
    const others = [...newestFirst(siblings.cards.map(({ card }) => card)), ...newest.cards.map(({ card }) => card)];
    const more = [...new Map(others.map((card) => [card.id, card])).values()].filter((card) => card.id !== id);
    const issue = viewIssue(input, article.magazine)?.title;
    return { named, shown: { article, issue, more: more.slice(0, SUGGESTED) } };
  });
}

/** The articles that some links name. */
export function namedArticles(names: readonly string[]): Bundle<NamedItem[]> {
  return magazineBundle(`named-${digest(names.join("/"))}`, DEFAULT_LOCALE, async (queries) => {
    const selection = queries.withNames("article", names);
    const [summaries, issues] = await Promise.all([
      queries.summaries<"article">(selection),
      queries.summaries(queries.usedBy(selection, ["magazine"])),
    ]);
    const content = new Snapshot(issues);
    return summaries.flatMap((summary) => namedArticle(content, summary) ?? []);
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

/** For the sitemap: what their addresses end with, a batch at a time. One that is kept out of search engines has no `slug`. */
export function articleSlugs(locale: Locale, limit: number, after: Position | undefined) {
  const isHidden = sql`(type, id, revision) in (select type, id, revision from item_index indexed by item_index_order where key = ${INDEX.unlisted})`;
  const hasOwnName = sql`exists (select 1 from item_index as own indexed by item_index_item
    where (own.type, own.id, own.revision, own.key) = (story.type, story.id, story.revision, ${INDEX.name("article")}))`;
  return magazineBundle(batchName("slugs", after), locale, (queries) =>
    queries.rows(
      sql`select value, id, case when ${isHidden} then '' when ${hasOwnName}
          then (select data -> 'slug' from summaries where (type, id, revision) = (story.type, story.id, story.revision)) else '{}' end as slug
        from (${storySlice(queries, { type: "article", locale }, { limit, after })}) as story`,
      ({ value, id, slug }: Position & { slug: string }) => ({
        position: { value, id },
        slug: slug && nameIn(locale, id, JSON.parse(slug) as Translated),
      }),
    ),
  );
}
