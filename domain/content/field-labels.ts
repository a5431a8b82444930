import { isOneOf } from "../collections.ts";
import { isLocale, MARKETS } from "../locales.ts";
import type { Translator } from "../messages.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

/** For each path in an item, the labels on the way to it, as in "FAQ › 2 › Answer › it-IT". */
export function fieldLabels(root: Widget, data: unknown, t: Translator): Map<string, string> {
  const labels = new Map<string, string>();
  for (const { widget, path } of walk(root, data)) {
    const key = path.at(-1);
    if (key === undefined) continue;
    const isOwnLabel = isLocale(key) || isOneOf(MARKETS, key);
    const step = typeof key === "number" ? key + 1 : (!isOwnLabel && t(widget.label)) || key;
    const above = labels.get(path.slice(0, -1).join("."));
    labels.set(path.join("."), above ? `${above} › ${step}` : String(step));
  }
  return labels;
}
