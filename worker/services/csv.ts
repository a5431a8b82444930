import Papa from "papaparse";
import { invalid, type AppError } from "#domain/errors.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import { type Message, msg } from "#domain/messages.ts";
import { textStream } from "../platform/streams.ts";

export interface CsvRow {
  /** As the spreadsheet numbers it. */
  line: number;
  cells: Record<string, string>;
}

/** One row of an import's preview. */
export interface RowResult {
  line: number;
  title: string;
  outcome: "add" | "change" | "same" | "refuse";
  /** The columns that change. */
  columns: string[];
  problems: { column: string; message: Message }[];
}

const FORMULA = /^'*[=+\-@\t\r]/;
const refuse = (problem: Message): AppError => invalid({ file: problem });

/** For German Excel, which wants a BOM and semicolons. A leading apostrophe keeps a formula as text. */
export function writeCsv<Row>(
  columns: string[],
  batches: AsyncIterable<Row[]>,
  cellsOf: (row: Row) => string[],
): Promise<ReadableStream> {
  const lines = (rows: string[][]) => `${Papa.unparse(rows, { delimiter: ";", escapeFormulae: FORMULA })}\r\n`;
  async function* pieces(): AsyncGenerator<string> {
    yield `\uFEFF${lines([columns])}`;
    for await (const batch of batches) yield lines(batch.map(cellsOf));
  }
  return textStream(pieces());
}

/** Enough that a million people stay within D1's 1,000 queries. */
export const PEOPLE_A_BATCH = 2000;

async function textOf(file: unknown): Promise<string> {
  if (!(file instanceof File) || file.size === 0) throw refuse("errors.chooseCsvFile");
  if (file.size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(await file.arrayBuffer());
  } catch {
    throw refuse("errors.notUtf8");
  }
}

const MAX_TITLE_ROWS = 30;
const nameOf = (header: string) => header.normalize().trim().toLowerCase();
const unescaped = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** The header is the first row that names the required columns, whichever delimiter that takes. */
function findHeader(text: string, required: string[]): { delimiter: string; index: number } {
  for (const delimiter of [";", ",", "\t", "|"]) {
    const { data } = Papa.parse<string[]>(text, { delimiter, preview: MAX_TITLE_ROWS });
    const index = data.findIndex((row) => required.every((column) => row.map(nameOf).includes(nameOf(column))));
    if (index >= 0) return { delimiter, index };
  }
  throw refuse(msg("errors.headerRowMissing", { columns: required.join(", ") }));
}

/** `spell` gives a header's proper spelling, or nothing for a column that does not exist. */
export async function readCsv(
  file: unknown,
  required: string[],
  spell: (header: string) => string | undefined,
): Promise<CsvRow[]> {
  const text = (await textOf(file)).replace(/\r\n?/g, "\n");
  const { delimiter, index } = findHeader(text, required);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: 3 * LIMITS.importRows });
  const filled = data
    .map((cells, position) => ({ cells, line: position + 1 }))
    .filter(({ cells }, position) => position > index && cells.some((cell) => cell.trim()));
  if (filled.length > LIMITS.importRows || data.length === 3 * LIMITS.importRows) throw refuse("errors.tooManyRows");
  const broken = errors.find(({ row = 0 }) => row >= index);
  if (broken) throw refuse(msg("errors.strayQuote", { line: (broken.row ?? 0) + 1 }));

  const seen = new Set<string>();
  const columns = (data[index] ?? []).map((header) => {
    const column = nameOf(header) && spell(nameOf(header));
    if (column === undefined) throw refuse(msg("errors.unknownColumn", { header }));
    if (column && seen.has(column)) throw refuse(msg("errors.columnTwice", { header }));
    seen.add(column);
    return column;
  });

  return filled.map(({ cells, line }) => {
    if (cells.some((cell, position) => cell.trim() && !columns[position])) {
      throw refuse(msg("errors.unnamedColumn", { line }));
    }
    const named = columns.flatMap((column, position) =>
      column ? [[column, unescaped((cells[position] ?? "").trim())] as const] : [],
    );
    return { line, cells: Object.fromEntries(named) };
  });
}
