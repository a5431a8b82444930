import { sql } from "drizzle-orm";
import { contentType, TYPE_NAMES, type ItemKey, readPermission } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { fold } from "#domain/folding.ts";
import { excerpt } from "#domain/html.ts";
import { LIMITS } from "#domain/limits.ts";
import { isLocale } from "#domain/locales.ts";
import type { MessageId } from "#domain/messages.ts";
import { can, editableLocales, requirePermission } from "#domain/permissions.ts";
import { writtenIn } from "#domain/search/documents.ts";
import { guessesAt } from "#domain/search/typos.ts";
import { wordsIn } from "#domain/search/words.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import { revisionSql } from "#worker/platform/content/queries.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import { blockDescriber, linkTo } from "../content/titles.ts";
import type { AppContext } from "../context.ts";

export interface Found {
  title: string;
  kind: MessageId;
  /** The passage that has the words, unless the title has them. */
  passage: string;
  href: string;
}

const SHOWN = 12;
/** A story is in the index once for each wording. */
const FETCHED = 4 * SHOWN;
/** Each guess at a typo is a look-up in the full-text index. */
const MAX_GUESSED_WORDS = 3;
const WORDS_BEFORE = 4;
/** A file is often named after what it shows, and then comes second. */
const FILES = TYPE_NAMES.filter((type) => contentType(type).uploaded);

function passageOf(text: string, word: string): string {
  const words = text.split(" ");
  const start = Math.max(0, words.findIndex((one) => fold(one).includes(word)) - WORDS_BEFORE);
  return (start > 0 ? "… " : "") + excerpt(words.slice(start).join(" "), 110);
}

/** The items that have every word, drafts included, as far as the viewer may open them. */
async function matches({ env, viewer, release, content }: AppContext, words: string[], forgivesTypos = false) {
  const types = TYPE_NAMES.filter((type) => can(viewer, readPermission(type)));
  const ownTexts = sql`entry.type = 'text' and substr(entry.id, -5) in ${jsonList(editableLocales(viewer))}`;
  const choicesOf = (word: string) => [
    `"${word}"${word.length >= 3 ? "*" : ""}`,
    ...(forgivesTypos ? guessesAt(word) : []).map((guess) => `"${guess}"`),
  ];
  const match = `{title text} : (${words.map((word) => `(${choicesOf(word).join(" OR ")})`).join(" AND ")})`;
  const isCurrent = release
    ? sql`entry.revision = ${revisionSql({ release })}`
    : sql`entry.revision in (head, published)`;
  await content.version();
  const rows = await rowsOf<ItemKey & { data: string }>(
    env,
    sql`select type, id, data from (select type, id, max(revision) as number, min(rank) as rank from (
        select entry.type, entry.id, entry.revision, rank * iif(entry.type in ${jsonList(FILES)}, 0.5, 1) as rank from search_words cross join search_documents as entry on number = search_words.rowid ${itemOf("entry")}
        where search_words match ${match} and search_words.rank match 'bm25(0, 12, 1)' and ${isCurrent} and not binned
          and (entry.type in ${jsonList(types)} or (${ownTexts})) order by search_words.rank limit ${FETCHED})
      group by type, id order by rank limit ${SHOWN}) cross join revisions using (type, id, number) order by rank`,
  );
  return rows.map((row) => ({ ...row, data: parseRevision(row, row.data) }));
}

/** For the command palette: any item by its title, and any sentence by its words. */
export async function find(context: AppContext, query: string): Promise<Found[]> {
  requirePermission(context.viewer, "staff:self");
  const words = wordsIn(query.slice(0, LIMITS.searchLength));
  const [first] = words;
  if (!first) return [];
  const asTyped = await matches(context, words);
  const items = asTyped.length > 0 || words.length > MAX_GUESSED_WORDS ? asTyped : await matches(context, words, true);
  const describe = await blockDescriber(context, items);

  return items.map((item) => {
    const { label, title, block } = contentType(item.type);
    const hasWords = ({ text }: { text: string }) => words.filter((word) => fold(text).includes(word)).length;
    const [best] = writtenIn(item).toSorted((one, other) => hasWords(other) - hasWords(one));
    const passage = best && best.path[0] !== title ? passageOf(best.text, first) : "";
    if (block) return { ...describe(item), kind: label, passage };
    const { href, ...link } = linkTo(context, item);
    const locale = best?.path.at(-1);
    return { ...link, kind: label, passage, href: passage && isLocale(locale) ? `${href}?tab=${locale}` : href };
  });
}
