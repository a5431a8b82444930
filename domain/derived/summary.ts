import { isRecord, keysOf, unique } from "../collections.ts";
import type { Data, TypeName } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { valueAt, walk, withValueAt } from "../content/walk.ts";
import { fold } from "../folding.ts";
import { excerpt } from "../html.ts";
import { type Locale, translate, type Translated } from "../locales.ts";
import { validText } from "../rich-text/plain-text.ts";
import type { Item } from "../view/snapshot.ts";
import type { StoryValues } from "../view/stories.ts";

/** What lists, pickers and cards know of an item. */
export interface Summary<Name extends TypeName = TypeName> extends Item<Name> {
  /** `data` lacks the rich texts and the lists of rows. For a story's body, these stand in. */
  body: BodyFacts;
}

export interface BodyFacts {
  /** The time that it takes to read, by locale. */
  minutes: Partial<Record<Locale, number>>;
  /** Its first words, in the locales that have no teaser. */
  excerpt: Translated;
}

const WORDS_A_MINUTE = 200;

const isLong = (widget: Widget) =>
  widget.kind === "html" ||
  widget.kind === "list" ||
  (widget.kind === "translated" && (widget.perMarket ?? widget.of.kind === "html"));

export function withoutLongFields(root: Widget, data: Data): Data {
  let short = data;
  for (const { widget, path } of walk(root, data))
    if (isLong(widget) && valueAt(short, path) !== undefined && typeof path.at(-1) === "string")
      short = withValueAt(short, path, undefined);
  return short;
}

export function bodyFacts({ teaser = {}, body = {} }: Pick<StoryValues, "teaser" | "body">): BodyFacts {
  const facts: BodyFacts = { minutes: {}, excerpt: {} };
  for (const locale of keysOf(body)) {
    const text = validText(body[locale] ?? "");
    facts.minutes[locale] = Math.ceil(text.split(" ").length / WORDS_A_MINUTE);
    if (!translate(teaser, locale)) facts.excerpt[locale] = excerpt(text);
  }
  return facts;
}

/** What the search field of a list looks through. */
export function listedWords(root: Widget, { id, data }: Item, title: string): string {
  const lines = [...walk(root, data)]
    .filter(({ widget }) => widget.kind === "line" || widget.kind === "codes")
    .flatMap(({ value }) => value);
  return unique(fold([id, ...lines, title].join(" ")).split(/\s+/)).join(" ");
}

/** A column's values: what its filter compares, and what the list labels. */
export function cellOf(data: Data, column: string): string[] {
  const value = valueAt(data, [column]);
  return isRecord(value)
    ? Object.keys(value)
    : [value]
        .flat()
        .filter((one) => typeof one === "string")
        .filter(Boolean);
}
