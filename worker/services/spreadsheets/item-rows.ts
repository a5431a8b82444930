import { sql } from "drizzle-orm";
import { getOrInsert, unique } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import type { Widget } from "#domain/content/fields.ts";
import { valueAt } from "#domain/content/walk.ts";
import { DEFAULT_LOCALE, languageOf, LOCALES, mainLocaleOf, translate, type Translated } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import { isRespelling } from "#domain/spreadsheets/cells.ts";
import {
  allColumns,
  type CellContext,
  cellsOf,
  type Column,
  findColumn,
  readCell,
  setAt,
} from "#domain/spreadsheets/columns.ts";
import { Labels } from "#domain/spreadsheets/labels.ts";
import { translatorFor } from "#messages/index.ts";
import { summaryAt } from "#worker/platform/content/items.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { REVISION } from "./item-export.ts";
import type { Layout } from "./sheet.ts";

// From a row's cells to an item's values.

/** The page's own language comes first, since a refusal offers each value's first name. */
export const everyTranslator = ({ locale }: AppContext): Translator[] =>
  unique([locale, ...LOCALES.map((one) => mainLocaleOf(languageOf(one)))]).map(translatorFor);

const isNumeric = (kind: Widget["kind"] | undefined): boolean => kind === "money" || kind === "number";

export function itemLayout(context: AppContext, type: TypeName): Layout {
  const { widget, csv } = contentType(type);
  const translators = everyTranslator(context);
  const namesOf = ({ name, path, widget: field }: Column) =>
    path.length === 1 || (path.length === 2 && path[1] === DEFAULT_LOCALE)
      ? [String(path[0]), ...translators.map((t) => t(field.label)), ...(csv?.headers?.[name] ?? [])]
      : [];
  return {
    name: type,
    required: csv?.columns ?? [],
    spell: (header) => (header === "id" || header === REVISION ? header : findColumn(widget, header)?.name),
    takes(column) {
      const field = findColumn(widget, column)?.widget;
      if (field?.kind === "html") return "html";
      return isNumeric(field?.kind) || (field?.kind === "line" && field.input === "date") ? "number" : undefined;
    },
    offered: [
      ["id", ["handle", "slug", "kennung"]],
      ...allColumns(widget).map((column): Layout["offered"][0] => [column.name, namesOf(column)]),
    ],
  };
}

/** What people call the values of these columns' choices and relations, in any of our languages. */
export async function labelsFor(context: AppContext, root: Widget): Promise<CellContext["labelsOf"]> {
  const translators = everyTranslator(context);
  const fields = unique(allColumns(root).map(({ widget }) => widget));
  const types = unique(fields.flatMap((field) => ("to" in field ? [field.to] : [])));
  const titles = JSON.stringify(Object.fromEntries(types.map((type) => [type, contentType(type).title])));
  const related = await rowsOf<ItemKey & { title: string; kind: string | null }>(
    context.env,
    sql`select items.type, items.id, data -> (${titles} ->> items.type) as title, data ->> 'kind' as kind from items ${summaryAt(sql`head`)}
      where items.type in ${jsonList(types)} and not binned order by items.id`,
  );

  function namesOf(field: Widget): [string, string[]][] {
    if ("options" in field) return field.options.map(({ value, label }) => [value, translators.map((t) => t(label))]);
    const offered = related.filter(
      ({ type, kind }) => "to" in field && type === field.to && (!field.only || kind === field.only),
    );
    return offered.map(({ id, title }) => {
      const names = JSON.parse(title) as Translated;
      return [id, [translate(names, context.locale), ...Object.values(names)]];
    });
  }
  const made = new Map<Widget, Labels>();
  return (field) => getOrInsert(made, field, () => new Labels(namesOf(field)));
}

/** Excel cuts a text off at 32,767 characters. */
const NEARLY_FULL_CELL = 32_000;

/** Lays a row over an item's values: a column that the file lacks keeps its value, and an empty cell clears it. */
export function overlay(
  root: Widget,
  cells: Record<string, string>,
  start: Data | undefined,
  { nameOfFile, ...context }: CellContext & { nameOfFile: (link: string) => string },
): { data: unknown; problems: Problems; remarks: Problems; isUnchanged: boolean } {
  const stored = start ? cellsOf(root, start, nameOfFile) : new Map<string, string>();
  const data = {};
  const problems: Problems = {};
  const remarks: Problems = {};
  let isUnchanged = start !== undefined;
  for (const [name, cell] of new Map([...stored, ...Object.entries(cells)])) {
    const column = findColumn(root, name);
    if (!column) continue;
    const [was = "", isText] = [stored.get(name), column.widget.kind === "line" || column.widget.kind === "html"];
    const isKept =
      cell === was ||
      (cell.length > NEARLY_FULL_CELL && was.startsWith(cell)) ||
      ((isText || isNumeric(column.widget.kind)) && isRespelling(cell, was));
    isUnchanged &&= isKept;
    if (cell === "") continue;
    const parsed = isKept ? { value: valueAt(start, column.path) } : readCell(column.widget, cell, context);
    if ("problem" in parsed) problems[column.path.join(".")] = parsed.problem;
    else setAt(data, column.path, parsed.value);
    if ("remark" in parsed && parsed.remark) remarks[column.path.join(".")] = parsed.remark;
  }
  // Lists close up where a row leaves a place empty.
  const closed: unknown = JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (Array.isArray(value) ? value.filter(() => true) : value)),
  );
  return { data: closed, problems, remarks, isUnchanged };
}
