import { redirectKey } from "../../domain/addresses.ts";
import type { Reading } from "../../domain/cells.ts";
import { isOneOf, unique } from "../../domain/collections.ts";
import { cellsOf, columnName, findColumn, plant, readCell, type Column } from "../../domain/content-types/columns.ts";
import type { Problems } from "../../domain/content-types/declaration.ts";
import { contentType, SHEET_TYPES } from "../../domain/content-types/index.ts";
import { titleOf } from "../../domain/content-types/screens.ts";
import { isSitePath } from "../../domain/links.ts";
import { demand } from "../../domain/permissions.ts";
import { mediaIdOf, mediaLink } from "../../domain/pictures.ts";
import { notFound, said } from "../../domain/refusal.ts";
import { itemsOfTypes, type StoredItem } from "../../platform/content/items.ts";
import { digest } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { readCsv, writeCsv, type CsvRow, type Verdict } from "../csv.ts";
import { demandReading } from "./lists.ts";
import { carryOut, changesSomething, plan, type Change } from "./write.ts";

type Sheet = (typeof SHEET_TYPES)[number];

function sheetNamed(name: string): Sheet {
  if (!isOneOf(SHEET_TYPES, name)) throw notFound();
  return name;
}

/** Rows name their pictures by file name. Where two files share one, the link stands in. */
async function pictureNames({ env }: Call) {
  const media = (await itemsOfTypes(env, ["media"])).filter(({ binned }) => !binned);
  const byName = Map.groupBy(media, ({ data }) => data.fileName.normalize().toLowerCase());
  const names = new Map(
    [...byName.values()].flatMap(([only, other]) => (only && !other ? [[only.id, only.data.fileName] as const] : [])),
  );
  return {
    nameOf: (link: string) => names.get(mediaIdOf(link) ?? "") ?? link,
    find(name: string): Reading<string> {
      if (isSitePath(name)) return { value: name };
      const [only, other] = byName.get(name.normalize().toLowerCase()) ?? [];
      if (only && !other) return { value: mediaLink(only.id) };
      return {
        problem: only
          ? said(`Mehrere Dateien heißen ${name}.`, `Several files are called ${name}.`)
          : said(`${name} ist nicht in den Medien.`, `${name} is not in the media library.`),
      };
    },
  };
}

export async function exportItems(call: Call, name: string): Promise<string> {
  const type = sheetNamed(name);
  demandReading(call, type);
  const { widget } = contentType(type);
  const [items, pictures] = await Promise.all([itemsOfTypes(call.env, [type]), pictureNames(call)]);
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
  type: Sheet,
  { cells }: CsvRow,
  before: StoredItem | undefined,
  pictures: Pictures,
  columns: Map<string, Column | undefined>,
) {
  const { widget } = contentType(type);
  const stored = before ? cellsOf(widget, before.data, pictures.nameOf) : new Map<string, string>();
  const data = {};
  const problems: Problems = {};
  for (const [name, cell] of new Map([...stored, ...Object.entries(cells)])) {
    if (!columns.has(name)) columns.set(name, findColumn(widget, name));
    const column = columns.get(name);
    if (!column || cell === "") continue;
    const reading = readCell(column.widget, cell, (file) => pictures.find(file));
    if ("problem" in reading) problems[column.path.join(".")] = reading.problem;
    else plant(data, column.path, reading.value);
  }
  // Lists close up where a row leaves a place empty.
  const closed: unknown = JSON.parse(
    JSON.stringify(data, (_, value: unknown) => (Array.isArray(value) ? value.filter(() => true) : value)),
  );
  return { data: closed, problems, stored };
}

/** Tells what a file would do, row by row. With `apply` it does all of that, or nothing if any row is refused. */
export async function importItems(
  call: Call,
  name: string,
  file: unknown,
  { apply, reason }: { apply: boolean; reason: string },
): Promise<Verdict[]> {
  const type = sheetNamed(name);
  const { widget, writers } = contentType(type);
  demand(call.viewer, writers);
  const rows = await readCsv(file, type === "redirect" ? ["from", "to"] : ["id"], (header) =>
    header === "id" ? "id" : findColumn(widget, header)?.name,
  );
  const [items, pictures] = await Promise.all([itemsOfTypes(call.env, [type]), pictureNames(call)]);
  const byId = new Map<string, StoredItem>(items.map((item) => [item.id, item]));
  const bySource = new Map(
    items.flatMap(({ id, data }) => ("from" in data ? [[redirectKey(data.from), id] as const] : [])),
  );
  const idOf = ({ cells: { id = "", from = "" } }: CsvRow) =>
    id.toLowerCase() || (from && (bySource.get(redirectKey(from)) ?? digest(redirectKey(from)).slice(0, 16)));

  const columns = new Map<string, Column | undefined>();
  const merged = rows.map((row) => ({
    row,
    id: idOf(row),
    ...merge(type, row, byId.get(idOf(row)), pictures, columns),
  }));
  const changes = merged.map(({ id, data }): Change => {
    const before = byId.get(id);
    const isDraft = before && !before.binned && before.published !== before.head;
    return {
      type,
      id,
      data,
      reason,
      revision: before?.head ?? 0,
      action: isDraft && !before.publishAt ? "draft" : "publish",
      publishAt: before?.publishAt ?? null,
    };
  });
  const plans = await plan(call, changes);

  const firstLine = new Map<string, number>();
  const verdicts = plans.map((one, index): Verdict => {
    const { row, id, problems, stored, data } = merged[index] as (typeof merged)[number];
    const earlier = firstLine.get(id);
    firstLine.set(id, earlier ?? row.line);
    Object.assign(
      one.problems,
      problems,
      earlier && id && { id: said(`Steht schon in Zeile ${earlier}.`, `Already stands in row ${earlier}.`) },
    );

    const refusals = Object.entries(one.problems).map(([path, { de, en }]) => ({
      column: columnName(path.split(".")),
      de,
      en,
    }));
    const after = cellsOf(widget, one.data, pictures.nameOf);
    const outcome = refusals.length > 0 ? "refuse" : !one.before ? "add" : changesSomething(one) ? "change" : "same";
    const changed =
      outcome === "change"
        ? unique([...stored.keys(), ...after.keys()]).filter(
            (column) => (stored.get(column) ?? "") !== (after.get(column) ?? ""),
          )
        : [];
    return {
      line: row.line,
      title: titleOf(type, id, data, call.locale),
      outcome,
      columns: changed,
      problems: refusals,
    };
  });
  if (apply && verdicts.every(({ outcome }) => outcome !== "refuse")) await carryOut(call, plans);
  return verdicts;
}
