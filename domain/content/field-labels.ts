import { isOneOf } from "../collections.ts";
import { isLocale, MARKETS } from "../locales.ts";
import { MARKET_NAMES } from "../markets/names.ts";
import type { Translator } from "../messages.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

/** For each path in an item, its name and what tells it from its twins, as in "Size (Germany, Pack 1)". */
export function fieldLabels(root: Widget, data: unknown, t: Translator): Map<string, string> {
  const parts = new Map<string, { name: string; within: string[] }>();
  for (const { widget, path } of walk(root, data)) {
    const key = path.at(-1);
    if (key === undefined) continue;
    const { name = "", within = [] } = parts.get(path.slice(0, -1).join(".")) ?? {};
    const twin = twinName(key, widget, t);
    const ownName = t(widget.label) || String(key);
    // A group has no twins, but its fields may be named like another group's.
    const group = widget.kind === "group" ? [ownName] : [];
    parts.set(
      path.join("."),
      twin ? { name, within: [...within, twin] } : { name: ownName, within: [...within, ...group] },
    );
  }
  return new Map(
    [...parts].map(([path, { name, within }]) => [path, within.length > 0 ? `${name} (${within.join(", ")})` : name]),
  );
}

function twinName(key: string | number, { row, label }: Widget, t: Translator): string | undefined {
  if (typeof key === "number") return `${t(row ?? label)} ${key + 1}`;
  if (isOneOf(MARKETS, key)) return t(MARKET_NAMES[key]);
  return isLocale(key) ? key : undefined;
}
