import { isOneOf } from "../collections.ts";
import type { Widget } from "../content/fields.ts";
import { walk, type Path } from "../content/walk.ts";
import { excerpt } from "../html.ts";
import { isLocale, type Locale, LOCALES, localesOf, type Market, marketOf, MARKETS } from "../locales.ts";
import { type Translator, msg } from "../messages.ts";
import { CONTROL_BREAK, isForeign, nestsDeeply, seenHtml, withoutControls } from "../rich-text/as-seen.ts";
import { type Parsed, decimalText, isCutNumber, readCents, readDay, readFlag, readNumber } from "./cells.ts";
import { Labels } from "./labels.ts";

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
    return decimalText(widget.kind === "money" ? (value / 100).toFixed(2) : String(value));
  };
  const leaves = [...walk(root, data)].filter(({ widget }) => isLeaf(widget));
  return new Map(leaves.map(({ widget, value, path }) => [columnName(path), cell(widget, value)]));
}

/** The columns that an item can have, with the first rows of each list. */
export function allColumns(widget: Widget, path: Path = []): Column[] {
  const below = (keys: readonly (string | number)[], inner: Widget) =>
    keys.flatMap((key) => allColumns(inner, [...path, key]));
  if (widget.kind === "translated")
    return below(widget.perMarket ? localesOf([path[1] as Market]) : LOCALES, widget.of);
  if (widget.kind === "markets") return below(MARKETS, { ...widget, kind: "group" });
  if (widget.kind === "list") return below([0, 1, 2], { ...widget, kind: "group" });
  if (widget.kind === "group") return Object.entries(widget.fields).flatMap(([name, field]) => below([name], field));
  return isLeaf(widget) ? [{ name: columnName(path), path, widget }] : [];
}

/** A column's name without its locale, market and row, as `markets.packs.price`. An export is chosen by these. */
export const columnKind = (name: string): string =>
  name
    .split(".")
    .filter((key) => !/^\d+$/.test(key) && !isLocale(key) && !isOneOf(MARKETS, key))
    .join(".");

/** Whether a column belongs to one of some locales or their markets, or to none at all. */
export function isForLocales(name: string, locales: readonly Locale[]): boolean {
  return name
    .split(".")
    .every((key) =>
      isLocale(key) ? locales.includes(key) : !isOneOf(MARKETS, key) || locales.map(marketOf).includes(key),
    );
}

const TAGS =
  "a|b|i|u|s|p|br|hr|h[1-6]|[uo]l|li|em|strong|su[bp]|del|strike|span|div|font|img|blockquote|table|t(?:head|body|[rdh])|script|style|iframe";
const NO_TAG = new RegExp(
  String.raw`<(?!!--|/?(?:${TAGS})(?:\s+(?:hidden|[\w-]+=(?:"[^"]*"|'[^']*'|[^\s<>]+)))*\s*/?>)`,
  "gi",
);

export interface CellContext {
  findFile: (name: string) => Parsed<string>;
  /** What people call the values of a choice or a relation. */
  labelsOf: (widget: Widget) => Labels;
  /** Whether the same file adds an item with this id. */
  isNew: (id: string) => boolean;
}

const withBreaks = (cell: string) => withoutControls(cell.replace(CONTROL_BREAK, "\n"));

function readRichText(cell: string): Parsed<string> {
  // People write "<20 kg" into a cell far more often than a tag that we do not know.
  const html = withBreaks(cell).replace(NO_TAG, "&lt;");
  if (!isForeign(html)) return { value: html };
  if (nestsDeeply(html)) return { problem: "problems.tooLong" };
  const leftOut: string[] = [];
  const value = seenHtml(html, (_, words) => leftOut.push(words));
  return {
    value,
    remark: leftOut.length > 0 ? msg("errors.leftOutOfText", { what: excerpt(leftOut.join(" … "), 500) }) : undefined,
  };
}

export function readCell(widget: Widget, cell: string, { findFile, labelsOf, isNew }: CellContext): Parsed<unknown> {
  switch (widget.kind) {
    case "money":
      return readCents(cell);
    case "number":
      return readNumber(cell);
    case "file":
      return findFile(cell);
    case "flag":
      return readFlag(cell);
    case "choice":
    case "relation":
      return labelsOf(widget).read(cell);
    case "choices":
    case "relations":
      return labelsOf(widget).readAll(cell, isNew);
    case "html":
      return readRichText(cell);
    default:
      if (isCutNumber(cell)) return { problem: msg("errors.cutNumber", { cell }) };
      return widget.kind === "line" && widget.input === "date" ? readDay(cell) : { value: withBreaks(cell) };
  }
}

/** Sets a value, making the lists and groups on its way. */
export function setAt(data: Record<string | number, unknown>, [key, ...rest]: Path, value: unknown): void {
  if (key === undefined) return;
  if (rest.length === 0) data[key] = value;
  else setAt((data[key] ??= typeof rest[0] === "number" ? [] : {}) as Record<string, unknown>, rest, value);
}

/** What people call a column, as in "DE › Packs › 1 › Price". */
export function labelOfColumn(root: Widget, path: Path, t: Translator): string {
  let widget = root;
  const steps = columnName(path)
    .split(".")
    .flatMap((segment) => {
      const isField = widget.kind === "group";
      widget = step(widget, segment.toLowerCase())?.[1] ?? widget;
      return widget.kind === "markets" ? [] : [(isField && t(widget.label)) || segment];
    });
  return steps.join(" › ");
}
