import { getOrInsert } from "../collections.ts";
import {
  foreignLang,
  languageTag,
  type Locale,
  localesOf,
  marketOf,
  sourceOf,
  translate,
  type Translated,
} from "../locales.ts";

/** Text for a page, marked with `lang` where it fell back on another language. */
export interface LocalisedText {
  text: string;
  lang?: string;
}

export function localisedText(translations: Translated, locale: Locale): LocalisedText {
  return { text: translate(translations, locale), ...foreignLang(sourceOf(translations, locale), locale) };
}

export function sortedByName<Entry extends { name: string }>(list: readonly Entry[], locale: Locale): Entry[] {
  const { compare } = new Intl.Collator(languageTag(locale), { numeric: true });
  return list.toSorted((one, other) => compare(one.name, other.name));
}

const dayFormats = new Map<Locale, Intl.DateTimeFormat>();

/** Dates are put in words on the server, so that no browser's time zone or calendar can change them. */
export function dayLabel(day: string, locale: Locale): string {
  const format = () => new Intl.DateTimeFormat(languageTag(locale), { dateStyle: "long", timeZone: "UTC" });
  // A draft may have no date yet.
  return day && getOrInsert(dayFormats, locale, format).format(new Date(day));
}

export function newestFirst<Dated extends { date: string }>(list: readonly Dated[]): Dated[] {
  return list.toSorted((one, other) => other.date.localeCompare(one.date));
}

/** Where a market's own fact comes from: this locale, or else another of the same market. Never another market's. */
export function marketSource(translations: Translated, locale: Locale): Locale | undefined {
  return [locale, ...localesOf([marketOf(locale)])].find((candidate) => translations[candidate]);
}

export function marketText(translations: Translated, locale: Locale): LocalisedText {
  const source = marketSource(translations, locale);
  return { text: translations[source ?? locale] ?? "", ...foreignLang(source, locale) };
}

export function timeLabel({ start }: { start: number }, timeZone: string, locale: Locale): string {
  return new Intl.DateTimeFormat(languageTag(locale), { dateStyle: "long", timeStyle: "short", timeZone }).format(
    start,
  );
}

export interface Named {
  id: string;
  name: string;
}
