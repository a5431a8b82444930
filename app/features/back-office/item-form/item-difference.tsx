import { isRecord } from "../../../../worker/domain/collections.ts";
import type { Widget } from "../../../../worker/domain/content-types/fields.ts";
import { placesIn } from "../../../../worker/domain/content-types/places.ts";
import { walk } from "../../../../worker/domain/content-types/walk.ts";
import { useSay, type Say } from "../../../i18n/say.ts";
import { Difference } from "../../editing/difference.tsx";

/** Each single value of an item, with the labels on the way to it. */
function valuesOf(
  root: Widget,
  data: unknown,
  say: Say,
): Map<string, { label: string; text: string; isHtml: boolean }> {
  const places = placesIn(root, data);
  const values = new Map<string, { label: string; text: string; isHtml: boolean }>();
  for (const { widget, value, path } of walk(root, data)) {
    if ("fields" in widget || widget.kind === "translated" || value === undefined || value === null || isRecord(value))
      continue;
    const option = widget.kind === "choice" && widget.options.find((one) => one.value === value);
    const text = option
      ? say(option.label)
      : widget.kind === "money"
        ? (Number(value) / 100).toFixed(2)
        : [value as string | string[]].flat().join(", ");
    const place = places.get(path.join("."));
    values.set(path.join("."), { label: place ? say(place) : "", text, isHtml: widget.kind === "html" });
  }
  return values;
}

export function ItemDifference({ widget, before, after }: { widget: Widget; before: unknown; after: unknown }) {
  const say = useSay();
  const [old, now] = [valuesOf(widget, before, say), valuesOf(widget, after, say)];
  return [...new Map([...now, ...old])].map(([path, { label, isHtml }]) => {
    const [from, to] = [old.get(path)?.text ?? "", now.get(path)?.text ?? ""];
    return (
      from !== to && (
        <div key={path}>
          <p className="small">{label}</p>
          <Difference before={from} after={to} isHtml={isHtml} />
        </div>
      )
    );
  });
}
