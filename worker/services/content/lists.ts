import { type SQL, sql } from "drizzle-orm";
import { keysOf } from "#domain/collections.ts";
import { contentType, readPermission, type TypeName } from "#domain/content-types/index.ts";
import { type PublicationState, publicationState, STATE_PARAMETER } from "#domain/content/publication.ts";
import { valueAt } from "#domain/content/walk.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { cellOf, type Summary } from "#domain/derived/summary.ts";
import type { Locale } from "#domain/locales.ts";
import { staffLanguageOf } from "#domain/messages.ts";
import { COUNTED_AHEAD, countLimit, type ListQuery, offsetOf, PAGE_SIZE } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { thumbnailOf } from "#domain/pictures.ts";
import { itemOf } from "#worker/platform/content/items.ts";
import {
  IS_SCHEDULED,
  hasIndexEntry,
  hasWords,
  listedItems,
  underKey,
  valuesUnder,
} from "#worker/platform/content/listed.ts";
import { countUpTo } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { type Choice, findChoices } from "./choices.ts";
import { type ItemLink, linkTo } from "./titles.ts";

export interface ListRow extends ItemLink {
  id: string;
  thumbnail: string;
  state: PublicationState;
  hasEnded: boolean;
  changedAt: number;
  /** For each column, its values: what filters compare, and what the list labels. */
  cells: Record<string, string[]>;
}

/** As `publicationState` has them. They are spelled so that the index on `items` serves them. */
const STATE_CONDITIONS: Record<PublicationState, SQL> = {
  published: sql`binned = 0 and (published is head) = 1 and not ${IS_SCHEDULED}`,
  changed: sql`binned = 0 and (published is head) = 0 and published is not null and not ${IS_SCHEDULED}`,
  draft: sql`binned = 0 and (published is head) = 0 and published is null and not ${IS_SCHEDULED}`,
  scheduled: sql`binned = 0 and ${IS_SCHEDULED} and published is null`,
  changeScheduled: sql`binned = 0 and ${IS_SCHEDULED} and published is not null`,
  binned: sql`binned = 1`,
};

function thumbnailFor({ type, id, data }: Summary): string {
  return thumbnailOf(contentType(type).thumbnail?.(id, data) ?? ((valueAt(data, ["image"]) ?? "") as string));
}

/** The rows of `items` that a query asks for, as a FROM with its WHERE, and their order. It starts from whichever index narrows them most. */
function matching(type: TypeName, query: ListQuery, locale: Locale, narrowest?: string): { from: SQL; order: SQL } {
  const { columns = [] } = contentType(type);
  const state = keysOf(STATE_CONDITIONS).find((one) => one === query.filters[STATE_PARAMETER]);
  const filtered = columns.filter((column) => query.filters[column]);
  const direction = query.descending ? sql`desc` : sql`asc`;
  const conditions = [
    sql`items.type = ${type}`,
    state ? STATE_CONDITIONS[state] : query.sort === "changedAt" ? sql`not +binned` : sql`binned = 0`,
    ...filtered.map((column) => hasIndexEntry(INDEX.filter(type, column), query.filters[column] ?? "")),
    ...(query.q ? [hasWords(query.q)] : []),
  ];
  const where = sql.join(conditions, sql` and `);

  const related = sql`related.key = ${INDEX.filter(type, narrowest ?? "")} and related.value = ${query.filters[narrowest ?? ""]} and related.revision = head`;
  const narrowed = sql`item_index as related indexed by item_index_order ${itemOf("related")}`;
  if (query.sort === "changedAt")
    return {
      from: narrowest ? sql`${narrowed} where ${related} and ${where}` : sql`items where ${where}`,
      order: sql`changed_at ${direction}, items.rowid ${direction}`,
    };
  if (query.sort === STATE_PARAMETER)
    return { from: sql`items where ${where}`, order: sql`(published is head) ${direction}, changed_at ${direction}` };

  const key = columns.includes(query.sort)
    ? INDEX.sorted(type, query.sort)
    : INDEX.title(type, staffLanguageOf(locale));
  const order = sql`entry.value ${direction}, entry.id ${direction}`;
  const ordered = sql`entry.key = ${key} and entry.revision = head and ${where}`;
  const entryOfItem = sql`cross join item_index as entry indexed by item_index_item on entry.type = items.type and entry.id = items.id`;
  if (narrowest) return { from: sql`${narrowed} ${entryOfItem} where ${related} and ${ordered}`, order };
  if (state && state !== "published") return { from: sql`items ${entryOfItem} where ${ordered}`, order };
  return { from: sql`${underKey(key)} and ${where}`, order };
}

/** A filter that few items pass. Sorting those costs less than going through the sorted list in search of them. */
async function narrowFilter({ env }: AppContext, type: TypeName, { filters }: ListQuery): Promise<string | undefined> {
  for (const column of contentType(type).columns?.filter((one) => filters[one]) ?? []) {
    const passing = sql`select 1 from item_index where key = ${INDEX.filter(type, column)} and value = ${filters[column]}`;
    if ((await countUpTo(env, passing, COUNTED_AHEAD)) < COUNTED_AHEAD) return column;
  }
  return undefined;
}

/** The first few items that the relation columns could name, and those among `chosen`. */
async function relatedChoices(
  context: AppContext,
  type: TypeName,
  chosen: (column: string) => string[],
): Promise<Choice[]> {
  const { columns = [], widget } = contentType(type);
  const lists = columns.map(async (column) => {
    const field = widget.fields[column];
    return field?.kind === "relation"
      ? (await findChoices(context, { type: field.to, only: field.only, chosen: chosen(column) })).choices
      : [];
  });
  return (await Promise.all(lists)).flat();
}

/** One page of a type's items, from their summaries. */
export async function list(context: AppContext, type: TypeName, query: ListQuery) {
  requirePermission(context.viewer, readPermission(type));
  const { columns = [] } = contentType(type);
  const { from, order } = matching(type, query, context.locale, await narrowFilter(context, type, query));
  const valued = columns.filter((column) => contentType(type).widget.fields[column]?.isFilter);
  const [page, total, offered, values] = await Promise.all([
    listedItems(
      context.env,
      sql`select items.rowid from ${from} order by ${order} limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(context.env, sql`select 1 from ${from}`, countLimit(query)),
    relatedChoices(context, type, (column) => [query.filters[column] ?? ""]),
    Promise.all(
      valued.map(async (column) => [column, await valuesUnder(context.env, INDEX.filter(type, column))] as const),
    ),
  ]);
  const rows = page.map((item): ListRow => ({
    ...linkTo(context, item),
    id: item.id,
    thumbnail: thumbnailFor(item),
    state: publicationState(item),
    hasEnded: Boolean(contentType(type).urgent) && item.removed > 0,
    changedAt: item.changedAt,
    cells: Object.fromEntries(columns.map((column) => [column, cellOf(item.data, column)])),
  }));
  const named = (column: string) => [query.filters[column] ?? "", ...rows.flatMap(({ cells }) => cells[column] ?? [])];
  const relations = columns.filter((column) => contentType(type).widget.fields[column]?.kind === "relation");
  const areAllOffered = relations.flatMap(named).every((id) => !id || offered.some((choice) => choice.id === id));
  return {
    rows,
    total,
    values: Object.fromEntries(values),
    related: areAllOffered ? offered : await relatedChoices(context, type, named),
  };
}

/** The fixed items of a type, saved or not. */
export function fixedItems(context: AppContext, type: TypeName): (ItemLink & { id: string })[] {
  requirePermission(context.viewer, readPermission(type));
  return Object.keys(contentType(type).fixed ?? {}).map((id) => ({ ...linkTo(context, { type, id, data: {} }), id }));
}
