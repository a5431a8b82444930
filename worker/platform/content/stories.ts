import { type SQL, sql } from "drizzle-orm";
import { type ItemKey, TYPE_NAMES, type TypeName, contentType, keyOf } from "#domain/content-types/index.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { type Locale, marketOf } from "#domain/locales.ts";
import type { Audience } from "#domain/view/audience.ts";
import { type Item, Snapshot, type ViewInput } from "#domain/view/snapshot.ts";
import { isShown, storyValues, viewCard } from "#domain/view/stories.ts";
import { itemOf } from "./items.ts";
import { ContentQueries } from "./queries.ts";

// Articles and the professionals' material are read a page at a time, through the item index.

/** A story's place in its list. */
export interface Position {
  value: string;
  id: string;
}

export interface Listing<Name extends TypeName = TypeName> {
  type: Name;
  /** The type's name, unless it declares a `listing`. */
  list?: string | undefined;
  locale: Locale;
  /** A condition on the list's `value`. */
  where?: SQL;
  ascending?: boolean;
}

export interface Slice {
  limit: number;
  offset?: number;
  /** Goes on behind a story, which unlike an offset costs nothing. */
  after?: Position | undefined;
}

/** Holds for the row `items` if what it stands within, as an article does in its issue, is there. So it does for one within nothing. */
export function isWithinShown(queries: ContentQueries, type: TypeName, locale: Locale): SQL {
  const within = contentType(type).story?.within;
  if (!within) return sql`true`;
  return sql`not exists (select 1 from (select value as parent from item_index as own indexed by item_index_item
      where own.type = entry.type and own.id = entry.id and own.revision = entry.revision and own.key = ${INDEX.within(type, marketOf(locale))})
    left join items on items.type = ${within.type} and items.id = parent where ${queries.revision} is null)`;
}

function listed(queries: ContentQueries, { type, list = type, locale, where = sql`true` }: Listing): SQL {
  return sql`select entry.type, entry.id, entry.revision, entry.value from item_index as entry ${itemOf("entry")}
    where entry.key = ${INDEX.listed(list, marketOf(locale))} and entry.revision = ${queries.revision}
      and ${isWithinShown(queries, type, locale)} and ${where}`;
}

/** A selection of a market's stories, from the top of their list down. */
export function storySlice(queries: ContentQueries, listing: Listing, { limit, offset = 0, after }: Slice): SQL {
  const [direction, behind] = listing.ascending ? [sql`asc`, sql`>`] : [sql`desc`, sql`<`];
  return sql`${listed(queries, listing)} ${after ? sql`and (entry.value, entry.id) ${behind} (${after.value}, ${after.id})` : sql``}
    order by entry.value ${direction}, entry.id ${direction} limit ${limit} offset ${offset}`;
}

/** How many stories stand above one in its list. Nothing, if the list does not have it. */
export async function storiesAbove(queries: ContentQueries, listing: Listing, id: string): Promise<number | undefined> {
  const own = sql`select value, id from (${listed(queries, listing)} and entry.type = ${listing.type} and entry.id = ${id})`;
  const above = sql`${listed(queries, listing)} and (entry.value, entry.id) ${listing.ascending ? sql`<` : sql`>`} (own.value, own.id)`;
  const [row] = await queries.rows<{ count: number }>(
    sql`select (select count(*) from (${above})) as count from (${own}) as own`,
  );
  return row?.count;
}

/** What stories show of other items. */
const SHOWN_WITH_STORIES = TYPE_NAMES.filter((type) => contentType(type).seenThroughUsers);

/** The items that a selection of stories uses, with the files that those use in turn. */
export async function usedByStories(queries: ContentQueries, selection: SQL): Promise<Item[]> {
  const used = queries.usedBy(selection, SHOWN_WITH_STORIES);
  return (await Promise.all([queries.items(used), queries.items(queries.usedBy(used, ["media"]))])).flat();
}

/** Rows of a selection, in the selection's order, which a join does not promise to keep. */
export async function inOrder<Row extends ItemKey>(
  queries: ContentQueries,
  selection: SQL,
  rows: Promise<Row[]>,
): Promise<(Row & { position: Position })[]> {
  const [order, read] = await Promise.all([queries.rows<ItemKey & Position>(selection), rows]);
  const byKey = new Map(read.map((row) => [keyOf(row), row]));
  return order.flatMap(({ type, id, value }) => {
    const row = byKey.get(keyOf({ type, id }));
    return row ? [{ ...row, position: { value, id } }] : [];
  });
}

/** The cards of a selection, with the input of a view over all that they show. */
export async function readCards<Name extends TypeName>(
  queries: ContentQueries,
  selection: SQL,
  locale: Locale,
  audience: Audience,
) {
  const [summaries, used] = await Promise.all([
    inOrder(queries, selection, queries.summaries<Name>(selection)),
    usedByStories(queries, selection),
  ]);
  const input: ViewInput = { content: new Snapshot(used), locale, audience };
  const cards = summaries
    .filter((summary) => isShown(input, summary))
    .map((summary) => ({ summary, card: viewCard(input, summary.id, storyValues(summary.data), summary.body) }));
  return { input, cards };
}
