import type { Locale } from "#domain/locales.ts";
import { columnKind, isForLocales } from "#domain/spreadsheets/columns.ts";
import { textStream } from "#worker/platform/streams.ts";
import { csvPieces } from "./csv.ts";
import { type WorkbookColumn, workbookPieces } from "./workbook-writer.ts";

export interface ExportChoice {
  format: "xlsx" | "csv";
  /** Columns by name or by `columnKind`. Without any, all are given. */
  columns: string[];
  /** Only these locales and their markets. Without any, all are given. */
  locales: Locale[];
}

/** Enough that a million people stay within D1's 1,000 queries. */
export const PEOPLE_A_BATCH = 2000;

/** The first `keys` columns name a row, and are always given. */
export function writeSheet<Row>(
  { format, columns: wanted, locales }: ExportChoice,
  {
    columns,
    keys = 1,
    batches,
    cellsOf,
    describe = (header) => ({ header, kind: "text" }),
  }: {
    describe?: (column: string) => WorkbookColumn;
    columns: string[];
    keys?: number;
    batches: AsyncIterable<Row[]>;
    cellsOf: (row: Row) => string[];
  },
): Promise<ReadableStream> {
  const isWanted = (column: string) =>
    (wanted.length === 0 || wanted.includes(column) || wanted.includes(columnKind(column))) &&
    (locales.length === 0 || isForLocales(column, locales));
  const given = columns.map((column, position) => position < keys || isWanted(column));
  const chosen = (cells: string[]) => cells.filter((_, position) => given[position]);
  async function* rows(): AsyncGenerator<string[][]> {
    for await (const batch of batches) yield batch.map((row) => chosen(cellsOf(row)));
  }
  const names = chosen(columns);
  return textStream(format === "xlsx" ? workbookPieces(names.map(describe), rows()) : csvPieces(names, rows()));
}
