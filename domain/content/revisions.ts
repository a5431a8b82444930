import { own } from "../collections.ts";
import { contentType, type Data, type ItemKey, type TypeName } from "../content-types/index.ts";
import type { Widget } from "./fields.ts";
import { valueAt } from "./walk.ts";

/** A value in today's shape: a field that it lacks gets its blank, and one that is no longer declared is left out. */
function conform(widget: Widget, value: unknown, defaults?: unknown): unknown {
  const present = value === undefined ? structuredClone(defaults ?? widget.blank) : value;
  if (!("fields" in widget)) return present;
  const row = (stored: unknown, rowDefaults?: unknown) =>
    Object.fromEntries(
      Object.entries(widget.fields).map(([name, field]) => [
        name,
        conform(field, valueAt(stored, [name]), valueAt(rowDefaults, [name])),
      ]),
    );
  if (widget.kind === "group") return row(present, defaults);
  if (Array.isArray(present)) return present.map((stored) => row(stored));
  return Object.fromEntries(Object.entries(present as object).map(([market, facts]) => [market, row(facts)]));
}

/**
 * The one way in which a stored revision is read, so that a new field needs no migration and no view has to cope
 * without it. It does not validate: what was stored under yesterday's rules still opens.
 */
export function parseRevision<Name extends TypeName>({ type, id }: ItemKey<Name>, json: string): Data<Name> {
  const { widget, fixed = {}, upgrade } = contentType(type);
  const stored = JSON.parse(json) as Record<string, unknown>;
  return conform(widget, upgrade?.(stored) ?? stored, own(fixed, id)) as Data<Name>;
}

/** A revision without its values. */
export interface HistoryEntry {
  number: number;
  author: string;
  createdAt: number;
}
