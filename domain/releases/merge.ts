import { isRecord, unique } from "../collections.ts";
import type { Widget } from "../content/fields.ts";
import { type Path, valueAt } from "../content/walk.ts";
import { mergeParagraphs } from "./paragraphs.ts";
import { identifyRows, mergeOrder } from "./rows.ts";

export interface Merged<Value> {
  /** Where the two conflict, it has mine. */
  value: Value;
  /** The dotted paths of the fields that both have changed, and not alike. */
  conflicts: string[];
}

/** Equal as JSON, in whatever order the keys stand. */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((value, index) => isSame(value, other[index]));
  if (!isRecord(one) || !isRecord(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** The three states of one value. `undefined` is a key or a row that a state lacks. */
type Three<Value = unknown> = [start: Value, mine: Value, theirs: Value];

function mergeKeys(widgetOf: (key: string) => Widget | undefined, states: Three, path: Path, conflicts: Path[]) {
  const keys = unique(states.toReversed().flatMap((state) => Object.keys(state ?? {})));
  const entries = keys.map((key) => {
    const values = states.map((state) => valueAt(state, [key])) as Three;
    return [key, mergeValue(widgetOf(key), values, [...path, key], conflicts)] as const;
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function mergeRows(row: Widget, [start, mine, theirs]: Three<unknown[]>, path: Path, conflicts: Path[]): unknown[] {
  const rows = [start, mine, theirs].map((state) => identifyRows(row, start, state)) as Three<Map<string, unknown>>;
  const [startIds, myIds, theirIds] = rows.map((state) => [...state.keys()]) as Three<string[]>;
  const { order, isContested } = mergeOrder(startIds, myIds, theirIds);

  // Both may have rewritten one row past recognition. Taking both results would double it.
  const addsOwn = (ids: string[], others: string[]) => ids.some((id) => !startIds.includes(id) && !others.includes(id));
  const isReplacedTwice =
    startIds.some((id) => !myIds.includes(id) && !theirIds.includes(id)) &&
    addsOwn(myIds, theirIds) &&
    addsOwn(theirIds, myIds);
  if (isContested || isReplacedTwice) conflicts.push(path);
  if (isReplacedTwice) return mine;

  const merged: unknown[] = [];
  for (const id of order) {
    const states = rows.map((state) => state.get(id)) as Three;
    // A row that only they still have is in no place of the result, so its conflict is the list's.
    const value = mergeValue(row, states, states[1] ? [...path, merged.length] : path, conflicts);
    if (value !== undefined) merged.push(value);
  }
  return merged;
}

function mergeValue(widget: Widget | undefined, states: Three, path: Path, conflicts: Path[]): unknown {
  const [start, mine, theirs] = states;
  if (isSame(start, mine)) return theirs;
  if (isSame(start, theirs) || isSame(mine, theirs)) return mine;

  if (widget?.isSet) {
    const [had = [], ours = [], others = []] = states as Three<string[] | undefined>;
    return unique([...ours, ...others]).filter(
      (one) => !had.includes(one) || (ours.includes(one) && others.includes(one)),
    );
  }
  if (widget && mine !== undefined && theirs !== undefined) {
    const row = "fields" in widget ? ({ ...widget, kind: "group" } as const) : widget;
    if (widget.kind === "group") return mergeKeys((name) => widget.fields[name], states, path, conflicts);
    if (widget.kind === "markets") return mergeKeys(() => row, states, path, conflicts);
    // Two edits of one dosage may each be right, and wrong together.
    if (widget.kind === "translated")
      return mergeKeys(() => (widget.isDirections ? undefined : widget.of), states, path, conflicts);
    const joined = widget.kind === "html" && mergeParagraphs(...([start ?? "", mine, theirs] as Three<string>));
    if (joined) return joined;
    if (widget.kind === "list") return mergeRows(row, [start ?? [], mine, theirs] as Three<unknown[]>, path, conflicts);
  }
  conflicts.push(path);
  return mine;
}

/** Joins two edits of the same start, by field, locale, row and paragraph. */
export function merge<Value>(widget: Widget, start: Value, mine: Value, theirs: Value): Merged<Value> {
  const conflicts: Path[] = [];
  const value = mergeValue(widget, [start, mine, theirs], [], conflicts) as Value;
  return { value, conflicts: unique(conflicts.map((path) => path.join("."))) };
}
