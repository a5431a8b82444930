import type { Widget } from "../content/fields.ts";
import { walk, type Path } from "../content/walk.ts";
import { LOCALES, MARKETS } from "../locales.ts";
import type { Translator } from "../messages.ts";
import { readCents, readDay, readNumber, type Parsed } from "./cells.ts";

// An item as one row of a spreadsheet. A column is named by its value's path, with lists counted from 1.

export interface Column {
  name: string;
  path: Path;
  widget: Widget;
}

const MAX_LIST_LENGTH = 100;
const LIST_SEPARATOR = ", ";
const isLeaf = (widget: Widget) => !("fields" in widget) && widget.kind !== "translated" && widget.kind !== "hidden";

export const columnName = (path: Path): string =>
  path.map((key) => (typeof key === "number" || /^\d+$/.test(key) ? Number(key) + 1 : key)).join(".");

function step(widget: Widget, segment: string): [string | number, Widget] | undefined {
  const among = (names: readonly string[]) => names.find((name) => name.toLowerCase() === segment);
  if (widget.kind === "list") {
    const position = Number(segment);
    return Number.isInteger(position) && position >= 1 && position <= MAX_LIST_LENGTH
      ? [position - 1, { ...widget, kind: "group" }]
      : undefined;
  }
  const key = among(
    widget.kind === "translated"
      ? LOCALES
      : widget.kind === "markets"
        ? MARKETS
        : "fields" in widget
          ? Object.keys(widget.fields)
          : [],
  );
  if (!key) return undefined;
  if (widget.kind === "translated") return [key, widget.of];
  if (widget.kind === "markets") return [key, { ...widget, kind: "group" }];
  const inner = "fields" in widget && widget.fields[key];
  return inner ? [key, inner] : undefined;
}

/** The column with this header, in any case. */
export function findColumn(root: Widget, header: string): Column | undefined {
  const path: Path = [];
  let widget = root;
  for (const segment of header.toLowerCase().split(".")) {
    const next = step(widget, segment);
    if (!next) return undefined;
    path.push(next[0]);
    widget = next[1];
  }
  return isLeaf(widget) ? { name: columnName(path), path, widget } : undefined;
}

/** An item's cells by column name. `nameOfFile` turns a stored link into what people call the file. */
export function cellsOf(root: Widget, data: unknown, nameOfFile: (link: string) => string): Map<string, string> {
  const cell = (widget: Widget, value: unknown): string => {
    if (value === null || value === undefined) return "";
    if (Array.isArray(value)) return value.join(LIST_SEPARATOR);
    if (typeof value === "string") return widget.kind === "file" ? nameOfFile(value) : value;
    if (typeof value !== "number") return JSON.stringify(value);
    const digits = widget.kind === "money" ? (value / 100).toFixed(2) : String(value);
    // A fourth decimal tells 1,125 from one thousand one hundred and twenty-five.
    return digits.replace(/\.\d{3}$/, "$&0").replace(".", ",");
  };
  const leaves = [...walk(root, data)].filter(({ widget }) => isLeaf(widget));
  return new Map(leaves.map(({ widget, value, path }) => [columnName(path), cell(widget, value)]));
}

interface CellContext {
  findFile: (name: string) => Parsed<string>;
  /** A choice is read by its label in any of these languages. */
  translators: Translator[];
}

export function readCell(widget: Widget, cell: string, { findFile, translators }: CellContext): Parsed<unknown> {
  switch (widget.kind) {
    case "money":
      return readCents(cell);
    case "number":
      return readNumber(cell);
    case "flag":
      return { value: /^(true|wahr|ja|yes|1|x)$/i.test(cell) };
    case "file":
      return findFile(cell);
    case "relation":
      return { value: cell.toLowerCase() };
    case "relations":
      return {
        value: cell
          .toLowerCase()
          .split(/[\s,;|]+/)
          .filter(Boolean),
      };
    case "choice":
      return {
        value:
          widget.options.find(({ value, label }) =>
            [value, ...translators.map((t) => t(label))].some((name) => name.toLowerCase() === cell.toLowerCase()),
          )?.value ?? cell,
      };
    default:
      return widget.kind === "line" && widget.input === "date" ? readDay(cell) : { value: cell };
  }
}

/** Sets a value, making the lists and groups on its way. */
export function setAt(data: Record<string | number, unknown>, [key, ...rest]: Path, value: unknown): void {
  if (key === undefined) return;
  if (rest.length === 0) data[key] = value;
  else setAt((data[key] ??= typeof rest[0] === "number" ? [] : {}) as Record<string, unknown>, rest, value);
}
