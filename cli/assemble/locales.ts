import type { Config, LocaleConfig } from "#domain/module/config.ts";
import { ConfigError } from "./config.ts";

const OUR_LOCALES: Record<string, LocaleConfig> = {
  "de-DE": { label: "Deutsch (Deutschland)" },
  "de-AT": { label: "Deutsch (Österreich)" },
  "de-CH": { label: "Deutsch (Schweiz)" },
  "en-EN": { market: "INT", label: "English (international)" },
  "it-IT": { label: "Italiano (Italia)" },
  "it-CH": { label: "Italiano (Svizzera)" },
  "fr-CH": { label: "Français (Suisse)" },
  "en-CA": { label: "English (Canada)" },
  "en-US": { label: "English (United States)" },
  "sv-SE": { label: "Svenska (Sverige)" },
};

const OUR_MARKETS = ["DE", "AT", "CH", "IT", "CA", "US", "SE", "INT"];
const OURS_ACTIVE_AT_FIRST = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];

const distinct = (values: string[]) => [...new Set(values)];

function ownName(locale: string): string {
  const name = new Intl.DisplayNames(locale, { type: "language", languageDisplay: "standard" }).of(locale) ?? locale;
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export interface Locales {
  table: Record<string, Required<LocaleConfig>>;
  defaultLocale: string;
  languages: string[];
  markets: string[];
  activeAtFirst: string[];
}

export function configuredLocales({ locales = OUR_LOCALES, defaultLocale, markets: described = {} }: Config): Locales {
  const codes = Object.keys(locales);
  const wrong = codes.find((code) => !/^[a-z]{2}-[A-Z]{2}$/.test(code));
  if (wrong !== undefined) throw new ConfigError(`"${wrong}" is no locale. Write a language and a region, as fr-FR.`);
  const first = defaultLocale ?? codes[0];
  if (!first || !codes.includes(first))
    throw new ConfigError(`The default locale must be one of the locales: ${codes.join(", ")}.`);

  const entries = distinct([first, ...codes]).map((code) => {
    const { market = code.slice(3), label = ownName(code) } = { ...OUR_LOCALES[code], ...locales[code] };
    return [code, { market, label }] as const;
  });
  const used = entries.map(([, { market }]) => market);
  const unused = Object.keys(described).find((market) => !used.includes(market));
  if (unused) throw new ConfigError(`No locale has the market "${unused}".`);
  return {
    table: Object.fromEntries(entries),
    defaultLocale: first,
    languages: distinct(entries.map(([code]) => code.slice(0, 2))),
    markets: distinct([...OUR_MARKETS.filter((market) => used.includes(market)), ...used]),
    activeAtFirst: locales === OUR_LOCALES ? distinct([first, ...OURS_ACTIVE_AT_FIRST]) : codes,
  };
}

const union = (values: string[]) =>
  distinct(values)
    .map((value) => JSON.stringify(value))
    .join(" | ");

/** The types also have our own locales and markets, since the presets name those. */
export function localesFile({ table, defaultLocale, languages, markets }: Locales): string {
  const codes = [...Object.keys(table), ...Object.keys(OUR_LOCALES)];
  return [
    `export type Locale = ${union(codes)};`,
    `export type Language = ${union(codes.map((code) => code.slice(0, 2)))};`,
    `export type Market = ${union([...markets, ...OUR_MARKETS])};`,
    `export const TABLE: Partial<Record<Locale, { market: Market; label: string }>> = ${JSON.stringify(table)};`,
    `export const DEFAULT_LOCALE: Locale = ${JSON.stringify(defaultLocale)};`,
    `export const LANGUAGES: readonly [Language, ...Language[]] = ${JSON.stringify(languages)};`,
    `export const MARKETS: readonly [Market, ...Market[]] = ${JSON.stringify(markets)};`,
  ].join("\n");
}

export function marketsFile(
  { markets, activeAtFirst, defaultLocale }: Locales,
  { markets: described = {}, locales }: Config,
): string {
  const names = new Intl.DisplayNames(defaultLocale.slice(0, 2), { type: "region" });
  const entries = markets.map((id) => [id, { name: id.length === 2 ? names.of(id) : id, ...described[id] }]);
  return [
    `import type { MarketConfig } from "#domain/module/config.ts";`,
    `import type { Locale, Market } from "./locales.ts";`,
    `export const MARKET_CONFIGS: Partial<Record<Market, MarketConfig & { name: string }>> = ${JSON.stringify(Object.fromEntries(entries))};`,
    `export const ACTIVE_AT_FIRST: Locale[] = ${JSON.stringify(activeAtFirst)};`,
    `export const HAS_OUR_LOCALES: boolean = ${!locales && defaultLocale === "de-DE"};`,
  ].join("\n");
}
