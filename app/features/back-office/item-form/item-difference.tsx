import { Difference } from "#app/features/editing/difference.tsx";
import { useT } from "#app/routing/messages.tsx";
import { isRecord } from "#domain/collections.ts";
import { fieldLabels } from "#domain/content/field-labels.ts";
import type { Widget } from "#domain/content/fields.ts";
import { walk } from "#domain/content/walk.ts";
import type { Translator } from "#domain/messages.ts";

/** Each single value of an item, with the labels on the way to it. */
function valuesOf(
  root: Widget,
  data: unknown,
  t: Translator,
): Map<string, { label: string; text: string; isHtml: boolean }> {
  const labels = fieldLabels(root, data, t);
  const values = new Map<string, { label: string; text: string; isHtml: boolean }>();
  for (const { widget, value, path } of walk(root, data)) {
    if ("fields" in widget || widget.kind === "translated" || value === undefined || value === null || isRecord(value))
      continue;
    const option = widget.kind === "choice" && widget.options.find((one) => one.value === value);
    const text = option
      ? t(option.label)
      : widget.kind === "money"
        ? (Number(value) / 100).toFixed(2)
        : [value as string | string[]].flat().join(", ");

    values.set(path.join("."), { label: labels.get(path.join(".")) ?? "", text, isHtml: widget.kind === "html" });
  }
  return values;
}

export function ItemDifference({ widget, before, after }: { widget: Widget; before: unknown; after: unknown }) {
  const t = useT();
  const [old, now] = [valuesOf(widget, before, t), valuesOf(widget, after, t)];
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
