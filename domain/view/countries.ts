import { getOrInsert } from "../collections.ts";
import { COUNTRIES } from "../countries.ts";
import { languageTag, type Locale, marketOf } from "../locales.ts";
import { respell } from "../spelling.ts";
import { type Named, sortedByName } from "./text.ts";

const lists = new Map<Locale, Named[]>();

/** Named in the page's language, with the market's own country first. */
export function countriesFor(locale: Locale): Named[] {
  return getOrInsert(lists, locale, () => {
    const names = new Intl.DisplayNames(languageTag(locale), { type: "region" });
    const isOwn = ({ id }: Named) => Number(id === marketOf(locale));
    const countries = COUNTRIES.map((id) => ({ id, name: names.of(id) ?? id }));
    return respell(sortedByName(countries, locale), locale).toSorted((one, other) => isOwn(other) - isOwn(one));
  });
}
