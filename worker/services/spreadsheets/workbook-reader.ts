import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { unique } from "#domain/collections.ts";
import { AppError } from "#domain/errors.ts";
import { LIMITS, MEGABYTE } from "#domain/limits.ts";
import { msg } from "#domain/messages.ts";
import { decimalText } from "#domain/spreadsheets/cells.ts";
import { inPlainSigns } from "#domain/symbol-font.ts";
import { DAY, SECOND } from "#domain/time.ts";
import { type Grid, type GridRow, refuseFile, TITLE_ROWS } from "./csv.ts";

// Reads an .xlsx file (ECMA-376) as the texts that its cells mean. It keeps only the cells that are filled, and counts
// the unpacked size first, neither of which the libraries for this do.

type Attributes = Record<string, string>;

interface Listener {
  open?: (name: string, attributes: Attributes) => void;
  /** `text` is what stands directly inside. */
  close?: (name: string, text: string) => void;
}

const PIECE = 256 * 1024;
const localName = (name: string) => name.slice(name.indexOf(":") + 1);

function parse(part: Uint8Array | undefined, { open, close }: Listener): void {
  if (!part) return;
  const parser = new SaxesParser();
  const decoder = new TextDecoder();
  let text = "";
  parser.on("opentag", ({ name, attributes }) => {
    text = "";
    open?.(localName(name), attributes);
  });
  parser.on("text", (more) => (text += more));
  parser.on("cdata", (more) => (text += more));
  parser.on("closetag", ({ name }) => close?.(localName(name), text));
  for (let at = 0; at < part.length; at += PIECE)
    parser.write(decoder.decode(part.subarray(at, at + PIECE), { stream: true }));
}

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

const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();

/** Collects the runs of a string, without the reading aids that East Asian text has. A run in the Symbol font shows other signs than it stores. */
function stringReader() {
  let [runs, font, isAid] = ["", "", false];
  return {
    open(name: string, { val = "" }: Attributes) {
      if (name === "rPh") isAid = true;
      if (name === "r") font = "";
      if (name === "rFont") font = val;
    },
    close(name: string, text: string) {
      if (name === "rPh") isAid = false;
      if (name === "t" && !isAid) runs += font ? inPlainSigns(text, font) : text;
    },
    take(): string {
      const whole = unescaped(runs);
      [runs, font] = ["", ""];
      return whole;
    },
  };
}

function sharedStrings(part: Uint8Array | undefined): string[] {
  const [strings, reader] = [[] as string[], stringReader()];
  parse(part, {
    open: (name, attributes) => reader.open(name, attributes),
    close: (name, text) => (name === "si" ? strings.push(reader.take()) : reader.close(name, text)),
  });
  return strings;
}

/** The built-in formats that change what a number means. */
const BUILT_IN: Record<string, string> = {
  9: "0%",
  10: "0%",
  14: "d",
  15: "d",
  16: "d",
  17: "d",
  20: "h",
  21: "h",
  22: "d",
};

/** Each style's number format, without its literal text. */
function numberFormats(part: Uint8Array | undefined): string[] {
  const [codes, formats] = [{ ...BUILT_IN }, [] as string[]];
  let isOfCells = false;
  parse(part, {
    open(name, { numFmtId = "0", formatCode = "" }) {
      if (name === "numFmt") codes[numFmtId] = formatCode.replace(/"[^"]*"|\[[^\]]*\]|\\.|General/gi, "");
      if (name === "cellXfs" || name === "cellStyles") isOfCells = name === "cellXfs";
      if (name === "xf" && isOfCells) formats.push(codes[numFmtId] ?? "");
    },
  });
  return formats;
}

/** A number as a text that reads the same again. */
function numberText(stored: string, format: string, dayZero: number): string {
  const value = Number(Number(stored).toPrecision(15));
  const moment = () => new Date(dayZero + Math.round(value * (DAY / SECOND)) * SECOND).toJSON() ?? stored;
  if (/[dy]/i.test(format)) return moment().slice(0, 10);
  if (/h/i.test(format)) return moment().slice(11, 16).replace(/^0/, "");
  if (format.includes("%")) return `${String(Number((100 * value).toPrecision(15))).replace(".", ",")} %`;
  // A spreadsheet keeps fifteen digits.
  if (Math.abs(value) >= 1e15) return value.toExponential().toUpperCase();
  return /^0+$/.test(format) && Number.isInteger(value)
    ? String(value).padStart(format.length, "0")
    : decimalText(String(value));
}

const columnOf = (reference: string) =>
  Array.from(reference.replace(/\d+/, "")).reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0) - 1;

function readSheet(part: Uint8Array | undefined, textOf: (cell: Attributes, value: string) => string): GridRow[] {
  const rows: GridRow[] = [];
  const inline = stringReader();
  let [row, cell, column, value] = [{ line: 0, cells: [] } as GridRow, {} as Attributes, -1, ""];
  parse(part, {
    open(name, attributes) {
      if (name === "row") [row, column] = [{ line: Number(attributes.r ?? row.line + 1), cells: [] }, -1];
      else if (name === "c")
        [cell, column, value] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1, ""];
      else inline.open(name, attributes);
    },
    close(name, text) {
      inline.close(name, text);
      if (name === "v") value = text;
      if (name === "row" && row.cells.length > 0 && rows.push(row) > LIMITS.importRows + TITLE_ROWS)
        throw refuseFile("errors.tooManyRows");
      const filled = name === "c" && (cell.t === "inlineStr" ? inline.take() : value && textOf(cell, value));
      if (filled && column >= LIMITS.importColumns) throw refuseFile("errors.tooManyColumns");
      if (filled) row.cells[column] = filled;
    },
  });
  return rows;
}

function readWorkbook(bytes: Uint8Array): GridRow[][] {
  const parts = unpack(bytes);
  if (!parts["xl/workbook.xml"]) throw refuseFile("errors.notAWorkbook");
  const [targets, sheets] = [new Map<string, string>(), [] as string[]];
  let dayZero = Date.UTC(1899, 11, 30);
  parse(parts["xl/_rels/workbook.xml.rels"], {
    open: (_, { Id = "", Target = "" }) => targets.set(Id, Target.replace(/^(\/xl\/)?/, "xl/")),
  });
  parse(parts["xl/workbook.xml"], {
    open(name, attributes) {
      const [, id = ""] = Object.entries(attributes).find(([key]) => key.endsWith(":id")) ?? [];
      if (name === "sheet" && (attributes.state ?? "visible") === "visible") sheets.push(targets.get(id) ?? "");
      if (name === "workbookPr" && /^(1|true)$/.test(attributes.date1904 ?? "")) dayZero = Date.UTC(1904, 0, 1);
    },
  });

  const [strings, formats] = [sharedStrings(parts["xl/sharedStrings.xml"]), numberFormats(parts["xl/styles.xml"])];
  function textOf({ t: type = "n", s: style = "0" }: Attributes, value: string): string {
    if (type === "s") return strings[Number(value)] ?? "";
    if (type === "b") return String(value === "1");
    return type === "n" ? numberText(value, formats[Number(style)] ?? "", dayZero) : unescaped(value);
  }
  return unique(sheets).map((name) => readSheet(parts[name], textOf));
}

/** The visible sheets, in their order. */
export function workbookGrids(bytes: Uint8Array): Grid[] {
  try {
    return readWorkbook(bytes).map((rows) => ({
      start: rows.slice(0, TITLE_ROWS),
      rowsAfter: (header) => rows.filter(({ line }) => line > header),
    }));
  } catch (error) {
    throw error instanceof AppError ? error : refuseFile("errors.notAWorkbook");
  }
}
