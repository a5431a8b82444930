import { foreignLang, languageTag, sourceOf, translate, type Locale, type Translated } from "../locales.ts";

/** Wording for a page, marked with `lang` where it fell back on another language. */
export interface Worded {
  text: string;
  lang?: string;
}

export function worded(wording: Translated, locale: Locale): Worded {
  return { text: translate(wording, locale), ...foreignLang(sourceOf(wording, locale), locale) };
}

export function sortedByName<Named extends { name: string }>(list: readonly Named[], locale: Locale): Named[] {
  const { compare } = new Intl.Collator(languageTag(locale), { numeric: true });
  return list.toSorted((one, other) => compare(one.name, other.name));
}

/** Dates are worded on the server, so that no browser's time zone or calendar can change them. */
export function dayFormat(locale: Locale): (day: string) => string {
  const format = new Intl.DateTimeFormat(languageTag(locale), { dateStyle: "long", timeZone: "UTC" });
  return (day) => format.format(new Date(day));
}

export function newestFirst<Dated extends { date: string }>(list: readonly Dated[]): Dated[] {
  return list.toSorted((one, other) => other.date.localeCompare(one.date));
}
