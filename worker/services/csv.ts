import Papa from "papaparse";
import { LIMITS, tooLarge } from "../domain/limits.ts";
import { invalid, said, type Refusal } from "../domain/refusal.ts";

export interface CsvRow {
  /** As the spreadsheet numbers it. */
  line: number;
  cells: Record<string, string>;
}

/** One row of an import's preview. */
export interface Verdict {
  line: number;
  title: string;
  outcome: "add" | "change" | "same" | "refuse";
  /** The columns that change. */
  columns: string[];
  problems: { column: string; de: string; en: string }[];
}

const FORMULA = /^'*[=+\-@\t\r]/;
const refuse = (de: string, en: string): Refusal => invalid({ file: said(de, en) });

/** For German Excel, which wants a BOM and semicolons. A leading apostrophe keeps a formula as text. */
export function writeCsv(columns: string[], rows: (string | number | null)[][]): string {
  return `\uFEFF${Papa.unparse({ fields: columns, data: rows }, { delimiter: ";", escapeFormulae: FORMULA })}\r\n`;
}

async function textOf(file: unknown): Promise<string> {
  if (!(file instanceof File) || file.size === 0) throw refuse("Bitte eine CSV-Datei wählen.", "Choose a CSV file.");
  if (file.size > LIMITS.upload) throw tooLarge(LIMITS.upload);
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: false }).decode(await file.arrayBuffer());
  } catch {
    throw refuse(
      "Die Datei ist nicht in UTF-8 gespeichert. Wählen Sie in Excel „Speichern unter“ und dort „CSV UTF-8“.",
      'The file is not saved as UTF-8. In Excel choose "Save As", and there "CSV UTF-8".',
    );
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
  throw refuse(
    `Es fehlt die Kopfzeile mit: ${required.join(", ")}.`,
    `There is no header row with: ${required.join(", ")}.`,
  );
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
  if (filled.length > LIMITS.importRows || data.length === 3 * LIMITS.importRows)
    throw refuse("Die Datei hat mehr als 10.000 Zeilen.", "The file has more than 10,000 rows.");
  const broken = errors.find(({ row = 0 }) => row >= index);
  if (broken)
    throw refuse(
      `Zeile ${(broken.row ?? 0) + 1}: Ein Anführungszeichen steht falsch.`,
      `Row ${(broken.row ?? 0) + 1}: a quotation mark is out of place.`,
    );

  const seen = new Set<string>();
  const columns = (data[index] ?? []).map((header) => {
    const column = nameOf(header) && spell(nameOf(header));
    if (column === undefined)
      throw refuse(
        `Die Spalte „${header}“ gibt es nicht. Entfernen Sie sie, oder nennen Sie sie wie im Export.`,
        `There is no column "${header}". Remove it, or name it as the export does.`,
      );
    if (column && seen.has(column))
      throw refuse(`Die Spalte „${header}“ steht doppelt.`, `The column "${header}" is there twice.`);
    seen.add(column);
    return column;
  });

  return filled.map(({ cells, line }) => {
    if (cells.some((cell, position) => cell.trim() && !columns[position])) {
      throw refuse(
        `Zeile ${line} hat einen Wert in einer Spalte ohne Namen.`,
        `Row ${line} has a value in a column without a name.`,
      );
    }
    const named = columns.flatMap((column, position) =>
      column ? [[column, unescaped((cells[position] ?? "").trim())] as const] : [],
    );
    return { line, cells: Object.fromEntries(named) };
  });
}
