import { isOneOf } from "../collections.ts";
import { isLocale, MARKETS } from "../locales.ts";
import { said, type Said } from "../refusal.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

/** For each path in an item, the labels on the way to it, as in "FAQ › 2 › Answer › it-IT". */
export function placesIn(root: Widget, data: unknown): Map<string, Said> {
  const places = new Map<string, Said>();
  for (const { widget, path } of walk(root, data)) {
    const key = path.at(-1);
    if (key === undefined) continue;
    const above = places.get(path.slice(0, -1).join("."));
    const place = (language: keyof Said) => {
      const isOwnLabel = isLocale(key) || isOneOf(MARKETS, key);
      const step = typeof key === "number" ? key + 1 : (!isOwnLabel && widget.label[language]) || key;
      return above ? `${above[language]} › ${step}` : String(step);
    };
    places.set(path.join("."), said(place("de"), place("en")));
  }
  return places;
}
