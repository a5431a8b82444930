import { isRecord } from "../collections.ts";
import type { TypeName } from "../content-types/index.ts";
import type { Audience } from "../view/audience.ts";
import { VIDEO, embedsIn } from "./embeds.ts";
import type { RelationWidget, Widget } from "./fields.ts";

export type Path = (string | number)[];

/** The widget and value one level down, for each part of a compound value. */
function children(widget: Widget, value: unknown): [key: string | number, Widget, unknown][] {
  if (widget.kind === "list" && Array.isArray(value)) {
    return value.map((row, index) => [index, { ...widget, kind: "group" }, row]);
  }
  if (!isRecord(value)) return [];
  if (widget.kind === "group") return Object.entries(widget.fields).map(([name, part]) => [name, part, value[name]]);
  if (widget.kind === "markets")
    return Object.entries(value).map(([market, facts]) => [market, { ...widget, kind: "group" }, facts]);
  if (widget.kind === "translated")
    return Object.entries(value).map(([locale, translations]) => [locale, widget.of, translations]);
  return [];
}

/** Every value of an item, compound ones first, with its widget and path. */
export function* walk(
  widget: Widget,
  value: unknown,
  path: Path = [],
): Generator<{ widget: Widget; value: unknown; path: Path }> {
  yield { widget, value, path };
  for (const [key, part, inner] of children(widget, value)) yield* walk(part, inner, [...path, key]);
}

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, key) => (value as Record<string | number, unknown> | undefined)?.[key], root);
}

/** A copy with one value replaced. `undefined` takes the key out. */
export function withValueAt<Root>(root: Root, [key, ...rest]: Path, value: unknown): Root {
  if (key === undefined) return value as Root;
  const inner = withValueAt(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.with(Number(key), inner) as Root;
  const changed: Record<string, unknown> = { ...(root as object), [key]: inner };
  if (inner === undefined) delete changed[key];
  return changed as Root;
}

export interface Reference {
  type: TypeName;
  id: string;
  path: string;
  /** The `kind` that it must have to serve here. */
  kind?: string | undefined;
  /** The audience that a file must have. */
  audience?: Audience | undefined;
}

/** An old site may have had a `/media` folder too. Its files have extensions, and ours only a picture's width. */
const MEDIA_LINK = /(^|src="|")\/media\/([a-z0-9]+)(?=(?:\/\d+\.webp|\/[^/."]*)?(?:$|["?#]))/g;

/** The items that an item uses: by relation, as a file, or linked from its text. */
export function referencesOf(root: Widget, data: unknown): Reference[] {
  return [...walk(root, data)].flatMap(({ widget, value, path }): Reference[] => {
    const at = path.join(".");
    if (widget.kind === "relation" || widget.kind === "relations") {
      return [value as string | string[]]
        .flat()
        .filter(Boolean)
        .map((id) => ({ type: widget.to, id, path: at, kind: widget.only }));
    }
    if (typeof value !== "string" || widget.isOldAddress) return [];
    const kindAfter = (start = "") =>
      widget.kind === "file" ? widget.accept : start.startsWith("src") ? "image" : undefined;
    const cards = (widget.takesEmbeds ? embedsIn(value) : []).filter(({ kind }) => kind !== VIDEO);
    const files = [...value.matchAll(MEDIA_LINK)].map(([, start, id = ""]): Reference => ({
      type: "media",
      id,
      path: at,
      kind: kindAfter(start),
      audience: widget.kind === "file" ? widget.audience : undefined,
    }));
    return [...files, ...cards.map(({ kind, target }) => ({ type: kind as TypeName, id: target, path: at }))];
  });
}

/** Pickers with the same key offer the same items. */
export const choicesKey = ({ to, only = "" }: RelationWidget): string => `${to}:${only}`;

/** The widget at a path in which a list's row is named by its id, with the path by position. Nothing, if the item lacks it. */
export function fieldAt(root: Widget, data: unknown, named: Path): { widget: Widget; path: Path } | undefined {
  let [widget, value] = [root, data];
  const path: Path = [];
  for (const name of named) {
    const child = children(widget, value).find(
      ([key, , inner]) => (typeof key === "number" ? valueAt(inner, ["id"]) : key) === name,
    );
    if (!child) return undefined;
    path.push(child[0]);
    [, widget, value] = child;
  }
  return { widget, path };
}

/** Whether a field has a text for each locale, itself or inside. A market's own texts do not count. */
export function hasTranslations(widget: Widget): boolean {
  if (widget.kind === "translated") return !widget.perMarket;
  return "fields" in widget && Object.values(widget.fields).some(hasTranslations);
}

/** Whether a field is one text in each locale, which can be typed where it shows. */
export const isTypedInPlace = (widget: Widget): boolean =>
  widget.kind === "translated" && !widget.perMarket && (widget.of.kind === "html" || widget.of.kind === "line");
