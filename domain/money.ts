import { languageTag, type Locale } from "./locales.ts";

const formats = new Map<string, Intl.NumberFormat>();

/** Money is integer cents everywhere but here. */
export function formatMoney(cents: number, locale: Locale, currency: string): string {
  const key = locale + currency;
  const format = formats.get(key) ?? new Intl.NumberFormat(languageTag(locale), { style: "currency", currency });
  formats.set(key, format);
  return format.format(cents / 100);
}

/** The price of a litre or kilogram, which German shops must give from 10 ml or 10 g up (PAngV §4). */
export function unitPrice(cents: number, size: number, unit: string): { cents: number; per: "l" | "kg" } | undefined {
  if (size < 10 || (unit !== "ml" && unit !== "g")) return undefined;
  return { cents: Math.round((cents * 1000) / size), per: unit === "ml" ? "l" : "kg" };
}
