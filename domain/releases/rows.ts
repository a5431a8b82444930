import { isRecord } from "../collections.ts";
import type { Widget } from "../content/fields.ts";
import { valueAt, walk } from "../content/walk.ts";

// Tells which rows of two edited lists are the same row, and in which order they then stand.

/** A row's single values that are not blank, each with its path. */
function valuesOf(row: Widget, data: unknown): Set<string> {
  const filled = [...walk(row, data)].filter(
    ({ widget, value }) => !("fields" in widget) && !isRecord(value) && String(value) !== "" && value !== widget.blank,
  );
  return new Set(filled.map(({ path, value }) => JSON.stringify([path, value])));
}

/**
 * The rows of `edited` by identity. A row without an id is the row of `start` that it equals, or else the one whose
 * values it shares most, if that is half of them or more. Any other is new, and known by its values.
 */
export function identifyRows(row: Widget, start: unknown[], edited: unknown[]): Map<string, unknown> {
  if ("fields" in row && row.fields.id) return new Map(edited.map((one) => [String(valueAt(one, ["id"])), one]));

  const [before, after] = [start.map((one) => valuesOf(row, one)), edited.map((one) => valuesOf(row, one))];
  const pairs = before.flatMap((old, from) =>
    after.flatMap((values, to) => {
      const shared = old.intersection(values).size;
      const likeness = (shared + 1) / (old.union(values).size + 1);
      return 2 * shared >= old.size ? [{ from, to, likeness }] : [];
    }),
  );
  const distance = ({ from, to }: { from: number; to: number }) => Math.abs(from - to);
  const origins = new Map<number, number>();
  const taken = new Set<number>();
  for (const { from, to } of pairs.toSorted(
    (one, other) => other.likeness - one.likeness || distance(one) - distance(other),
  )) {
    if (origins.has(to) || taken.has(from)) continue;
    origins.set(to, from);
    taken.add(from);
  }

  const rows = new Map<string, unknown>();
  for (const [index, one] of edited.entries()) {
    let id = String(origins.get(index) ?? JSON.stringify([...(after[index] ?? [])].toSorted()));
    while (rows.has(id)) id += "+";
    rows.set(id, one);
  }
  return rows;
}

/** Every id of either side. Whoever has moved rows gives the order, and the other's rows follow the row that they followed. */
export function mergeOrder(
  start: string[],
  mine: string[],
  theirs: string[],
): { order: string[]; isContested: boolean } {
  const differ = (one: string[], other: string[]) =>
    one.filter((id) => other.includes(id)).join() !== other.filter((id) => one.includes(id)).join();
  const [leading, following] = differ(start, mine) ? [mine, theirs] : [theirs, mine];
  const order = [...leading];
  for (const [index, id] of following.entries())
    if (!order.includes(id)) order.splice(order.indexOf(following[index - 1] ?? "") + 1, 0, id);
  const theyMoved = differ(start, theirs);
  return { order, isContested: leading === mine && theyMoved && differ(order, theirs) };
}
