import { sql } from "drizzle-orm";
import { lookUp, unique } from "#domain/collections.ts";
import { contentType, readPermission, TYPE_NAMES, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { referencesOf } from "#domain/content/walk.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { found } from "#domain/errors.ts";
import { mainLocaleOf } from "#domain/locales.ts";
import { msg, STAFF_LANGUAGES } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { cellsOf, columnName, findColumn, setAt, readCell, type Column } from "#domain/spreadsheets/columns.ts";
import { translatorFor } from "#messages/index.ts";
import { itemPages, type StoredItem } from "#worker/platform/content/items.ts";
import { underKey } from "#worker/platform/content/listed.ts";
import { loadItems } from "#worker/platform/content/loaded.ts";
import type { Position } from "#worker/platform/content/stories.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { readCsv, writeCsv, type CsvRow, type RowResult } from "../csv.ts";
import { type FileNames, fileNames } from "./file-names.ts";
import { type Change, unchecked } from "./plan.ts";
import { planChanges } from "./planning.ts";
import { startOf } from "./reconcile.ts";
import { titleFor } from "./titles.ts";
import { ownRelease } from "./waiting.ts";
import { changesSomething, commitPlans } from "./write.ts";

/** The type with this name, if it is exported and imported. */
export const csvType = (name: string): TypeName =>
  found(TYPE_NAMES.find((type) => type === name && contentType(type).csv));

const ITEMS_A_BATCH = 100;

const filesOf = (items: readonly StoredItem[]) =>
  items
    .flatMap(({ type, data }) => referencesOf(contentType(type).widget, data))
    .filter(({ type }) => type === "media");

async function* rowsOfItems(
  context: AppContext,
  type: TypeName,
): AsyncGenerator<{ id: string; cells: Map<string, string> }[]> {
  const { widget, limit } = contentType(type);
  // Types that bundles hold whole have large items.
  for await (const items of itemPages(context.env, type, limit?.characters ? ITEMS_A_BATCH : 20 * ITEMS_A_BATCH)) {
    const pictures = await fileNames(context.env, filesOf(items), []);
    yield items.map(({ id, data }) => ({ id, cells: cellsOf(widget, data, pictures.nameOf) }));
  }
}

/** Goes through the items twice, since the header names the columns of all of them. */
export async function exportItems(context: AppContext, name: string): Promise<ReadableStream> {
  const type = csvType(name);
  requirePermission(context.viewer, readPermission(type));
  const { widget } = contentType(type);

  const used = new Set(cellsOf(widget, { ...(widget.blank as object), name: { "de-DE": "" } }, String).keys());
  for await (const rows of rowsOfItems(context, type))
    for (const { cells } of rows) for (const column of cells.keys()) used.add(column);
  const fields = Object.keys(widget.fields);
  const rank = (column: string) => fields.indexOf(column.split(".")[0] ?? "");
  const columns = [...used].toSorted(
    (one, other) => rank(one) - rank(other) || one.localeCompare(other, "en", { numeric: true }),
  );

  return writeCsv(["id", ...columns], rowsOfItems(context, type), ({ id, cells }) => [
    id,
    ...columns.map((column) => cells.get(column) ?? ""),
  ]);
}

/** The ids of the items that hold these unique values, in the bin too. */
async function idsByClaim({ env }: AppContext, type: TypeName, values: string[]): Promise<Map<string, string>> {
  const rows = await rowsOf<Position>(
    env,
    sql`select entry.value, entry.id from ${underKey(INDEX.claim(type))} and entry.value in ${jsonList(values)} order by binned desc`,
  );
  return new Map(rows.map(({ value, id }) => [value, id]));
}

/** Lays a row over the stored item: a column that the file lacks keeps its value, and an empty cell clears it. */
function merge(
  type: TypeName,
  { cells }: CsvRow,
  before: StoredItem | undefined,
  pictures: FileNames,
  columns: Map<string, Column | undefined>,
) {
  const { widget } = contentType(type);
  const stored = before ? cellsOf(widget, before.data, pictures.nameOf) : new Map<string, string>();
  const translators = STAFF_LANGUAGES.map((language) => translatorFor(mainLocaleOf(language)));
  const data = {};
  const problems: Problems = {};
  for (const [name, cell] of new Map([...stored, ...Object.entries(cells)])) {
    if (!columns.has(name)) columns.set(name, findColumn(widget, name));
    const column = columns.get(name);
    if (!column || cell === "") continue;
    const parsed = readCell(column.widget, cell, { findFile: (file) => pictures.find(file), translators });
    if ("problem" in parsed) problems[column.path.join(".")] = parsed.problem;
    else setAt(data, column.path, parsed.value);
  }
  // Lists close up where a row leaves a place empty.
  const closed: unknown = JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (Array.isArray(value) ? value.filter(() => true) : value)),
  );
  return { data: closed, problems, stored };
}

/** Tells what a file would do, row by row. With `apply` it does all of that, or nothing if any row is refused. */
export async function importItems(
  context: AppContext,
  name: string,
  file: unknown,
  { apply, reason }: { apply: boolean; reason: string },
): Promise<RowResult[]> {
  const type = csvType(name);
  const { widget, writers, csv } = contentType(type);
  requirePermission(context.viewer, writers);
  const rows = await readCsv(file, csv?.columns ?? [], (header) =>
    header === "id" ? "id" : findColumn(widget, header)?.name,
  );
  const byClaim = await idsByClaim(
    context,
    type,
    rows.flatMap(({ cells }) => csv?.claim?.(cells) ?? []),
  );
  const idOfRow = ({ cells }: CsvRow) => {
    const claim = csv?.claim?.(cells);
    return cells.id?.toLowerCase() || (claim ? (byClaim.get(claim) ?? digest(claim).slice(0, 16)) : "");
  };

  const { release } = context;
  const loaded = await loadItems(
    context.env,
    rows.map((row) => ({ type, id: idOfRow(row) })),
    release,
  );
  const items = [...loaded.values()].map((item) => ({ ...item, ...startOf(item, release) }));
  const byId = new Map(items.map((item) => [item.id, item]));
  const fileColumns = Object.keys(rows[0]?.cells ?? {}).filter(
    (column) => findColumn(widget, column)?.widget.kind === "file",
  );
  const pictures = await fileNames(
    context.env,
    filesOf(items),
    rows.flatMap(({ cells }) => lookUp(cells, fileColumns)),
  );

  const columns = new Map<string, Column | undefined>();
  const merged = rows.map((row) => ({
    row,
    id: idOfRow(row),
    ...merge(type, row, byId.get(idOfRow(row)), pictures, columns),
  }));
  const changes = merged.map(({ id, data }): Change => {
    const before = byId.get(id);
    const publishAt = before?.from === "published" && !release ? ownRelease(before, "publish")?.publishAt : undefined;
    const isDraft =
      before && !before.binned && !release && !publishAt && (before.from === "draft" || !before.published);
    const step = isDraft
      ? ({ action: "draft", ...before.draftTimes } as const)
      : ({ action: "publish", publishAt } as const);
    return { type, id, ...step, data: unchecked(data), reason, revision: before?.revision ?? 0 };
  });
  const plans = await planChanges(context, changes);

  const firstLine = new Map<string, number>();
  const results = plans.map((one, index): RowResult => {
    const { row, id, problems, stored, data } = merged[index] as (typeof merged)[number];
    const earlier = firstLine.get(id);
    firstLine.set(id, earlier ?? row.line);
    Object.assign(one.problems, problems, earlier && id && { id: msg("errors.rowTwice", { earlier }) });

    const problemList = Object.entries(one.problems).map(([path, message]) => ({
      column: columnName(path.split(".")),
      message,
    }));
    const after = cellsOf(widget, one.data, pictures.nameOf);
    const outcome = problemList.length > 0 ? "refuse" : !one.before ? "add" : changesSomething(one) ? "change" : "same";
    const changed =
      outcome === "change"
        ? unique([...stored.keys(), ...after.keys()]).filter(
            (column) => (stored.get(column) ?? "") !== (after.get(column) ?? ""),
          )
        : [];
    return {
      line: row.line,
      title: titleFor(context, { type, id, data }),
      outcome,
      columns: changed,
      problems: problemList,
    };
  });
  if (apply && results.every(({ outcome }) => outcome !== "refuse")) await commitPlans(context, plans);
  return results;
}
