import { type TypeName, contentType } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { type Path, hasTranslations, valueAt, walk } from "../content/walk.ts";
import type { Translated } from "../locales.ts";
import type { Item } from "../view/snapshot.ts";
import type { Directions } from "./directions.ts";
import { marksOf } from "./marks.ts";

export type Values = Pick<Item, "type" | "data">;

export interface TranslatedField {
  path: Path;
  /** The path with dots. */
  name: string;
  /** Of one locale's text. */
  widget: Widget;
  texts: Translated;
  /** For a medicine's directions, whose outdated translations are hidden. */
  directions?: Directions | undefined;
}

/** Whether a type's items hold their translations. A page's texts are an item for each locale, and an urgent item is its writers' own. */
export function isTranslatedAsItem(type: TypeName): boolean {
  const { writers, widget } = contentType(type);
  return writers === "content:write" && hasTranslations(widget);
}

/** A market's own facts are not among them, since they never fall back. */
export function translatedFields({ type, data }: Values): TranslatedField[] {
  return [...walk(contentType(type).widget, data)].flatMap(({ widget, value, path }) => {
    if (widget.kind !== "translated" || widget.perMarket) return [];
    const [name, texts] = [path.join("."), (value ?? {}) as Translated];
    const directions = widget.isDirections && { name, texts, marks: marksOf(data) ?? [] };
    return [{ path, name, widget: widget.of, texts, directions }];
  });
}

/** Those of an item's fields that are a medicine's directions. */
export function directionsOf({ type, data }: Values): Directions[] {
  return Object.entries(contentType(type).widget.fields)
    .filter(([, widget]) => widget.isDirections)
    .map(([name]) => ({ name, texts: (valueAt(data, [name]) ?? {}) as Translated, marks: marksOf(data) ?? [] }));
}

export const isAddress = ({ widget }: TranslatedField): boolean => widget.kind === "line" && widget.input === "id";
