import { isOneOf } from "../collections.ts";
import { type ItemKey, contentType } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import { type Path, valueAt, walk, withValueAt } from "../content/walk.ts";
import {
  type Locale,
  MARKETS,
  type Market,
  type Translated,
  fallbackChain,
  isLocale,
  localesOf,
  sourceOf,
} from "../locales.ts";
import { readingOf, withSpansReplaced } from "../rich-text/reading.ts";
import type { Item } from "../view/snapshot.ts";
import type { Span } from "./phrase.ts";

/** One thing that somebody has written in an item: a field, in one locale if it has several. */
export interface WrittenPassage {
  /** Dotted, as in `faq.0.answer.it-IT`. */
  path: string;
  /** The same without its locale. */
  field: string;
  locale: Locale | null;
  /** Those that have the item and read this, also as a fallback. For a page's text: all that could fall back on it. */
  markets: Market[];
  kind: "html" | "plain" | "address";
  /** Without markup. */
  text: string;
}

/** The locale that the value at a path is written for, if any. */
function localeAt({ type, id }: ItemKey, path: Path): Locale | null {
  return [path.at(-1), contentType(type).localeOf?.(id)].find(isLocale) ?? null;
}

export function marketsReading(item: Pick<Item, "type" | "id" | "data">, path: Path): Market[] {
  const { type, id, data } = item;
  const locale = localeAt(item, path);
  const own = [...path, id].find((key) => isOneOf(MARKETS, key));
  if (own) return [own];
  if (!locale) return [...marketsOf(data)];
  const reads = (reader: Locale) =>
    contentType(type).localeOf
      ? fallbackChain(reader).includes(locale)
      : sourceOf(valueAt(data, path.slice(0, -1)) as Translated, reader) === locale;
  return marketsOf(data).filter((market) => localesOf([market]).some(reads));
}

/** An address is read as it stands, and with spaces between its words. */
const asAddress = (address: string) =>
  /[-_/]/.test(address) ? `${address}\n·\n${address.replace(/[-_/]/g, " ")}` : address;

export function passagesIn(item: Pick<Item, "type" | "id" | "data">): WrittenPassage[] {
  const { type, id, data } = item;
  const declaration = contentType(type);

  const passages = [...walk(declaration.widget, data)].flatMap(({ widget, value, path }): WrittenPassage[] => {
    const source = widget.kind === "codes" ? ((value ?? []) as string[]).join("\n·\n") : value;
    if (!isOneOf(["line", "html", "codes"], widget.kind) || typeof source !== "string" || !source) return [];
    const input = widget.kind === "line" ? widget.input : undefined;
    if (isOneOf(["date", "time", "colour"], input)) return [];
    const last = path.at(-1);
    const locale = localeAt(item, path);
    const kind = widget.kind === "html" ? "html" : input === "id" || input === "link" ? "address" : "plain";
    return [
      {
        path: path.join("."),
        field: (isLocale(last) ? path.slice(0, -1) : path).join("."),
        locale,
        markets: marketsReading(item, path),
        kind,
        text: kind === "html" ? readingOf(source) : kind === "address" ? asAddress(source) : source,
      },
    ];
  });
  if (!declaration.address?.(id, data).endsWith(`/${id}`)) return passages;
  return [
    ...passages,
    { path: "id", field: "id", locale: null, markets: [...marketsOf(data)], kind: "address", text: asAddress(id) },
  ];
}

/** An item's values with some spans of one passage replaced by plain text. An address stays as it is. */
export function withReplaced<Values>(
  data: Values,
  { path, kind }: WrittenPassage,
  spans: Span[],
  replacement: string,
): Values {
  const keys = path.split(".");
  const source = valueAt(data, keys);
  if (typeof source !== "string" || kind === "address") return data;
  const inPlainText = () =>
    spans.reduceRight((text, { start, end }) => text.slice(0, start) + replacement + text.slice(end), source);
  return withValueAt(data, keys, kind === "html" ? withSpansReplaced(source, spans, replacement) : inPlainText());
}
