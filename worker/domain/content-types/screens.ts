import { isRecord, own } from "../collections.ts";
import { LOCALES, localesOf, MARKETS, translate, type Locale, type Market, type Translated } from "../locales.ts";
import { MARKET_NAMES } from "../market-names.ts";
import { found } from "../refusal.ts";
import { contentType, TYPE_NAMES, type TypeName } from "./index.ts";
import { valueAt } from "./walk.ts";

/** The id in an edit address that stands for an item not yet made. */
export const NEW_ITEM = "new";

/** What staff call an item. */
export function titleOf(type: TypeName, id: string, data: unknown, locale: Locale): string {
  const { title, label, fixed } = contentType(type);
  const language = locale.startsWith("de") ? "de" : "en";
  if (fixed)
    return Object.keys(fixed).length > 1
      ? `${label[language]}: ${own(MARKET_NAMES, id)?.[language] ?? id}`
      : label[language];
  if (type === "image" || type === "text") return id;
  const value = valueAt(data, [title]);
  if (!isRecord(value)) return typeof value === "string" && value ? value : id;
  const wording = value as Translated;
  return translate(wording, locale) || LOCALES.map((one) => wording[one]).find(Boolean) || id;
}

/** An item's edit screen, after the locale. A `:name` in the declared address is that field's value. */
export function editPath(type: TypeName, id: string, data?: unknown): string | undefined {
  const edit = contentType(type).screens?.edit.replace(
    /:(\w+)/,
    (_, name: string) => (valueAt(data, [name]) as string | undefined) || "-",
  );
  return edit && `${edit}/${id}`;
}

const shapeOf = (path: string) => path.replace(/:\w+/g, ":");

/** The type that an edit screen is for, by the screen's entry in the list of pages. */
export function typeEditedAt(route: string): TypeName {
  return found(TYPE_NAMES.find((type) => shapeOf(`${contentType(type).screens?.edit}/:id`) === shapeOf(route)));
}

export function typesListedAt(route: string): TypeName[] {
  return TYPE_NAMES.filter((type) => contentType(type).screens?.list === route && !contentType(type).screens?.unlisted);
}

/** Where an item shows on the site: in this locale if its market has the item, and else in one that does. */
export function siteAddress(type: TypeName, id: string, data: unknown, locale: Locale): string | undefined {
  const path = contentType(type).address?.(id, data);
  const markets = valueAt(data, ["markets"]) ?? MARKETS;
  const locales = localesOf((Array.isArray(markets) ? markets : Object.keys(markets)) as Market[]);
  const shownIn = locales.includes(locale) ? locale : (locales[0] ?? locale);
  return path === undefined ? undefined : `/${shownIn}${path && `/${path}`}`;
}
