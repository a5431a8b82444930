import * as configured from "#site/locales.ts";
import { isOneOf, keysOf, unique } from "./collections.ts";

// Locales and markets are configuration.

export type Locale = configured.Locale;
export type Language = configured.Language;
export type Market = configured.Market;

const TABLE = configured.TABLE;

export const DEFAULT_LOCALE = configured.DEFAULT_LOCALE;
export const LANGUAGES = configured.LANGUAGES;
export const MARKETS = configured.MARKETS;

export const LOCALES = keysOf(TABLE);

export const isLocale = (value: unknown): value is Locale => isOneOf(LOCALES, value);
export const languageOf = (locale: Locale): Language => locale.slice(0, 2) as Language;
export const marketOf = (locale: Locale): Market => TABLE[locale]?.market ?? MARKETS[0];
export const labelOf = (locale: Locale): string => TABLE[locale]?.label ?? locale;

/** The first locale of a language. For a language of the back office that the site lacks, it only picks the messages. */
export const mainLocaleOf = (language: Language): Locale =>
  LOCALES.find((locale) => languageOf(locale) === language) ?? (`${language}-${language.toUpperCase()}` as Locale);

export function localesOf(markets: readonly Market[]): Locale[] {
  return LOCALES.filter((locale) => markets.includes(marketOf(locale)));
}

/** `en-EN` is fine in an address, but it is no language tag (RFC 5646): there is no region EN. */
export function languageTag(locale: Locale): string {
  return locale === "en-EN" ? "en" : locale;
}

/** Where a locale looks for text, in order. Market facts never use this. */
export function fallbackChain(locale: Locale): Locale[] {
  return unique([locale, mainLocaleOf(languageOf(locale)), DEFAULT_LOCALE]);
}

export type Translated = Partial<Record<Locale, string>>;

/** The locale whose text this locale shows. */
export function sourceOf(translations: Translated, locale: Locale): Locale | undefined {
  return fallbackChain(locale).find((candidate) => translations[candidate]);
}

export function translate(translations: Translated, locale: Locale): string {
  return translations[sourceOf(translations, locale) ?? locale] ?? "";
}

/** The `lang` attribute for text from `source` on a page in `locale`; none if the language is the same. */
export function foreignLang(source: Locale | undefined, locale: Locale): { lang?: string } {
  return source && languageOf(source) !== languageOf(locale) ? { lang: languageOf(source) } : {};
}

/** Whether an id names a locale, market or language of the site that no active locale has. */
export function isInactive(id: string, active: readonly Locale[]): boolean {
  const isNamed = (locale: Locale) => [locale, marketOf(locale), languageOf(locale)].includes(id as Locale);
  return LOCALES.some(isNamed) && !active.some(isNamed);
}
