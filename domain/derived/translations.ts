import { contentType, type Data, type TypeName } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { marketsOf } from "../content/screens.ts";
import { valueAt, walk } from "../content/walk.ts";
import { languageOf, type Locale, LOCALES, localesOf, sourceOf, type Translated } from "../locales.ts";
import type { Item } from "../view/snapshot.ts";

/** Whether the translation workbench lists a type's items. Blocks have a list of their own. */
export function isTranslatedAsItem(type: TypeName): boolean {
  const { screens, block, urgent, readers, widget } = contentType(type);
  return Boolean(screens && !block && !urgent && readers === "public" && hasTranslations(widget));
}

const hasTranslations = (widget: Widget): boolean =>
  widget.kind === "translated" || ("fields" in widget && Object.values(widget.fields).some(hasTranslations));

/** Each translated field in each locale, with the locale that it would be translated from. */
function* translationsOf({ type, data }: Pick<Item, "type" | "data">) {
  for (const { widget, value, path } of walk(contentType(type).widget, data)) {
    if (widget.kind !== "translated" || widget.perMarket) continue;
    const texts = value as Translated;
    for (const locale of LOCALES) {
      const source = sourceOf({ ...texts, [locale]: "" }, locale);
      if (source) yield { path, locale, source, texts };
    }
  }
}

/** The paths of the translations whose source has changed since they last did, given the same for the revision before. */
export function staleTranslations(
  item: Pick<Item, "type" | "data">,
  previous?: { data: Data; stale: string[] },
): string[] {
  if (!previous || !isTranslatedAsItem(item.type)) return [];
  return [...translationsOf(item)].flatMap(({ path, locale, source, texts }) => {
    const name = [...path, locale].join(".");
    const hasChanged = (one: Locale) => texts[one] !== valueAt(previous.data, [...path, one]);
    return texts[locale] && !hasChanged(locale) && (hasChanged(source) || previous.stale.includes(name)) ? [name] : [];
  });
}

/** What each locale that has the item must still do. Text from another locale of the same language is not missing. */
export function translationStates(
  item: Pick<Item, "type" | "data">,
  stale: string[],
): Map<Locale, "missing" | "stale"> {
  const states = new Map<Locale, "missing" | "stale">();
  if (!isTranslatedAsItem(item.type)) return states;
  const shownIn = localesOf(marketsOf(item.data));
  for (const { path, locale, source, texts } of translationsOf(item)) {
    if (!shownIn.includes(locale)) continue;
    if (stale.includes([...path, locale].join("."))) states.set(locale, "stale");
    else if (!texts[locale] && languageOf(source) !== languageOf(locale) && !states.has(locale))
      states.set(locale, "missing");
  }
  return states;
}
