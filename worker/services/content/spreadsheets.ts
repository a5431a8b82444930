import { isSitePath } from "#domain/addresses/links.ts";
import { unique } from "#domain/collections.ts";
import { contentType, readPermission, TYPE_NAMES, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { found } from "#domain/errors.ts";
import { mainLocaleOf } from "#domain/locales.ts";
import { msg, STAFF_LANGUAGES } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { mediaIdOf, mediaLink } from "#domain/pictures.ts";
import type { Parsed } from "#domain/spreadsheets/cells.ts";
import { cellsOf, columnName, findColumn, setAt, readCell, type Column } from "#domain/spreadsheets/columns.ts";
import { translatorFor } from "#messages/index.ts";
import { itemsOfTypes, type StoredItem } from "#worker/platform/content/items.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { readCsv, writeCsv, type CsvRow, type RowResult } from "../csv.ts";
import { type Change, unchecked } from "./plan.ts";
import { titleFor } from "./titles.ts";
import { changesSomething, commitPlans, planChanges } from "./write.ts";

/** The type with this name, if it is exported and imported. */
export const csvType = (name: string): TypeName =>
  found(TYPE_NAMES.find((type) => type === name && contentType(type).csv));

/** Rows name their pictures by file name. Where two files share one, the link stands in. */
async function pictureNames({ env }: AppContext) {
  const media = (await itemsOfTypes(env, ["media"])).filter(({ binned }) => !binned);
  const byName = Map.groupBy(media, ({ data }) => data.fileName.normalize().toLowerCase());
  const names = new Map(
    [...byName.values()].flatMap(([only, other]) => (only && !other ? [[only.id, only.data.fileName] as const] : [])),
  );
  return {
    nameOf: (link: string) => names.get(mediaIdOf(link) ?? "") ?? link,
    find(name: string): Parsed<string> {
      if (isSitePath(name)) return { value: name };
      const [only, other] = byName.get(name.normalize().toLowerCase()) ?? [];
      if (only && !other) return { value: mediaLink(only.id) };
      return {
        problem: only ? msg("errors.fileNameAmbiguous", { name }) : msg("errors.fileNotInLibrary", { name }),
      };
    },
  };
}

export async function exportItems(context: AppContext, name: string): Promise<string> {
  const type = csvType(name);
  requirePermission(context.viewer, readPermission(type));
  const { widget } = contentType(type);
  const [items, pictures] = await Promise.all([itemsOfTypes(context.env, [type]), pictureNames(context)]);
  const rows = items
    .filter(({ binned }) => !binned)
    .map(({ id, data }) => ({ id, cells: cellsOf(widget, data, pictures.nameOf) }));

  const fields = Object.keys(widget.fields);
  const rank = (column: string) => fields.indexOf(column.split(".")[0] ?? "");
  const blank = cellsOf(widget, { ...(widget.blank as object), name: { "de-DE": "" } }, String);
  const columns = unique([blank, ...rows.map(({ cells }) => cells)].flatMap((cells) => [...cells.keys()])).toSorted(
    (one, other) => rank(one) - rank(other) || one.localeCompare(other, "en", { numeric: true }),
  );
  return writeCsv(
    ["id", ...columns],
    rows.map(({ id, cells }) => [id, ...columns.map((column) => cells.get(column) ?? "")]),
  );
}

type Pictures = Awaited<ReturnType<typeof pictureNames>>;

/** Lays a row over the stored item: a column that the file lacks keeps its value, and an empty cell clears it. */
function merge(
  type: TypeName,
  { cells }: CsvRow,
  before: StoredItem | undefined,
  pictures: Pictures,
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
  const { widget, writers, csv, unique: uniqueness } = contentType(type);
  requirePermission(context.viewer, writers);
  const rows = await readCsv(file, csv?.columns ?? [], (header) =>
    header === "id" ? "id" : findColumn(widget, header)?.name,
  );
  const [items, pictures] = await Promise.all([itemsOfTypes(context.env, [type]), pictureNames(context)]);
  const byId = new Map<string, StoredItem>(items.map((item) => [item.id, item]));
  const byClaim = new Map(
    items.flatMap(({ id, data }) => (uniqueness?.claims(data) ?? []).map(({ value }) => [value, id] as const)),
  );
  const idOfRow = ({ cells }: CsvRow) => {
    const claim = csv?.claim?.(cells);
    return cells.id?.toLowerCase() || (claim ? (byClaim.get(claim) ?? digest(claim).slice(0, 16)) : "");
  };

  const columns = new Map<string, Column | undefined>();
  const merged = rows.map((row) => ({
    row,
    id: idOfRow(row),
    ...merge(type, row, byId.get(idOfRow(row)), pictures, columns),
  }));
  const changes = merged.map(({ id, data }): Change => {
    const before = byId.get(id);
    const isDraft = before && !before.binned && before.published !== before.head;
    return {
      type,
      id,
      data: unchecked(data),
      reason,
      revision: before?.head ?? 0,
      action: isDraft && !before.publishAt ? "draft" : "publish",
      publishAt: before?.publishAt ?? null,
    };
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
