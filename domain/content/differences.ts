import { isRecord } from "../collections.ts";
import type { Translator } from "../messages.ts";
import { fieldLabels } from "./field-labels.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

export interface FieldDifference {
  label: string;
  before: string;
  after: string;
  isHtml: boolean;
}

/** Each single value of an item in words, with the labels on the way to it. */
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
    if (widget.kind === "hidden" && Array.isArray(value)) continue;
    const option = widget.kind === "choice" && widget.options.find((one) => one.value === value);
    const text = option
      ? t(option.label)
      : widget.kind === "money"
        ? (Number(value) / 100).toFixed(2)
        : widget.kind === "flag"
          ? t(value ? "fields.yes" : "fields.no")
          : [value as string | string[]].flat().join(", ");
    values.set(path.join("."), { label: labels.get(path.join(".")) ?? "", text, isHtml: widget.kind === "html" });
  }
  return values;
}

/** The values that differ. A new item is compared with the empty form, so its defaults are not listed. */
export function differences(widget: Widget, before: unknown, after: unknown, t: Translator): FieldDifference[] {
  const [old, now] = [valuesOf(widget, before ?? widget.blank, t), valuesOf(widget, after, t)];
  return [...new Map([...now, ...old])]
    .map(([path, { label, isHtml }]) => ({
      label,
      isHtml,
      before: old.get(path)?.text ?? "",
      after: now.get(path)?.text ?? "",
    }))
    .filter((one) => one.before !== one.after);
}
