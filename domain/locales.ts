import { isOneOf, keysOf, unique } from "./collections.ts";

export const MARKETS = ["DE", "AT", "CH", "IT", "CA", "US", "SE", "INT"] as const;
export type Market = (typeof MARKETS)[number];

export const LANGUAGES = ["de", "en", "it", "fr", "sv"] as const;
export type Language = (typeof LANGUAGES)[number];

const TABLE = {
  "de-DE": { language: "de", market: "DE", label: "Deutsch (Deutschland)" },
  "de-AT": { language: "de", market: "AT", label: "Deutsch (Österreich)" },
  "de-CH": { language: "de", market: "CH", label: "Deutsch (Schweiz)" },
  "en-EN": { language: "en", market: "INT", label: "English (international)" },
  "it-IT": { language: "it", market: "IT", label: "Italiano (Italia)" },
  "it-CH": { language: "it", market: "CH", label: "Italiano (Svizzera)" },
  "fr-CH": { language: "fr", market: "CH", label: "Français (Suisse)" },
  "en-CA": { language: "en", market: "CA", label: "English (Canada)" },
  "en-US": { language: "en", market: "US", label: "English (United States)" },
  "sv-SE": { language: "sv", market: "SE", label: "Svenska (Sverige)" },
} as const satisfies Record<string, { language: Language; market: Market; label: string }>;

export type Locale = keyof typeof TABLE;
export const LOCALES = keysOf(TABLE);
export const DEFAULT_LOCALE = "de-DE" satisfies Locale;

const MAIN_LOCALES: Record<Language, Locale> = { de: "de-DE", en: "en-EN", it: "it-IT", fr: "fr-CH", sv: "sv-SE" };

export const isLocale = (value: unknown): value is Locale => isOneOf(LOCALES, value);
export const languageOf = (locale: Locale): Language => TABLE[locale].language;
export const marketOf = (locale: Locale): Market => TABLE[locale].market;
export const labelOf = (locale: Locale): string => TABLE[locale].label;
export const mainLocaleOf = (language: Language): Locale => MAIN_LOCALES[language];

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
