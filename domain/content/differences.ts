import { isRecord } from "../collections.ts";
import { linksInHtml } from "../html.ts";
import type { Translator } from "../messages.ts";
import { embedsIn } from "./embeds.ts";
import { fieldLabels } from "./field-labels.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

export interface FieldDifference {
  label: string;
  before: string;
  after: string;
  isHtml: boolean;
  /** Both sides are links to files, one a line. */
  isFile?: boolean;
}

type Value = Pick<FieldDifference, "label" | "isHtml" | "isFile"> & { text: string };

/** Each single value of an item in words, with the labels on the way to it. */
function valuesOf(root: Widget, data: unknown, t: Translator): Map<string, Value> {
  const labels = fieldLabels(root, data, t);
  const values = new Map<string, Value>();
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
    const [key, isHtml] = [path.join("."), widget.kind === "html"];
    const label = labels.get(key) ?? "";
    values.set(key, { label, text, isHtml, isFile: widget.kind === "file" });
    if (!isHtml) continue;
    // A comparison of its words shows none of these.
    const pictures = Array.from(text.matchAll(/<img [^>]*?\bsrc="([^"]*)"/g), ([, link]) => link);
    values.set(`${key} pictures`, {
      label: `${label}: ${t("fields.images")}`,
      text: pictures.join("\n"),
      isHtml: false,
      isFile: true,
    });
    const targets = [...linksInHtml(text), ...embedsIn(text).map(({ target }) => target)];
    values.set(`${key} links`, {
      label: `${label}: ${t("editing.linksAndCards")}`,
      text: targets.join("\n"),
      isHtml: false,
    });
  }
  return values;
}

/** The values that differ. A new item is compared with the empty form, so its defaults are not listed. */
export function differences(widget: Widget, before: unknown, after: unknown, t: Translator): FieldDifference[] {
  const [old, now] = [valuesOf(widget, before ?? widget.blank, t), valuesOf(widget, after, t)];
  return [...new Map([...now, ...old])]
    .map(([path, { text: _, ...value }]) => ({
      ...value,
      before: old.get(path)?.text ?? "",
      after: now.get(path)?.text ?? "",
    }))
    .filter((one) => one.before !== one.after);
}
