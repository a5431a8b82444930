import { isRecord } from "#domain/is-record.ts";
import { DEFAULT_LOCALE, LOCALES, MARKETS, languageOf, mainLocaleOf } from "#domain/locales.ts";

// The page structure is written for our ten locales. This fits it to a site with others.

const OUR_MARKET_COUNT = 8;

const isTranslated = (value: Record<string, unknown>) =>
  Object.keys(value).some((key) => /^[a-z]{2}-[A-Z]{2}$/.test(key));

/** A language's first locale gets the text of that language. The default locale needs one, and takes English otherwise. */
function translated(texts: Record<string, unknown>): Record<string, unknown> {
  const inLanguage = (language: string) => Object.entries(texts).find(([locale]) => locale.startsWith(language))?.[1];
  const entries = LOCALES.map((locale) => {
    const borrowed = mainLocaleOf(languageOf(locale)) === locale ? inLanguage(languageOf(locale)) : undefined;
    const lastResort = locale === DEFAULT_LOCALE ? (inLanguage("en") ?? inLanguage("de")) : undefined;
    return [locale, texts[locale] ?? borrowed ?? lastResort];
  });
  return Object.fromEntries(entries.filter(([, text]) => text));
}

export function inOwnLocales(value: unknown, key = ""): unknown {
  if (Array.isArray(value) && key === "markets")
    return MARKETS.filter((market) => value.length === OUR_MARKET_COUNT || value.includes(market));
  if (Array.isArray(value)) return value.map((one) => inOwnLocales(one));
  if (!isRecord(value)) return value;
  return isTranslated(value)
    ? translated(value)
    : Object.fromEntries(Object.entries(value).map(([name, one]) => [name, inOwnLocales(one, name)]));
}
