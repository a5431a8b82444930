import { keysOf } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { withValueAt } from "../content/walk.ts";
import type { Locale } from "../locales.ts";
import { isSame } from "../releases/merge.ts";
import { confirmationOf } from "./directions.ts";
import { type Values, directionsOf, translatedFields } from "./fields.ts";
import { STALE_MARKS } from "./marks.ts";
import { markOf, staleTranslations } from "./staleness.ts";

/** An item with some fields' texts in one locale, by dotted path. A stale one that is given as it is counts as confirmed. */
export function withTranslations(
  item: Values,
  stale: readonly string[],
  locale: Locale,
  texts: ReadonlyMap<string, string>,
): Data {
  const fields = translatedFields(item);
  let { data } = item;
  for (const { name, path } of fields)
    if (texts.has(name)) data = withValueAt(data, [...path, locale], texts.get(name) || undefined);
  const marks = fields.flatMap((field) =>
    keysOf(field.texts)
      .filter((one) => stale.includes(`${field.name}.${one}`) && !(one === locale && texts.has(field.name)))
      .map((one) => markOf(field, one)),
  );
  const confirmations = directionsOf({ type: item.type, data })
    .filter(({ name }) => texts.get(name))
    .map((field) => confirmationOf(field, locale));
  return withValueAt(data, [STALE_MARKS], [...marks, ...confirmations]);
}

/** Whether two states of an item differ in nothing but what some locales' translators write. */
export function differsOnlyIn(locales: readonly Locale[], { type, data }: Values, other: Data): boolean {
  function rest(values: Data): unknown {
    let left = withValueAt(values, [STALE_MARKS], undefined);
    for (const { path } of translatedFields({ type, data: values }))
      for (const locale of locales) left = withValueAt(left, [...path, locale], undefined);
    // Former addresses follow from own ones.
    return { ...left, formerSlugs: undefined, former: undefined };
  }
  const isOthers = (name: string) => !locales.some((locale) => name.endsWith(locale));
  const [staleBefore, staleAfter] = [data, other].map((values) => staleTranslations({ type, data: values }));
  const confirmsOthers = staleBefore?.some((name) => isOthers(name) && !staleAfter?.includes(name));
  return !confirmsOthers && isSame(rest(data), rest(other));
}
