import { columnName } from "#domain/spreadsheets/columns.ts";
import { type LastChange, isOwnImport } from "#worker/platform/content/last-changes.ts";
import { digest } from "#worker/platform/secrets.ts";

// Where a file's row and the site differ because the site has changed since the export, a person can choose.

type Side = "file" | "site";

export interface Difference extends Record<Side, string> {
  column: string;
  /** A choice is made under this. It holds for just these two values. */
  key: string;
  /** Both have changed the value. */
  isConflict: boolean;
  /** Nothing, while a conflict waits for a choice. */
  taken: Side | undefined;
  lastChange?: LastChange | undefined;
}

type Cells = Map<string, string>;

export const isAtOrBelow = (column: string, path: string): boolean =>
  `${column}.`.startsWith(`${columnName(path.split("."))}.`);

/** `merged` has the file's value wherever only the file has changed it, and in the `conflicts`. */
export function differencesOf(
  id: string,
  columns: string[],
  { file, site, merged }: Record<Side | "merged", Cells>,
  conflicts: string[],
): Difference[] {
  return columns.flatMap((column) => {
    const [mine = "", theirs = "", result = ""] = [file, site, merged].map((cells) => cells.get(column));
    const isConflict = conflicts.some((path) => isAtOrBelow(column, path));
    if (mine === theirs || (mine === result && !isConflict)) return [];
    const key = digest(id, column, mine, theirs).slice(0, 16);
    return [{ column, key, file: mine, site: theirs, isConflict, taken: isConflict ? undefined : "site" }];
  });
}

/** A correction replaces one's own earlier import. A value that the file has as exported does so only if that import was of the same export. */
export function correctsOwnImport(
  { lastChange, isConflict }: Difference,
  author: string,
  exported: number | undefined,
): boolean {
  return isOwnImport(lastChange, author) && (isConflict || lastChange?.importedFrom === exported);
}
