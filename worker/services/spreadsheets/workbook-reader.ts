import { unzipSync } from "fflate";
import { AppError } from "#domain/errors.ts";
import { LIMITS, MEGABYTE } from "#domain/limits.ts";
import { type Message, msg } from "#domain/messages.ts";
import { type Grid, type GridRow, listed, refuseFile, TITLE_ROWS } from "./csv.ts";
import { type Cell, cellStyles, numberCell, type Run, runReader, stringCell } from "./workbook-cells.ts";
import { type Attributes, isOn, parse } from "./workbook-xml.ts";

// Reads an .xlsx file (ECMA-376) as the texts that its cells show. It keeps only the cells that are filled, and counts
// the unpacked size first, neither of which the libraries for this do.

/** No part is unpacked past the size that the file states for it. */
function unpack(bytes: Uint8Array): Record<string, Uint8Array> {
  let size = 0;
  return unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/^xl\/(\w+\.xml|_rels\/.*|worksheets\/[^/]*)$/.test(name)) return false;
      size += originalSize;
      if (size > LIMITS.unpackedWorkbook)
        throw refuseFile(msg("errors.workbookTooLarge", { megabytes: LIMITS.unpackedWorkbook / MEGABYTE }));
      return true;
    },
  });
}

function sharedStrings(part: Uint8Array | undefined): Run[][] {
  const [strings, reader] = [[] as Run[][], runReader()];
  parse(part, {
    open: (name, attributes) => reader.open(name, attributes),
    close: (name, text) => (name === "si" ? strings.push(reader.take()) : reader.close(name, text)),
  });
  return strings;
}

const columnOf = (reference: string) =>
  Array.from(reference.replace(/\d+/, "")).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;
const lineOf = (reference: string) => Number(reference.replace(/\D+/, ""));

interface StoredCell {
  attributes: Attributes;
  value: string | undefined;
  inline: Run[];
  isFormula: boolean;
}

interface Worksheet {
  rows: GridRow[];
  hiddenLines: number[];
  /** The first and last cell of each. */
  merged: [from: string, to: string][];
}

function readSheet(part: Uint8Array | undefined, read: (cell: StoredCell) => Cell): Worksheet {
  const { rows, hiddenLines, merged }: Worksheet = { rows: [], hiddenLines: [], merged: [] };
  const runs = runReader();
  let [row, column, isHidden] = [{ line: 0, cells: [] } as GridRow, -1, false];
  let cell: StoredCell = { attributes: {}, value: undefined, inline: [], isFormula: false };

  function keep({ text, ...details }: Cell): void {
    const hasDetails = Boolean(details.struck || details.isUncomputed || (text && (details.html ?? details.number)));
    if (!text && !hasDetails) return;
    if (column >= LIMITS.importColumns) throw refuseFile("errors.tooManyColumns");
    row.cells[column] = text;
    if (hasDetails) (row.details ??= [])[column] = details;
  }
  parse(part, {
    open(name, attributes) {
      const { r: reference, hidden, ref = "" } = attributes;
      if (name === "row")
        [row, column, isHidden] = [{ line: Number(reference ?? row.line + 1), cells: [] }, -1, isOn(hidden)];
      else if (name === "c") {
        column = reference ? columnOf(reference) : column + 1;
        cell = { attributes, value: undefined, inline: [], isFormula: false };
      } else if (name === "f") cell.isFormula = true;
      else if (name === "mergeCell" && ref.includes(":")) merged.push(ref.split(":") as [string, string]);
      else runs.open(name, attributes);
    },
    close(name, text) {
      runs.close(name, text);
      if (name === "v") cell.value = text;
      if (name === "is") cell.inline = runs.take();
      if (name === "c") keep(read(cell));
      if (name !== "row" || row.cells.length === 0) return;
      if (rows.push(row) > LIMITS.importRows + TITLE_ROWS) throw refuseFile("errors.tooManyRows");
      if (isHidden) hiddenLines.push(row.line);
    },
  });
  return { rows, hiddenLines, merged };
}

/** A cell that is merged over several rows holds for each of them. */
function rowsAfter({ rows, merged }: Worksheet, header: number): GridRow[] {
  const starting = Map.groupBy(merged, ([from]) => lineOf(from));
  const open = new Map<number, { first: GridRow; last: number }>();
  const below = rows.filter(({ line }) => line > header);
  for (const row of below) {
    for (const [column, { first, last }] of open) {
      if (row.line > last) open.delete(column);
      else row.cells[column] = first.cells[column] ?? "";
      if (row.line <= last && first.details?.[column]) (row.details ??= [])[column] = first.details[column];
    }
    for (const [from, to] of starting.get(row.line) ?? []) {
      const [left, right] = [columnOf(from), Math.min(columnOf(to), LIMITS.importColumns)];
      if (!(left in row.cells)) continue;
      open.set(left, { first: row, last: lineOf(to) });
      for (let column = left + 1; column <= right; column++)
        (row.details ??= [])[column] = { coveredBy: `${from}:${to}` };
    }
  }
  return below;
}

function remarksAfter({ hiddenLines }: Worksheet, header: number): Message[] {
  const hidden = hiddenLines.filter((line) => line > header);
  return hidden.length > 0 ? [msg("errors.hiddenRowsRead", { lines: listed(hidden) })] : [];
}

function readWorkbook(bytes: Uint8Array): Grid[] {
  const parts = unpack(bytes);
  if (!parts["xl/workbook.xml"]) throw refuseFile("errors.notAWorkbook");
  const [targets, names] = [new Map<string, string>(), new Map<string, string>()];
  const hidden: Grid[] = [];
  let [dayZero, awaitsCalculation] = [Date.UTC(1899, 11, 30), false];
  parse(parts["xl/_rels/workbook.xml.rels"], {
    open: (_, { Id = "", Target = "" }) => targets.set(Id, Target.replace(/^(\/xl\/)?/, "xl/")),
  });
  parse(parts["xl/workbook.xml"], {
    open(name, attributes) {
      const [, id = ""] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
      if (name === "sheet" && (attributes.state ?? "visible") === "visible")
        names.set(targets.get(id) ?? "", attributes.name ?? "");
      else if (name === "sheet")
        hidden.push({ name: attributes.name ?? "", isHidden: true, start: [], rowsAfter: () => [] });
      if (name === "workbookPr" && isOn(attributes.date1904)) dayZero = Date.UTC(1904, 0, 1);
      if (name === "calcPr") awaitsCalculation = isOn(attributes.fullCalcOnLoad);
    },
  });

  const [strings, styles] = [sharedStrings(parts["xl/sharedStrings.xml"]), cellStyles(parts["xl/styles.xml"])];
  function read({ attributes: { t: type = "n", s = "0" }, value, inline, isFormula }: StoredCell): Cell {
    const style = styles[Number(s)];
    // Some programs write 0 for a result that they leave to the spreadsheet.
    const lacksResult =
      type === "n" ? !value || (awaitsCalculation && value === "0") : value === undefined && inline.length === 0;
    if (isFormula && lacksResult) return { text: "", isUncomputed: true };
    if (type === "inlineStr" || !value) return stringCell(inline, style);
    if (type === "s") return stringCell(strings[Number(value)] ?? [], style);
    if (type === "n") return numberCell(value, style, dayZero);
    return stringCell([{ text: type === "b" ? String(value === "1") : value, font: undefined }], style);
  }
  const visible = [...names].map(([part, name]): Grid => {
    const sheet = readSheet(parts[part], read);
    return {
      name,
      start: sheet.rows.slice(0, TITLE_ROWS),
      rowsAfter: (header) => rowsAfter(sheet, header),
      remarksAfter: (header) => remarksAfter(sheet, header),
    };
  });
  return [...visible, ...hidden];
}

/** The visible sheets in their order, and then the names of the hidden ones. */
export function workbookGrids(bytes: Uint8Array): Grid[] {
  try {
    return readWorkbook(bytes);
  } catch (error) {
    throw error instanceof AppError ? error : refuseFile("errors.notAWorkbook");
  }
}
