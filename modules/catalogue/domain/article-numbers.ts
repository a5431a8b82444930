import { asRead, type Market, MARKET_CONFIGS } from "offizin";

interface Scheme {
  name: string;
  length: number;
  checkDigit?: (digits: number[]) => number;
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const weightedMod11 = (firstWeight: number) => (digits: number[]) =>
  sum(digits.map((digit, index) => digit * (firstWeight + index))) % 11;

function luhnSum(digits: number[]): number {
  const weighted = digits.map((digit, index) => digit * (1 + (index % 2)));
  return sum(weighted.map((product) => Math.floor(product / 10) + (product % 10))) % 10;
}

const PRESETS: Partial<Record<Market, Scheme>> = {
  DE: { name: "PZN", length: 8, checkDigit: weightedMod11(1) },
  AT: { name: "PZN", length: 7, checkDigit: weightedMod11(2) },
  IT: { name: "AIC", length: 9, checkDigit: luhnSum },
  CH: { name: "Pharmacode", length: 7 },
};

/** What the market calls its article number, if it has one. */
const schemeOf = (market: Market): Scheme | undefined => MARKET_CONFIGS[market]?.articleNumbers ?? PRESETS[market];

export function articleNumberName(market: Market): string | undefined {
  return schemeOf(market)?.name;
}

/** Puts back the leading zeros that spreadsheets drop, and takes out what people type around the digits. */
export function padArticleNumber(market: Market, typed: string): string {
  const scheme = schemeOf(market);
  const digits = asRead(typed).replace(/^(PZN|AIC)|[\s-]/gi, "");
  return scheme?.checkDigit && /^\d+$/.test(digits) ? digits.padStart(scheme.length, "0") : digits;
}

export function isValidArticleNumber(market: Market, number: string): boolean {
  const scheme = schemeOf(market);
  if (!scheme) return /^\w{1,20}$/.test(number);
  if (!/^\d+$/.test(number) || Number(number) === 0) return false;
  if (!scheme.checkDigit) return number.length <= scheme.length;
  const digits = Array.from(number, Number);
  return digits.length === scheme.length && scheme.checkDigit(digits.slice(0, -1)) === digits.at(-1);
}

/** A 13-digit barcode holds the national number between a prefix and its own check digit: all of Germany's, and Austria's first six digits. */
const IN_BARCODE: Partial<Record<Market, RegExp>> = { DE: /^0?4150(\d{8})\d$/, AT: /^0?908888(\d{6})\d$/ };

/** The article number that a shop's barcode is or holds, if it is a valid one. */
export function articleNumberOfBarcode(market: Market, barcode: string): string | undefined {
  const [, held] = IN_BARCODE[market]?.exec(barcode) ?? [];
  const { length = 0, checkDigit } = schemeOf(market) ?? {};
  const whole = held && held.length < length ? `${held}${checkDigit?.(Array.from(held, Number))}` : held;
  const number = whole ?? padArticleNumber(market, barcode);
  return isValidArticleNumber(market, number) ? number : undefined;
}

/** GS1's check digit: from the right, the digits count once and three times in turn. */
export function isValidGtin(gtin: string): boolean {
  const weighted = Array.from(gtin, Number)
    .toReversed()
    .map((digit, index) => digit * (index % 2 ? 3 : 1));
  return /^(\d{8}|\d{12,14})$/.test(gtin) && Number(gtin) > 0 && sum(weighted) % 10 === 0;
}
