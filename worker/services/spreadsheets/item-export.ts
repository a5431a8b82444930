import {
  contentType,
  type Data,
  type ItemKey,
  readPermission,
  TYPE_NAMES,
  type TypeName,
} from "#domain/content-types/index.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { found } from "#domain/errors.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { allColumns, cellsOf, columnKind, findColumn, labelOfColumn } from "#domain/spreadsheets/columns.ts";
import type { Named } from "#domain/view/text.ts";
import { translatorFor } from "#messages/index.ts";
import { itemPages } from "#worker/platform/content/items.ts";
import type { AppContext } from "../context.ts";
import { type ExportChoice, writeSheet } from "./export.ts";
import { fileNames } from "./file-names.ts";

/** The type with this name, if it is exported and imported. */
export const sheetType = (name: string): TypeName =>
  found(TYPE_NAMES.find((type) => type === name && contentType(type).csv));

/** The column for the revision that each row was made from. It stays with its row however the sheet is sorted. */
export const REVISION = "revision";

const ITEMS_A_BATCH = 100;

export const filesOf = (items: readonly { type: TypeName; data: Data }[]): ItemKey[] =>
  items
    .flatMap(({ type, data }) => referencesOf(contentType(type).widget, data))
    .filter(({ type }) => type === "media");

async function* rowsOfItems(context: AppContext, type: TypeName): AsyncGenerator<Map<string, string>[]> {
  const { widget, limit } = contentType(type);
  // Types that bundles hold whole have large items.
  for await (const items of itemPages(context.env, type, limit?.characters ? ITEMS_A_BATCH : 20 * ITEMS_A_BATCH)) {
    const pictures = await fileNames(context.env, filesOf(items), []);
    yield items.map(({ id, head, data }) =>
      cellsOf(widget, data, pictures.nameOf).set("id", id).set(REVISION, String(head)),
    );
  }
}

/** Goes through the items twice, since the header names the columns of all of them. */
export async function exportItems(context: AppContext, name: string, choice: ExportChoice): Promise<ReadableStream> {
  const type = sheetType(name);
  requirePermission(context.viewer, readPermission(type));
  const { widget } = contentType(type);
  const used = new Set(cellsOf(widget, { ...(widget.blank as object), name: { [DEFAULT_LOCALE]: "" } }, String).keys());
  for await (const rows of rowsOfItems(context, type))
    for (const cells of rows) for (const column of cells.keys()) used.add(column);

  const fields = Object.keys(widget.fields);
  const rank = (column: string) => fields.indexOf(column.split(".")[0] ?? "");
  const values = [...used]
    .filter((column) => rank(column) >= 0)
    .toSorted((one, other) => rank(one) - rank(other) || one.localeCompare(other, "en", { numeric: true }));
  const keys = ["id", REVISION];
  const columns = [...keys, ...values];
  const batches = rowsOfItems(context, type);
  return writeSheet(choice, {
    columns,
    keys: keys.length,
    batches,
    describe(column) {
      const { path, widget: field } = findColumn(widget, column) ?? {};
      const label = path && labelOfColumn(widget, path, translatorFor(context.locale));
      return {
        header: label ? `${label}\n[${column}]` : column,
        kind: field?.kind === "money" || field?.kind === "number" ? field.kind : "text",
      };
    },
    cellsOf: (cells) => columns.map((column) => cells.get(column) ?? ""),
  });
}

/** What an export can be narrowed to. */
export function exportChoices(type: TypeName, t: Translator): Named[] {
  const kinds = new Map(
    allColumns(contentType(type).widget).map(({ name, widget }) => [columnKind(name), t(widget.label)]),
  );
  const { fields } = contentType(type).widget;
  const labelOf = (kind: string, label: string) => {
    const [first = "", inner] = kind.split(".");
    return inner && fields[first]?.kind === "list" ? `${t(fields[first].label)}: ${label}` : label;
  };
  return [...kinds].map(([id, label]) => ({ id, name: labelOf(id, label) }));
}
