import { NO_NAMES } from "../addresses/names.ts";
import { mapValues } from "../collections.ts";
import { TYPE_NAMES, type TypeName, contentType } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { marketsOf, ownTitle } from "../content/screens.ts";
import { valueAt, walk } from "../content/walk.ts";
import { found } from "../errors.ts";
import { escapeHtml } from "../html.ts";
import { type Translated, languageTag, localesOf, marketOf, translate } from "../locales.ts";
import type { Message } from "../messages.ts";
import type { Picture } from "../pictures.ts";
import { plainText } from "../rich-text/plain-text.ts";
import { pictureOf, richText } from "./media.ts";
import type { Item, ViewInput } from "./snapshot.ts";
import { marketText } from "./text.ts";

// The view of fields that a declaration or an extension lists as `shown`. It needs no code of the module's own.

/** A field in one locale. */
export interface ShownField {
  label: Message;
  /** As stored, with each translation in this locale. */
  value: unknown;
  /** Its texts and numbers, as paragraphs. */
  html: string;
  /** The labels of what is chosen in it. */
  chosen: Message[];
  pictures: Picture[];
}

export type ShownFields = Partial<Record<string, ShownField>>;

/** An item of a type that declares `hasPages`. */
export interface ItemView {
  type: TypeName;
  id: string;
  title: string;
  /** After the locale. */
  path: string;
  fields: ShownFields;
}

function localised(input: ViewInput, widget: Widget, value: unknown): unknown {
  const row = (stored: unknown, fields: Record<string, Widget>) =>
    mapValues(fields, (field, name) => localised(input, field, valueAt(stored, [name])));
  switch (widget.kind) {
    case "translated": {
      const translations = value as Translated;
      if (widget.perMarket) return marketText(translations, input.locale).text;
      return widget.of.kind === "html" ? richText(input, translations).text : translate(translations, input.locale);
    }
    case "group":
      return row(value, widget.fields);
    case "list":
      return (value as unknown[]).map((one) => row(one, widget.fields));
    case "markets": {
      const facts = valueAt(value, [marketOf(input.locale)]);
      return facts ? { [marketOf(input.locale)]: row(facts, widget.fields) } : {};
    }
    default:
      return value;
  }
}

function viewField(input: ViewInput, field: Widget, stored: unknown): ShownField {
  const shown: ShownField = {
    label: field.label,
    value: localised(input, field, stored),
    html: "",
    chosen: [],
    pictures: [],
  };
  for (const { widget: declared, value } of walk(field, shown.value)) {
    const widget = declared.kind === "translated" ? declared.of : declared;
    if (value === "" || value === null) continue;
    if (widget.kind === "html") shown.html += value as string;
    else if (widget.kind === "line") shown.html += `<p>${escapeHtml(value as string)}</p>`;
    else if (widget.kind === "number")
      shown.html += `<p>${(value as number).toLocaleString(languageTag(input.locale))}</p>`;
    else if (widget.kind === "flag" && value) shown.chosen.push(widget.label);
    else if (widget.kind === "file" && widget.accept === "image")
      shown.pictures.push(...[pictureOf(input, value as string) ?? []].flat());
    else if ("options" in widget)
      shown.chosen.push(
        ...widget.options.filter((option) => [value].flat().includes(option.value)).map(({ label }) => label),
      );
  }
  return shown;
}

export function viewFields(input: ViewInput, { type, data }: Pick<Item, "type" | "data">): ShownFields {
  const { widget, shown = [] } = contentType(type);
  return Object.fromEntries(
    shown.map((name) => [name, viewField(input, found(widget.fields[name]), valueAt(data, [name]))]),
  );
}

export const wordsOfFields = (fields: ShownFields): string =>
  plainText(
    Object.values(fields)
      .map((field) => field?.html)
      .join(" "),
  );

/** The types whose items have a page that consists of their `shown` fields. */
export const TYPES_WITH_PAGES = TYPE_NAMES.filter((type) => contentType(type).hasPages);

export function viewItem(input: ViewInput, item: Item): ItemView {
  const { type, id, data } = item;
  const path = found(contentType(type).address?.(id, data));
  return { type, id, title: ownTitle(item, data, input.locale), path, fields: viewFields(input, item) };
}

/** By type: the items that the locale's market has, and the addresses of all. */
export function viewItems(input: ViewInput) {
  const byType = <Value>(view: (items: Item[]) => Value) =>
    Object.fromEntries(TYPES_WITH_PAGES.map((type) => [type, view(input.content.all(type))])) as Partial<
      Record<TypeName, Value>
    >;
  const isHere = ({ data }: Item) => marketsOf(data).includes(marketOf(input.locale));
  return {
    items: byType((items) => items.filter(isHere).map((item) => viewItem(input, item))),
    named: byType((items) => items.map(({ id, data }) => ({ id, ...NO_NAMES, locales: localesOf(marketsOf(data)) }))),
  };
}
