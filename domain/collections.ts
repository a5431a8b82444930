/** Looks up a key that a visitor chose, without finding `constructor` and its kin. */
export function own<Value>(record: Readonly<Record<string, Value>>, key: string): Value | undefined {
  return Object.hasOwn(record, key) ? record[key] : undefined;
}

/** The values of those keys that the record has, in the order of the keys. */
export function lookUp<Value>(record: Readonly<Record<string, Value>>, keys: readonly string[]): Value[] {
  return keys.flatMap((key) => own(record, key) ?? []);
}

export function byId<Value extends { id: string }>(values: readonly Value[]): Record<string, Value> {
  return Object.fromEntries(values.map((value) => [value.id, value]));
}

export function unique<Value>(values: Iterable<Value>): Value[] {
  return [...new Set(values)];
}

export function isOneOf<const Value extends string>(values: readonly Value[], value: unknown): value is Value {
  return values.some((candidate) => candidate === value);
}

export { isRecord } from "./is-record.ts";

export function keysOf<Key extends string>(record: Partial<Record<Key, unknown>>): Key[] {
  return Object.keys(record) as Key[];
}

export function getOrInsert<Key, Value>(
  map: Pick<Map<Key, Value>, "has" | "get"> & { set(key: Key, value: Value): unknown },
  key: Key,
  create: () => Value,
): Value {
  if (!map.has(key)) map.set(key, create());
  return map.get(key) as Value;
}

export function mapValues<Value, Mapped>(
  record: Readonly<Record<string, Value>>,
  map: (value: Value, key: string) => Mapped,
): Record<string, Mapped> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

/** Splits a list so that each run stays within `limit`, or has a single member. */
export function splitBySize<Sized extends { bytes: number }>(list: readonly Sized[], limit: number): Sized[][] {
  const runs: Sized[][] = [];
  let bytes = Number.POSITIVE_INFINITY;
  for (const member of list) {
    bytes += member.bytes;
    if (bytes > limit) {
      runs.push([]);
      bytes = member.bytes;
    }
    runs.at(-1)?.push(member);
  }
  return runs;
}

export const byPosition = <Entry extends { position: number }>(entries: readonly Entry[]): Entry[] =>
  entries.toSorted((one, other) => one.position - other.position);

/** Several tables as one. */
export const mergeTables = <Value>(
  tables: readonly (Partial<Record<string, Value>> | undefined)[],
): Partial<Record<string, Value>> => Object.assign({}, ...tables) as Partial<Record<string, Value>>;
