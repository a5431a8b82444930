import type { Problems } from "./declaration.ts";
import type { Widget } from "./fields.ts";
import { walk } from "./walk.ts";

/** Stands where a pasted sign could not be carried over. */
export const LOST_SIGN = "\uFFFD";

/** Word writes the signs of its symbol fonts to this private range, where they mean nothing without the font. */
const UNREADABLE = /[\uFFFD\uF000-\uF0FF]/;

/** The texts that have gained a sign which no reader could see, such as the µ of a dose. */
export function unreadableSigns(root: Widget, data: unknown, before: unknown): Problems {
  const marked = (values: unknown) =>
    [...walk(root, values)].filter(({ value }) => typeof value === "string" && UNREADABLE.test(value));
  const found = marked(data);
  const known = new Set(found.length > 0 ? marked(before).map(({ value }) => value) : []);
  return Object.fromEntries(
    found.filter(({ value }) => !known.has(value)).map(({ path }) => [path.join("."), "errors.unreadableSign"]),
  );
}
