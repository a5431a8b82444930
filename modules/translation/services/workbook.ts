import { readTyped, typed, wordCount } from "offizin";
import { refuseFile, requireReadable, workbookGrids, workbookPieces } from "offizin/server";
import type { Job, ReturnedJob } from "./exchange.ts";

// The same job as a workbook. Each row names its locale and site, so that rows can be sorted, or split among translators.

const COLUMNS = ["place", "source", "target", "earlier", "notes", "words", "language", "id", "origin"];

export function writeWorkbook({ locale, origin, units, notes: about }: Job): AsyncGenerator<Uint8Array> {
  const rows = units.map(({ id, place, source, earlier, notes, proposals }) => [
    place,
    typed(source),
    "",
    typed(earlier ?? []),
    [...notes, ...proposals.map(([from, to]) => `${from} → ${to}`)].join("\n"),
    String(wordCount(source)),
    locale,
    id,
    origin,
  ]);
  const total = units.reduce((sum, { source }) => sum + wordCount(source), 0);
  return workbookPieces(
    COLUMNS.map((header) => ({ header, kind: "text" })),
    [[...rows, ["Total", "", "", "", about.join("\n"), String(total)]]],
  );
}

export function readWorkbook(bytes: Uint8Array): ReturnedJob[] {
  const isHeader = ({ cells }: { cells: string[] }) =>
    ["id", "target", "language", "origin"].every((name) => cells.includes(name));
  const sheets = workbookGrids(bytes).flatMap((grid) =>
    grid.start
      .filter(isHeader)
      .slice(0, 1)
      .map((header) => ({ grid, header })),
  );
  if (sheets.length === 0) throw refuseFile("errors.notATranslationWorkbook");
  const rows = sheets.flatMap(({ grid, header }) =>
    grid.rowsAfter(header.line).flatMap((row) => {
      const cell = (name: string) => row.cells[header.cells.indexOf(name)] ?? "";
      const [id, target] = [cell("id"), cell("target")];
      requireReadable(row, header.cells.indexOf("target"), "target");
      return id || target
        ? [{ id, target: target ? readTyped(target) : undefined, language: cell("language"), origin: cell("origin") }]
        : [];
    }),
  );
  return [...Map.groupBy(rows, ({ language, origin }) => `${language} ${origin}`).values()].map((units) => ({
    language: units[0]?.language ?? "",
    origin: units[0]?.origin ?? "",
    units,
  }));
}
