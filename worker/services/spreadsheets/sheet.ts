import { sql } from "drizzle-orm";
import { own } from "#domain/collections.ts";
import { asRead } from "#domain/folding.ts";
import { LIMITS, tooLarge } from "#domain/limits.ts";
import { type Message, type MessageId, msg } from "#domain/messages.ts";
import { labelKey } from "#domain/spreadsheets/labels.ts";
import type { LastChange } from "#worker/platform/content/last-changes.ts";
import { atomically, database, jsonColumns, jsonTables } from "#worker/platform/database.ts";
import { importMappings } from "#worker/platform/schema/content.ts";
import type { AppContext } from "../context.ts";
import { type Grid, type GridRow, csvGrids, listed, refuseFile, requireReadable } from "./csv.ts";
import type { Difference } from "./differences.ts";
import { workbookGrids } from "./workbook-reader.ts";

// From a workbook or a CSV file to rows whose cells are named by our columns.

/** What an import takes. */
export interface Layout {
  /** Under this, its mappings are remembered. */
  name: string;
  required: string[];
  /** Our own column with this header in lower case. */
  spell: (header: string) => string | undefined;
  /** The columns that a foreign header can stand for, each with what it may be called. */
  offered: [column: string, names: string[]][];

  /** The columns that take a cell's markup, or its bare number, in place of the text that it shows. */
  takes?: (column: string) => "html" | "number" | undefined;
}

export interface SheetRow {
  line: number;
  cells: Record<string, string>;
  /** The cells that are left out, by their headers in lower case. */
  others: Record<string, string>;
}

/** A header that is not one of ours. */
interface Mapping {
  position: number;
  header: string;
  example: string;
  /** Empty if it is left out. */
  column: string;
}

export interface Sheet {
  rows: SheetRow[];
  mappings: Mapping[];
  /** Required columns that no header stands for yet. Until one does, there are no rows. */
  missing: string[];
  /** What the file has that is not read, or not as it may look. */
  remarks: Message[];
}

export interface Upload {
  file: unknown;
  /** What somebody has chosen for foreign headers, by position. */
  chosen: Record<string, string>;
  /** And between the file's value and the site's, by the key of their difference. */
  sides?: Record<string, string>;
}

/** Excel's files before 2007, and those with a password. */
const COMPOUND_FILE = "d0cf11e0";
const ZIP = "504b0304";
/** What a formula shows when it has failed, in English or German. */
const FORMULA_ERROR = /^#(N\/A|NV|(REF|BEZUG|VALUE|WERT|DIV\/0|NUM|ZAHL|NULL)!|NAME\?)$/;

async function gridsOf(file: unknown): Promise<Grid[]> {
  if (!(file instanceof File) || file.size === 0) throw refuseFile("errors.chooseCsvFile");
  if (file.size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  const bytes = Buffer.from(await file.arrayBuffer());
  const start = bytes.toString("hex", 0, 4);
  if (start === COMPOUND_FILE) throw refuseFile("errors.notAWorkbook");
  return start === ZIP ? workbookGrids(bytes) : csvGrids(bytes);
}

/** Our workbooks have a header for people, and below it the column's own name in square brackets. */
const nameOf = (header: string) =>
  asRead(header)
    .replace(/^[^]*\s\[([\w.-]+)\]$/, "$1")
    .trim()
    .toLowerCase();

/** All that could be a header, in lower case, for telling which program a file is from. */
export async function headersOf(file: unknown): Promise<Set<string>> {
  const rows = (await gridsOf(file)).flatMap(({ start }) => start);
  return new Set(rows.flatMap(({ cells }) => cells.slice(0, LIMITS.importColumns).filter(Boolean).map(nameOf)));
}

/** The row, of any sheet or under any delimiter, that names the most columns. Where none is known, it is the first of the fullest. */
function findHeader(grids: Grid[], isKnown: (header: string) => boolean): { grid: Grid; header: GridRow } | undefined {
  const candidates = grids.flatMap((grid) =>
    grid.start.map((header) => {
      const filled = header.cells.filter(Boolean);
      return {
        grid,
        header,
        known: filled.slice(0, LIMITS.importColumns).filter(isKnown).length,
        filled: filled.length,
      };
    }),
  );
  const [best] = candidates.toSorted(
    (one, other) => other.known - one.known || (one.known ? 0 : other.filled - one.filled),
  );
  return best?.filled ? best : undefined;
}

async function proposals({ env }: AppContext, { name, offered }: Layout): Promise<Map<string, string>> {
  const remembered = await database(env)
    .select()
    .from(importMappings)
    .where(sql`layout = ${name}`);
  // The first column that has a name keeps it, and what somebody has chosen goes before all.
  const named = offered
    .toReversed()
    .flatMap(([column, names]) => [column, ...names].map((one) => [labelKey(one), column] as const));
  return new Map([...named, ...remembered.map(({ header, column }) => [header, column] as const)]);
}

export async function readSheet(context: AppContext, layout: Layout, { file, chosen }: Upload): Promise<Sheet> {
  const [grids, proposed] = await Promise.all([gridsOf(file), proposals(context, layout)]);
  const found = findHeader(grids, (header) => Boolean(layout.spell(nameOf(header)) ?? proposed.get(labelKey(header))));
  if (!found) throw refuseFile(msg("errors.headerRowMissing", { columns: layout.required.join(", ") }));
  const headers = Array.from(found.header.cells, (header: string | undefined) => header ?? "");
  if (headers.findLastIndex(Boolean) >= LIMITS.importColumns) throw refuseFile("errors.tooManyColumns");
  const filled = found.grid.rowsAfter(found.header.line).filter(({ cells, details }) => details ?? cells.some(Boolean));
  if (filled.length > LIMITS.importRows) throw refuseFile("errors.tooManyRows");

  const ours = headers.map((header) => (header ? layout.spell(nameOf(header)) : undefined));
  const taken = new Set(ours);
  const mappings: Mapping[] = [];
  const columns = headers.map((header, position) => {
    if (!header || ours[position]) return ours[position] ?? "";
    const proposal = proposed.get(labelKey(header)) ?? "";
    const column = layout.spell(nameOf(own(chosen, String(position)) ?? (taken.has(proposal) ? "" : proposal))) ?? "";
    taken.add(column);
    const example = filled.find(({ cells }) => cells[position])?.cells[position] ?? "";
    mappings.push({ position, header, column, example: example.slice(0, 60) });
    return column;
  });
  const twice = columns.find((column, position) => column && columns.indexOf(column) < position);
  if (twice) throw refuseFile(msg("errors.columnTwice", { header: twice }));
  const missing = layout.required.filter((column) => !columns.includes(column));
  if (missing.length > 0 && mappings.length === 0)
    throw refuseFile(msg("errors.headerRowMissing", { columns: missing.join(", ") }));

  const unread = grids
    .filter((grid) => grid !== found.grid && (grid.isHidden ?? grid.start.length > 0))
    .flatMap(({ name }) => name ?? []);
  const struckLines = new Set<number>();
  const taking = columns.map((column) => column && layout.takes?.(column));
  const rows = (missing.length > 0 ? [] : filled).map((row): SheetRow => {
    const { line, cells, details } = row;
    function valueAt(position: number): string {
      const form = taking[position];
      if (details?.[position]) requireReadable(row, position, headers[position] ?? "");
      if (details?.[position]?.struck && form !== "html") struckLines.add(line);
      return (form && details?.[position]?.[form]) || (cells[position] ?? "");
    }
    // In a CSV file, that is what a delimiter inside a text looks like.
    if (cells.some((cell, position) => cell && !headers[position]))
      throw refuseFile(msg("errors.unnamedColumn", { line }));
    const failed = cells.find((cell, position) => columns[position] && FORMULA_ERROR.test(cell ?? ""));
    if (failed) throw refuseFile(msg("errors.formulaFailed", { line, cell: failed }));
    return {
      line,
      cells: Object.fromEntries(columns.flatMap((column, position) => (column ? [[column, valueAt(position)]] : []))),
      others: Object.fromEntries(mappings.map(({ header, position }) => [nameOf(header), cells[position] ?? ""])),
    };
  });
  const remarks = [
    ...(unread.length > 0 ? [msg("errors.sheetsNotRead", { read: found.grid.name, others: listed(unread) })] : []),
    ...(found.grid.remarksAfter?.(found.header.line) ?? []),
    ...(struckLines.size > 0 ? [msg("errors.struckLeftOut", { lines: listed([...struckLines]) })] : []),
  ];
  return { rows, mappings, missing, remarks };
}

/** The next file with these headers is read the same way. */
export async function rememberMappings({ env }: AppContext, { name }: Layout, { mappings }: Sheet): Promise<void> {
  if (mappings.length === 0) return;
  const rows = mappings.map(({ header, column }) => ({ header: labelKey(header).slice(0, 200), column }));
  await atomically(
    env,
    jsonTables(rows).map(
      (table) =>
        sql`insert or replace into import_mappings (layout, header, our_column) select ${name}, ${jsonColumns("header", "column")} from ${table}`,
    ),
  );
}

/** One value that an import changes. */
export interface ChangedValue {
  column: string;
  before: string;
  after: string;
  lastChange?: LastChange | undefined;
}

/** One row of an import's check. */
export interface RowResult {
  line: number;
  title: string;
  outcome: "add" | "change" | "same" | "skip" | "refuse";
  goesTo?: "live" | "draft" | "schedule" | "release" | "approval" | undefined;
  changes: ChangedValue[];
  differences?: Difference[];
  /** Why it is refused or skipped. */
  problems: { column: string; message: Message }[];
}

export interface Imported extends Omit<Sheet, "rows"> {
  results: RowResult[];
  isApplied: boolean;
  /** For another program's file: how to ask for its locale, and what to say of the drafts that it makes. */
  foreign?: { localeLabel: MessageId; draftsNote: MessageId };
}

export const mayApply = ({ missing }: Sheet, results: RowResult[]): boolean =>
  missing.length === 0 && results.every(({ outcome }) => outcome !== "refuse");
