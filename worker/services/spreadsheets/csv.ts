import Papa from "papaparse";
import { AppError, invalid } from "#domain/errors.ts";
import { LIMITS } from "#domain/limits.ts";
import { type Message, msg } from "#domain/messages.ts";

/** What a workbook knows of a cell besides the text that it shows. */
export interface CellDetails {
  /** With its raised, lowered and struck parts. */
  html?: string;
  /** The words that the text lacks, since they are struck. */
  struck?: string;
  /** Without the unit and the rounding of its format. */
  number?: string;
  /** A formula that no spreadsheet has worked out. */
  isUncomputed?: true;
  /** The range of a cell further left, which is merged over this one. */
  coveredBy?: string;
}

/** A row as its spreadsheet numbers it. */
export interface GridRow {
  line: number;
  cells: string[];
  details?: CellDetails[];
}

const FORMULA = /^'*[=+\-@\t\r]/;
const DELIMITERS = [";", ",", "\t", "|"];

export const refuseFile = (problem: Message): AppError => invalid({ file: problem });

const MOST_LISTED = 30;

export const listed = (all: (string | number)[]): string =>
  all.slice(0, MOST_LISTED).join(", ") + (all.length > MOST_LISTED ? `, … (${all.length})` : "");

/** Refuses a cell that would clear its field although it is not empty. */
export function requireReadable({ line, cells, details }: GridRow, position: number, header: string): void {
  const { isUncomputed, struck, coveredBy } = details?.[position] ?? {};
  if (coveredBy) throw refuseFile(msg("errors.mergedColumns", { cells: coveredBy, header }));
  if (isUncomputed) throw refuseFile(msg("errors.formulaWithoutValue", { line, header }));
  if (struck && !cells[position]) throw refuseFile(msg("errors.cellStruck", { line, header }));
}

/** For German Excel, which wants a BOM and semicolons. A leading apostrophe keeps a formula as text. */
export async function* csvPieces(columns: string[], batches: AsyncIterable<string[][]>): AsyncGenerator<string> {
  const lines = (rows: string[][]) => `${Papa.unparse(rows, { delimiter: ";", escapeFormulae: FORMULA })}\r\n`;
  yield `\uFEFF${lines([columns])}`;
  for await (const batch of batches) yield lines(batch);
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(bytes).replace(/\r\n?/g, "\n");
  } catch {
    throw refuseFile("errors.notUtf8");
  }
}

const unescaped = (cell: string) => (cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell);

/** One way to read a file: with one delimiter, or one sheet of a workbook. */
export interface Grid {
  /** Enough rows to hold the header. */
  start: GridRow[];
  rowsAfter: (line: number) => GridRow[];
  /** A workbook's sheets have these. */
  name?: string;
  isHidden?: boolean;
  remarksAfter?: (line: number) => Message[];
}

export const TITLE_ROWS = 30;

export function csvGrids(bytes: Uint8Array): Grid[] {
  const text = textOf(bytes);
  return DELIMITERS.map((delimiter) => {
    function parse(preview: number) {
      const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });
      return {
        errors,
        rows: data.map((cells, index) => ({ line: index + 1, cells: cells.map((cell) => unescaped(cell.trim())) })),
      };
    }
    function rowsAfter(line: number): GridRow[] {
      const { rows, errors } = parse(3 * LIMITS.importRows);
      if (rows.length === 3 * LIMITS.importRows) throw refuseFile("errors.tooManyRows");
      const broken = errors.find(({ row = 0 }) => row + 1 >= line);
      if (broken) throw refuseFile(msg("errors.strayQuote", { line: (broken.row ?? 0) + 1 }));
      return rows.slice(line);
    }
    return { start: parse(TITLE_ROWS).rows, rowsAfter };
  });
}
