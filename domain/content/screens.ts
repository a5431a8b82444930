import { fillPath, inLocale } from "../addresses/paths.ts";
import { type Route, ROUTES } from "../addresses/routes.ts";
import { isOneOf, keysOf, mapValues, own } from "../collections.ts";
import { contentType, type Data, type ItemKey, TYPE_NAMES, type TypeName } from "../content-types/index.ts";
import { found } from "../errors.ts";
import { LANGUAGES, type Locale, localesOf, type Market, MARKETS, translate, type Translated } from "../locales.ts";
import { MARKET_NAMES } from "../markets/names.ts";
import type { Message, Translator } from "../messages.ts";
import { hasTranslations, isTypedInPlace, valueAt } from "./walk.ts";

/** The id in an edit address that stands for an item not yet made. */
export const NEW_ITEM = "new";

/** The value of an item's title field, or else its id. */
export function ownTitle({ type, id }: ItemKey, data: unknown, locale: Locale): string {
  const { title } = contentType(type);
  const value = title ? (valueAt(data, [title]) as string | Translated | undefined) : id;
  if (!value || typeof value !== "object") return value || id;
  return translate(value, locale) || Object.values(value)[0] || id;
}

/** What staff call an item. A fixed one is called by its type, and by its market or language if there are several. */
export function titleOf(key: ItemKey, data: unknown, locale: Locale, t: Translator): string {
  const { label, fixed } = contentType(key.type);
  if (!fixed) return ownTitle(key, data, locale);
  if (keysOf(fixed).length === 1) return t(label);
  const which = isOneOf(LANGUAGES, key.id)
    ? new Intl.DisplayNames(t.language, { type: "language" }).of(key.id)
    : t(own(MARKET_NAMES, key.id) ?? { text: key.id });
  return `${t(label)}: ${which}`;
}

/** An item's edit form. Types that are edited in place have none. */
export function editPath({ type, id }: ItemKey, locale: Locale, data?: unknown): string | undefined {
  const { edit } = contentType(type).screens ?? {};
  const withFields = edit?.replace(/:(\w+)/, (_, name: string) => (valueAt(data, [name]) as string) || "-");
  return withFields && inLocale(locale, fillPath(`${withFields}/:id`, { id }));
}

/** Where a new item begins. */
export function createPath(type: TypeName, locale: Locale): string {
  const { create } = contentType(type).screens ?? {};
  return create ? inLocale(locale, ROUTES[create].path) : (editPath({ type, id: NEW_ITEM }, locale) ?? "");
}

/** For each type that shows on the site, what its bar on a page offers: its form's address before the id, and its fields. */
export function fieldMenus(locale: Locale, onlyTranslated: boolean): FieldMenus {
  const shown = TYPE_NAMES.filter((type) => contentType(type).address && !contentType(type).fixed);
  const menuOf = (type: TypeName) => ({
    label: contentType(type).label,
    form: (editPath({ type, id: "-" }, locale) ?? "").slice(0, -1),
    fields: Object.entries(contentType(type).widget.fields)
      .filter(([, field]) => (onlyTranslated ? hasTranslations(field) : field.kind !== "hidden"))
      .map(([name, field]) => ({
        name,
        label: field.label,
        ...(isTypedInPlace(field) && { isTyped: true }),
        ...(field.kind === "markets" && { inner: mapValues(field.fields, ({ label }) => label) }),
      })),
  });
  return Object.fromEntries(shown.map((type) => [type, menuOf(type)]));
}

export type FieldMenus = Partial<Record<TypeName, { label: Message; form: string; fields: MenuField[] }>>;

interface MenuField {
  name: string;
  label: Message;
  isTyped?: boolean;
  /** The labels of a market's facts. */
  inner?: Record<string, Message>;
}

/** The list that shows a type, on its tab. */
export function listPath(type: TypeName, locale: Locale): string {
  const { path } = ROUTES[found(contentType(type).screens).list];
  return inLocale(locale, fillPath(path, { query: { type } }));
}

export function typeEditedAt({ path }: Route): TypeName {
  return found(TYPE_NAMES.find((type) => `${contentType(type).screens?.edit}/:id` === path));
}

/** In the order of their tabs. */
export function typesListedAt({ name }: Route): TypeName[] {
  const tabOf = (type: TypeName) => contentType(type).screens?.tab ?? TYPE_NAMES.length;
  return TYPE_NAMES.filter((type) => contentType(type).screens?.list === name && !contentType(type).block).toSorted(
    (one, other) => tabOf(one) - tabOf(other),
  );
}

/** The markets that have an item: those that it lists, those that it has facts for, or else all. */
export function marketsOf(data: unknown): readonly Market[] {
  const markets = valueAt(data, ["markets"]) ?? MARKETS;
  return (Array.isArray(markets) ? markets : Object.keys(markets)) as Market[];
}

/** Where an item shows on the site: in this locale if its market has the item, and else in one that does. */
export function siteAddress<Name extends TypeName>(
  { type, id }: ItemKey<Name>,
  data: Data<Name>,
  locale: Locale,
): string | undefined {
  const path = contentType(type).address?.(id, data);
  const locales = localesOf(marketsOf(data));
  return path === undefined ? undefined : inLocale(locales.includes(locale) ? locale : (locales[0] ?? locale), path);
}

/** "New product". German keeps its noun's capital. */
export function newItemLabel(type: TypeName, t: Translator): string {
  const label = t(contentType(type).label);
  return t("office.common.newItem", { label, lowerCaseLabel: label.toLowerCase() });
}
