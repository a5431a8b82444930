import { isRecord, own } from "../collections.ts";
import { LOCALES, type Locale, translate, type Translated } from "../locales.ts";
import { MARKET_NAMES } from "./fields.ts";
import { contentType, type TypeName } from "./index.ts";
import { valueAt } from "./walk.ts";

/** The id in an edit address that stands for an item not yet made. */
export const NEW_ITEM = "new";

/** What staff call an item. */
export function titleOf(type: TypeName, id: string, data: unknown, locale: Locale): string {
  const { title, label, fixed } = contentType(type);
  const language = locale.startsWith("de") ? "de" : "en";
  if (fixed) return Object.keys(fixed).length > 1 ? `${label[language]}: ${own(MARKET_NAMES, id)?.[language] ?? id}` : label[language];
  if (type === "image" || type === "text") return id;
  const value = valueAt(data, [title]);
  if (!isRecord(value)) return typeof value === "string" && value ? value : id;
  const wording = value as Translated;
  return translate(wording, locale) || LOCALES.map((one) => wording[one]).find(Boolean) || id;
}

/** An item's edit screen, after the locale. A `:name` in the declared address is that field's value. */
export function editPath(type: TypeName, id: string, data?: unknown): string | undefined {
  const edit = contentType(type).screens?.edit.replace(/:(\w+)/, (_, name: string) => (valueAt(data, [name]) as string | undefined) || "-");
  return edit && `${edit}/${id}`;
}
