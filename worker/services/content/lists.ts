import { isRecord } from "../../domain/collections.ts";
import type { Widget } from "../../domain/content-types/fields.ts";
import { contentType, defaultsOf, type TypeName } from "../../domain/content-types/index.ts";
import { editPath, titleOf } from "../../domain/content-types/screens.ts";
import { valueAt, walk } from "../../domain/content-types/walk.ts";
import { matcher } from "../../domain/folding.ts";
import { pageOf, type ListQuery } from "../../domain/paging.ts";
import { demand } from "../../domain/permissions.ts";
import { imageLink, mediaIdOf } from "../../domain/pictures.ts";
import { standingName, type StandingName } from "../../domain/standing.ts";
import { itemsOfTypes, type StoredItem } from "../../platform/content/items.ts";
import type { Call } from "../call.ts";

export function demandReading({ viewer }: Call, type: TypeName): void {
  demand(viewer, contentType(type).writers === "settings:manage" ? "settings:manage" : "content:read");
}

export interface ListRow {
  id: string;
  title: string;
  path: string;
  thumbnail: string;
  standing: StandingName;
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
  const link =
    type === "media" && "kind" in data && data.kind === "image" ? `/media/${id}` : "image" in data ? data.image : "";
  const mediaId = mediaIdOf(link);
  return mediaId ? imageLink(mediaId, 320) : link;
}

function wordsOf(root: Widget, { id, data }: StoredItem): string {
  const lines = [...walk(root, data)].filter(({ widget }) => widget.kind === "line");
  return [id, ...lines.map(({ value }) => value)].join(" ");
}

/** One page of a type's items. It takes two queries, however many rows there are. */
export async function list(call: Call, type: TypeName, query: ListQuery) {
  demandReading(call, type);
  const { widget, columns = [] } = contentType(type);
  const related = columns.flatMap((name) =>
    widget.fields[name]?.kind === "relation" ? [widget.fields[name].to as TypeName] : [],
  );
  const [items, targets] = await Promise.all([itemsOfTypes(call.env, [type]), itemsOfTypes(call.env, related)]);

  const matches = matcher(query.q);
  const { standing = "", ...filters } = query.filters;
  const rows = items
    .filter(
      (item) =>
        (standing ? standingName(item) === standing : !item.binned) && (!query.q || matches(wordsOf(widget, item))),
    )
    .map((item): ListRow => ({
      id: item.id,
      title: titleOf(type, item.id, item.data, call.locale),
      path: editPath(type, item.id, item.data) ?? "",
      thumbnail: thumbnailOf(item),
      standing: standingName(item),
      changedAt: item.changedAt,
      cells: Object.fromEntries(columns.map((name) => [name, cellOf(valueAt(item.data, [name]))])),
    }))
    .filter(({ cells }) => columns.every((name) => !filters[name] || cells[name]?.includes(filters[name])));

  const sortKey = (row: ListRow) => {
    if (query.sort === "changedAt" || query.sort === "standing") return String(row[query.sort]);
    return columns.includes(query.sort) ? String(row.cells[query.sort]) : row.title;
  };
  const { compare } = new Intl.Collator("de", { numeric: true });
  const sorted = rows.toSorted((one, other) => compare(sortKey(one), sortKey(other)) * (query.descending ? -1 : 1));

  const used = new Set(items.flatMap(({ data }) => columns.flatMap((name) => cellOf(valueAt(data, [name])))));
  const names = targets
    .filter(({ id }) => used.has(id))
    .map((item) => ({ value: item.id, label: titleOf(item.type, item.id, item.data, call.locale) }));
  return { ...pageOf(sorted, query), related: names };
}

/** The fixed items of a type, for the settings screen. */
export function fixedItems(call: Call, type: TypeName): { title: string; path: string }[] {
  demandReading(call, type);
  return Object.keys(contentType(type).fixed ?? {}).map((id) => ({
    title: titleOf(type, id, defaultsOf(type, id), call.locale),
    path: editPath(type, id) ?? "",
  }));
}
