import { isRecord } from "#domain/collections.ts";
import { contentType, readPermission, type TypeName } from "#domain/content-types/index.ts";
import type { Widget } from "#domain/content/fields.ts";
import { publicationState, type PublicationState, STATE_PARAMETER } from "#domain/content/publication.ts";
import { valueAt, walk } from "#domain/content/walk.ts";
import { matcher } from "#domain/folding.ts";
import { pageOf, type ListQuery } from "#domain/paging.ts";
import { requirePermission } from "#domain/permissions.ts";
import { imageLink, mediaIdOf } from "#domain/pictures.ts";
import { itemsOfTypes, type StoredItem } from "#worker/platform/content/items.ts";
import type { AppContext } from "../context.ts";
import { type ItemLink, linkTo, titleFor } from "./titles.ts";

export interface ListRow {
  id: string;
  title: string;
  href: string;
  thumbnail: string;
  state: PublicationState;
  changedAt: number;
  /** For each column, its values: what filters compare, and what the list labels. */
  cells: Record<string, string[]>;
}

function cellOf(value: unknown): string[] {
  if (isRecord(value)) return Object.keys(value);
  return [value]
    .flat()
    .filter((one) => typeof one === "string")
    .filter(Boolean);
}

function thumbnailOf({ type, id, data }: StoredItem): string {
  const link = contentType(type).thumbnail?.(id, data) ?? ("image" in data ? data.image : "");
  const mediaId = mediaIdOf(link);
  return mediaId ? imageLink(mediaId, 320) : link;
}

function wordsOf(root: Widget, { id, data }: StoredItem): string {
  const lines = [...walk(root, data)].filter(({ widget }) => widget.kind === "line");
  return [id, ...lines.map(({ value }) => value)].join(" ");
}

/** One page of a type's items. It takes two queries, however many rows there are. */
export async function list(context: AppContext, type: TypeName, query: ListQuery) {
  requirePermission(context.viewer, readPermission(type));
  const { widget, columns = [] } = contentType(type);
  const related = columns.flatMap((name) => (widget.fields[name]?.kind === "relation" ? [widget.fields[name].to] : []));
  const [items, targets] = await Promise.all([itemsOfTypes(context.env, [type]), itemsOfTypes(context.env, related)]);

  const matches = matcher(query.q);
  const { [STATE_PARAMETER]: state = "", ...filters } = query.filters;
  const rows = items
    .filter(
      (item) =>
        (state ? publicationState(item) === state : !item.binned) && (!query.q || matches(wordsOf(widget, item))),
    )
    .map((item): ListRow => ({
      id: item.id,
      ...linkTo(context, item),
      thumbnail: thumbnailOf(item),
      state: publicationState(item),
      changedAt: item.changedAt,
      cells: Object.fromEntries(columns.map((name) => [name, cellOf(valueAt(item.data, [name]))])),
    }))
    .filter(({ cells }) => columns.every((name) => !filters[name] || cells[name]?.includes(filters[name])));

  const sortKey = (row: ListRow) => {
    if (query.sort === "changedAt") return String(row.changedAt);
    if (query.sort === STATE_PARAMETER) return row.state;
    return columns.includes(query.sort) ? String(row.cells[query.sort]) : row.title;
  };
  const { compare } = new Intl.Collator("de", { numeric: true });
  const sorted = rows.toSorted((one, other) => compare(sortKey(one), sortKey(other)) * (query.descending ? -1 : 1));

  const used = new Set(items.flatMap(({ data }) => columns.flatMap((name) => cellOf(valueAt(data, [name])))));
  const names = targets
    .filter(({ id }) => used.has(id))
    .map((item) => ({ value: item.id, label: titleFor(context, item) }));
  return { ...pageOf(sorted, query), related: names };
}

/** The fixed items of a type, for the settings screen. */
export function fixedItems(context: AppContext, type: TypeName): ItemLink[] {
  requirePermission(context.viewer, readPermission(type));
  return Object.keys(contentType(type).fixed ?? {}).map((id) => linkTo(context, { type, id, data: {} }));
}
