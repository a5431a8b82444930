import { type SQL, sql } from "drizzle-orm";
import {
  type Audience,
  backwards,
  excerpt,
  fallbackChain,
  guessesAt,
  type ItemKey,
  type Locale,
  plainText,
  translate,
} from "offizin";
import {
  type Bundle,
  type ContentQueries,
  digest,
  isWithinShown,
  itemOf,
  jsonColumns,
  readCards,
  scopeOf,
} from "offizin/server";
import { contentType, keyOf, TYPE_NAMES } from "offizin/view";
import { passageIn } from "../domain/passage.ts";
import type { Hit, Term } from "../domain/ranking.ts";

const STORY_TYPES = TYPE_NAMES.filter((type) => contentType(type).story);

/** A prefix of one or two letters would stand for a good part of the index. */
const SHORTEST_PREFIX = 3;
/** Each story that is counted is checked for being shown. */
const COUNTED_AHEAD = 100;
const PASSAGE_CHARACTERS = 500;

export interface StoryQuery {
  terms: readonly Term[];
  /** Also looks for words that are one mistake away. */
  guesses: boolean;
  offset: number;
  limit: number;
  /** With the count of what follows, and passages. */
  isThorough: boolean;
}

export interface StoryHits {
  hits: Hit[];
  count: number;
  /** There are more than were counted. */
  isOpenEnded: boolean;
}

/** An FTS5 query. Terms hold letters and digits alone, so quoting them is enough. */
function matchOf({ terms, guesses }: StoryQuery, scope: string): string {
  const choicesOf = ({ word, endsCompounds, synonyms }: Term) => [
    `"${word}"${word.length >= SHORTEST_PREFIX ? "*" : ""}`,
    ...(endsCompounds ? [`"${backwards(word)}"*`] : []),
    ...synonyms.map(({ words }) => `(${words.map((one) => `"${one}"`).join(" AND ")})`),
    ...(guesses ? guessesAt(word).map((guess) => `"${guess}"`) : []),
  ];
  return `scope : "${scope}" AND {title text} : (${terms.map((term) => `(${choicesOf(term).join(" OR ")})`).join(" AND ")})`;
}

/** The commonest letters with marks. One letter stays one, so a position in the result is a position in the text. */
const PLAIN = Object.entries({
  ä: "a",
  Ä: "a",
  ö: "o",
  Ö: "o",
  ü: "u",
  Ü: "u",
  à: "a",
  è: "e",
  é: "e",
  ì: "i",
  ò: "o",
  ù: "u",
});

/** Of each body, the part around the first term. Bodies can be long, so they stay in the database. */
async function surroundings(queries: ContentQueries, selection: SQL, locale: Locale, [term]: readonly Term[]) {
  const body = sql.join(
    fallbackChain(locale).map((one) => sql`data ->> ${`$.body."${one}"`}`),
    sql`, `,
  );
  const plain = sql.raw(
    PLAIN.reduce((text, [marked, letter]) => `replace(${text}, '${marked}', '${letter}')`, "lower(body)"),
  );
  // Search spells ß as ss and drops an e after a, o and u, so only what stands before those is sure to be written so.
  const word = term?.word ?? "";
  const start = word.slice(0, 3) + word.slice(3).split(/ss|(?<=[aou])/)[0];
  const rows = await queries.rows<ItemKey & { html: string }>(
    sql`select type, id, substr(body, max(1, coalesce(nullif(instr(plain, ${word}), 0), instr(plain, ${start})) - ${PASSAGE_CHARACTERS / 2}), ${PASSAGE_CHARACTERS}) as html
      from (select type, id, body, ${plain} as plain from (select best.type, best.id, coalesce(${body}, '') as body
        from (${selection}) as best cross join revisions on (revisions.type, revisions.id, number) = (best.type, best.id, best.revision)))`,
  );
  return new Map(rows.map((row) => [keyOf(row), plainText(row.html.replace(/^[^<]*>|<[^>]*$/g, ""))]));
}

/**
 * The best stories for one audience. The index also holds drafts, and stories whose issue is withdrawn: a row counts
 * only if its revision is the one that shows now.
 */
export function storySearch(locale: Locale, audience: Audience, query: StoryQuery): Bundle<StoryHits> {
  const { terms, offset, limit, isThorough } = query;
  const match = matchOf(query, scopeOf(audience, locale));
  const counted = offset + limit + (isThorough ? COUNTED_AHEAD : 0);
  return {
    name: `search-${offset}-${limit}-${digest(match)}`,
    locale,
    parts: [...STORY_TYPES, ...STORY_TYPES.flatMap((type) => contentType(type).story?.within?.type ?? [])],
    isPublic: false,
    async build(queries) {
      const isWithin = STORY_TYPES.filter((type) => contentType(type).story?.within).map(
        (type) => sql`and (entry.type <> ${type} or ${isWithinShown(queries, type, locale)})`,
      );
      const keys = await queries.rows<ItemKey & { revision: number }>(
        sql`select entry.type, entry.id, entry.revision from search_words cross join search_documents as entry on number = search_words.rowid ${itemOf("entry")}
          where search_words match ${match} and rank match 'bm25(0, 12, 1)' and entry.revision = ${queries.revision} ${sql.join(isWithin, sql` `)}
          order by rank limit ${counted + 1}`,
      );
      const total = { count: Math.min(keys.length, counted), isOpenEnded: keys.length > counted };
      const best = keys.slice(offset, offset + limit);
      if (best.length === 0) return { hits: [], ...total };

      const selection = sql`select ${jsonColumns("type", "id", "revision")} from json_each(${JSON.stringify(best)})`;
      const named = sql`with best (type, id, revision) as (${selection}) select * from best`;
      const [{ cards }, texts] = await Promise.all([
        readCards(queries, named, locale, audience),
        isThorough ? surroundings(queries, named, locale, terms) : undefined,
      ]);
      const hits = cards.map(({ card: { slug, title, teaser, image }, summary }): Hit => ({
        kind: audience === "public" ? "article" : "professional",
        path: contentType(summary.type).address?.(slug, summary.data) ?? "",
        title,
        summary: excerpt(teaser || translate(summary.body.excerpt, locale)),
        passage: passageIn(teaser, terms) ?? passageIn(texts?.get(keyOf(summary)) ?? "", terms),
        image,
        notices: [],
      }));
      return { hits, ...total };
    },
  };
}
