import { sql } from "drizzle-orm";
import { lookUp, own, unique } from "#domain/collections.ts";
import { contentType, type Data, keyOf, type TypeName } from "#domain/content-types/index.ts";
import type { Problems } from "#domain/content/declaration.ts";
import { valueAt, walk } from "#domain/content/walk.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { found } from "#domain/errors.ts";
import { asRead } from "#domain/folding.ts";
import { excerpt } from "#domain/html.ts";
import { type Message, msg } from "#domain/messages.ts";
import { requirePermission } from "#domain/permissions.ts";
import { merge } from "#domain/releases/merge.ts";
import { lostWords } from "#domain/rich-text/check.ts";
import { cellsOf, columnName, findColumn } from "#domain/spreadsheets/columns.ts";
import { lastChanges } from "#worker/platform/content/last-changes.ts";
import { underKey } from "#worker/platform/content/listed.ts";
import { type LoadedItem, loadItems } from "#worker/platform/content/loaded.ts";
import type { Position } from "#worker/platform/content/stories.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import { digest } from "#worker/platform/secrets.ts";
import { linkNotes } from "../addresses/link-notes.ts";
import { stepThatKeepsState } from "../content/editing.ts";
import { type Change, type Plan, hasProblems, unchecked } from "../content/plan.ts";
import { planChanges } from "../content/planning.ts";
import { type Start, startOf } from "../content/reconcile.ts";
import { titleFor } from "../content/titles.ts";
import { changesSomething, commitPlans } from "../content/write.ts";
import { type AppContext, authorOf } from "../context.ts";
import { type Difference, correctsOwnImport, differencesOf, isAtOrBelow } from "./differences.ts";
import { fileNames } from "./file-names.ts";
import { filesOf, REVISION, sheetType } from "./item-export.ts";
import { itemLayout, labelsFor, overlay } from "./item-rows.ts";
import {
  type ChangedValue,
  type Imported,
  type RowResult,
  type SheetRow,
  type Upload,
  mayApply,
  readSheet,
  rememberMappings,
} from "./sheet.ts";

/** The ids of the items that hold these unique values, in the bin too. */
async function idsByClaim({ env }: AppContext, type: TypeName, values: string[]): Promise<Map<string, string>> {
  const rows = await rowsOf<Position>(
    env,
    sql`select entry.value, entry.id from ${underKey(INDEX.claim(type))} and entry.value in ${jsonList(values)} order by binned desc`,
  );
  return new Map(rows.map(({ value, id }) => [value, id]));
}

/** A row with the item that it names. */
interface Matched extends SheetRow {
  id: string;
  item: LoadedItem | undefined;
  /** The item as an edit finds it now, and as the file was made from it. */
  now: Start | undefined;
  exported: Data | undefined;
  revision: number | undefined;
}

async function match(context: AppContext, type: TypeName, rows: SheetRow[]): Promise<Matched[]> {
  const { csv } = contentType(type);
  const claimOf = ({ cells }: SheetRow) => csv?.claim?.(cells) ?? "";
  const byClaim = await idsByClaim(context, type, rows.map(claimOf).filter(Boolean));
  const keys = rows.map((row) => {
    const claim = claimOf(row);
    const id =
      asRead(row.cells.id ?? "").toLowerCase() || (claim && (byClaim.get(claim) ?? digest(claim).slice(0, 16)));
    const revision = Number(row.cells[REVISION]);
    return { type, id, revision: Number.isInteger(revision) && revision > 0 ? revision : undefined };
  });
  const loaded = await loadItems(context.env, keys, context.release);
  return keys.map(({ id, revision }, index) => {
    const item = loaded.get(keyOf({ type, id }));
    const exported = revision ? item?.revisions.get(revision)?.data : undefined;
    return { ...found(rows[index]), id, item, now: item && startOf(item, context.release), exported, revision };
  });
}

/** What a row asks for. Without `change` it is left alone. */
interface Asked {
  row: Matched;
  data: unknown;
  problems: Problems;
  remarks?: Problems;
  differences?: Difference[];
  change?: Change;
  skipped?: Message | undefined;
}

/** A row changes only what differs from the revision that it was made from. */
function mergedWithNow(
  type: TypeName,
  { id, cells, now, exported, revision }: Matched,
  mine: unknown,
  nameOfFile: (link: string) => string,
) {
  const { widget, schema } = contentType(type);
  const parsed = now && exported && now.revision !== revision && schema.safeParse(mine).data;
  if (!parsed) return { value: mine, conflicts: [], differences: [] };
  const { value, conflicts } = merge(widget, exported, parsed, now.data);
  const asCells = (data: unknown) => cellsOf(widget, data, nameOfFile);
  const sides = { file: asCells(parsed), site: asCells(now.data), merged: asCells(value) };
  return { value, conflicts, differences: differencesOf(id, Object.keys(cells), sides, conflicts) };
}

/** Tells each value who gave the site its own. */
async function trace(
  { env }: AppContext,
  type: TypeName,
  values: [Matched, ChangedValue | Difference][],
): Promise<void> {
  const { widget } = contentType(type);
  const asked = values.map(([{ id, now }, { column }]) => ({
    type,
    id,
    revision: now?.revision ?? 0,
    path: findColumn(widget, column)?.path ?? [],
  }));
  const changes = await lastChanges(env, asked);
  for (const [index, [, value]] of values.entries()) value.lastChange = changes[index];
}

async function readRows(context: AppContext, type: TypeName, rows: Matched[], { sides = {} }: Upload) {
  const { widget, csv } = contentType(type);
  const fileColumns = Object.keys(rows[0]?.cells ?? {}).filter(
    (column) => findColumn(widget, column)?.widget.kind === "file",
  );
  const stored = rows
    .flatMap(({ now, exported }) => [now?.data ?? [], exported ?? []].flat())
    .map((data) => ({ type, data }));
  const [pictures, labelsOf] = await Promise.all([
    fileNames(
      context.env,
      filesOf(stored),
      rows.flatMap(({ cells }) => lookUp(cells, fileColumns)),
    ),
    labelsFor(context, widget),
  ]);
  const ids = new Set(rows.map(({ id }) => id));
  const reading = {
    findFile: pictures.find,
    nameOfFile: pictures.nameOf,
    labelsOf,
    isNew: (id: string) => ids.has(id),
  };

  const read = rows.map((row) => {
    const laid = overlay(widget, row.cells, row.exported ?? row.now?.data, reading);
    return { row, ...laid, ...mergedWithNow(type, row, laid.data, pictures.nameOf) };
  });
  await trace(
    context,
    type,
    read.flatMap(({ row, differences }) => differences.map((one) => [row, one] as [Matched, Difference])),
  );

  const asked = read.map(({ row, data, problems, remarks, isUnchanged, value, conflicts, differences }): Asked => {
    const { id, item, now, exported, revision, cells, others } = row;
    const skipped = csv?.skips?.(others) ?? (item?.binned && cells.id ? "errors.rowIsInBin" : undefined);
    if (skipped) return { row, data, problems: {}, skipped };

    for (const one of differences) {
      const side = own(sides, one.key) ?? (correctsOwnImport(one, authorOf(context), revision) ? "file" : undefined);
      if (side === "file" || side === "site") one.taken = side;
    }
    for (const path of conflicts) {
      const within = differences.filter(({ column }) => isAtOrBelow(column, path));
      if (within.length === 0 || within.some(({ taken }) => !taken)) problems[path] = "errors.changedSinceExport";
    }
    const decided = differences.flatMap((one) =>
      one.taken === "file" || (one.taken && one.isConflict) ? [[one.column, one[one.taken]] as const] : [],
    );
    if (isUnchanged && exported && decided.length === 0) return { row, data, problems, differences };

    const step =
      item && now && !item.binned ? stepThatKeepsState(item, now, context.release) : ({ action: "publish" } as const);
    const values =
      decided.length > 0 ? overlay(widget, Object.fromEntries(decided), value as Data, reading).data : value;
    const change = {
      type,
      id,
      ...step,
      data: unchecked(values),
      revision: now?.revision ?? 0,
      importedFrom: revision ?? 0,
    };
    return { row, data, problems, remarks, differences, change };
  });
  return { asked, nameOfFile: pictures.nameOf };
}

function destinationOf({ change, release, staysWaiting }: Plan): RowResult["goesTo"] {
  if (release) return "release";
  if (staysWaiting && !change.publishAt) return "approval";
  return change.action === "draft" ? "draft" : change.publishAt ? "schedule" : "live";
}

const byColumn = (problems: Problems) =>
  Object.entries(problems).map(([path, message]) => ({ column: columnName(path.split(".")), message }));

/** The check behind every import: the words that a row's rich texts have, and that what would be stored lacks. */
function lostOnTheWay(type: TypeName, { change, data }: Plan): Problems {
  const texts = [...walk(contentType(type).widget, change.data)].filter(({ widget }) => widget.kind === "html");
  return Object.fromEntries(
    texts.flatMap(({ value, path }) => {
      const stored = valueAt(data, path) ?? "";
      const lost =
        typeof value === "string" && typeof stored === "string" && value !== stored
          ? lostWords(value.normalize(), stored)
          : [];
      return lost.length > 0 ? [[path.join("."), msg("errors.wordsLost", { words: excerpt(lost.join(" ")) })]] : [];
    }),
  );
}

function resultOf(
  context: AppContext,
  type: TypeName,
  { row, data, skipped, differences = [], remarks = {} }: Asked,
  plan: Plan | undefined,
  nameOfFile: (link: string) => string,
): RowResult {
  const named = { line: row.line, title: titleFor(context, { type, id: row.id, data }), changes: [], differences };
  if (!plan)
    return {
      ...named,
      outcome: skipped ? "skip" : "same",
      problems: skipped ? [{ column: "", message: skipped }] : [],
    };
  const problems = byColumn(hasProblems(plan) ? plan.problems : lostOnTheWay(type, plan));
  if (problems.length > 0) return { ...named, outcome: "refuse", problems };
  if (row.now && !changesSomething(plan)) return { ...named, outcome: "same", problems };

  const { widget } = contentType(type);
  const [before, after] = [row.now?.data ?? widget.blank, plan.data].map((values) =>
    cellsOf(widget, values, nameOfFile),
  );
  const changes = unique([...(before?.keys() ?? []), ...(after?.keys() ?? [])])
    .map((column) => ({ column, before: before?.get(column) ?? "", after: after?.get(column) ?? "" }))
    .filter((value) => value.before !== value.after);
  return {
    ...named,
    outcome: row.now ? "change" : "add",
    goesTo: destinationOf(plan),
    changes,
    problems: byColumn(remarks),
  };
}

const TRACED_VALUES = 2000;

/** Tells what a file would do, row by row. With `apply` it does all of that, or nothing if any row is refused. */
export async function importItems(
  context: AppContext,
  name: string,
  upload: Upload,
  { apply, reason }: { apply: boolean; reason: string },
): Promise<Imported> {
  const type = sheetType(name);
  requirePermission(context.viewer, contentType(type).writers);
  const layout = itemLayout(context, type);
  const sheet = await readSheet(context, layout, upload);
  const { asked, nameOfFile } = await readRows(context, type, await match(context, type, sheet.rows), upload);
  const plans = await planChanges(
    context,
    asked.flatMap(({ change }) => (change ? [{ ...change, reason }] : [])),
  );

  const notes = await linkNotes(context, plans.filter(changesSomething));
  const unmatched = plans.values();
  const firstLine = new Map<string, number>();
  const results = asked.map((one): RowResult => {
    const { id, line } = one.row;
    const plan = one.change && unmatched.next().value;
    const earlier = one.skipped ? undefined : firstLine.get(id);
    if (!one.skipped) firstLine.set(id, earlier ?? line);
    if (plan) Object.assign(plan.problems, one.problems);
    const result = resultOf(context, type, one, plan, nameOfFile);
    for (const { path, message } of result.goesTo ? (notes.get(keyOf({ type, id })) ?? []) : [])
      result.problems.push({ column: columnName(path.split(".")), message });
    return earlier && id
      ? { ...result, outcome: "refuse", problems: [{ column: "id", message: msg("errors.rowTwice", { earlier }) }] }
      : result;
  });
  const overwritten = asked.flatMap(({ row }, index) =>
    (row.now ? found(results[index]).changes : []).map((value) => [row, value] as [Matched, ChangedValue]),
  );
  await trace(context, type, overwritten.slice(0, TRACED_VALUES));

  const isApplied = apply && mayApply(sheet, results);
  if (isApplied) {
    await commitPlans(context, plans);
    await rememberMappings(context, layout, sheet);
  }
  const waitsForApproval = context.receipt.waiting?.state === "submitted";
  for (const result of results) if (waitsForApproval && result.goesTo === "live") result.goesTo = "approval";
  return { mappings: sheet.mappings, missing: sheet.missing, remarks: sheet.remarks, results, isApplied };
}
