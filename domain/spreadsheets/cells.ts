import { withoutInvisibles } from "../folding.ts";
import { type Message, msg } from "../messages.ts";

/** A typed value, or why it cannot be read. */
export type Parsed<Value> = { value: Value; remark?: Message | undefined } | { problem: Message };

const EXPONENT = /^\d(?:[.,](\d+))?E[+-]\d+$/i;

/** A long number that a spreadsheet has cut to its first digits, as in `4,1E+13`. */
export const isCutNumber = (cell: string): boolean => EXPONENT.test(cell);

/** Whether a cell is what a spreadsheet makes of a stored text that it takes for a number: cut short, without its zeros, or with more. */
export function isRespelling(cell: string, stored: string): boolean {
  const [now, then] = [cell, stored].map((text) => text.replace(/^\+|\s/g, "").replace(",", ".")) as [string, string];
  if (!/^\d+(\.\d+)?%?$/.test(then) || now.endsWith("%") !== then.endsWith("%")) return false;
  if (isCutNumber(cell))
    return Number(Number.parseFloat(then).toPrecision((EXPONENT.exec(cell)?.[1]?.length ?? 0) + 1)) === Number(now);
  const withoutZeros = (text: string) =>
    text
      .replace("%", "")
      .replace(/^0+(?=\d)/, "")
      .replace(/(\.\d*?)0+$/, "$1")
      .replace(/\.$/, "");
  // Zeros or a plus sign that are put in front are somebody's correction.
  return withoutZeros(now) === withoutZeros(then) && !/^(0\d|\+)/.test(cell);
}

/** Takes `12,- €`, `Fr. 12.50`, `2.5E+00`, `1234.5`, `1234,5`, `1.234,50` and `1,234.50`. It does not guess at `1.234`. */
export function readNumber(cell: string): Parsed<number> {
  const bare = withoutInvisibles(cell)
    .replace(/[\s'’€$£]|EURO?|CHF|SEK|S?Fr\.?|kr\.?/gi, "")
    .replace(/[.,][-–—]+$/, "");
  if (EXPONENT.test(bare)) return { value: Number(bare.replace(",", ".")) };
  if (/^[1-9]\d{0,2}[.,]\d{3}$/.test(bare)) {
    const [whole, rest] = bare.split(/[.,]/);
    return {
      problem: msg("errors.ambiguousNumber", { cell, whole, rest }),
    };
  }
  const plain =
    /^\d{1,3}(\.\d{3})+(,\d+)?$/.test(bare) && !bare.startsWith("0.")
      ? bare.replaceAll(".", "").replace(",", ".")
      : /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(bare)
        ? bare.replaceAll(",", "")
        : bare.replace(",", ".");
  return /^\d*\.?\d+$/.test(plain) ? { value: Number(plain) } : { problem: msg("errors.notANumber", { cell }) };
}

export function readCents(cell: string): Parsed<number | null> {
  if (cell.trim() === "") return { value: null };
  const parsed = readNumber(cell);
  if ("problem" in parsed) return parsed;
  const cents = Math.round(parsed.value * 100);
  if (parsed.value === 0) return { value: 0, remark: "errors.priceIsZero" };
  return Math.abs(cents - parsed.value * 100) < 1e-6 ? { value: cents } : { problem: "errors.atMostTwoDecimals" };
}

/** Takes `2026-12-24` and `24.12.2026` and `24/12/2026`, with or without a time of day. It does not guess at `01/02/2026`. */
export function readDay(cell: string): Parsed<string> {
  const day = cell
    .replace(/^(\d{4})\/(\d\d)\/(\d\d)/, "$1-$2-$3")
    .replace(/[ T]\d\d?:\d\d\S*$/, "")
    .replace(/^(\d\d?)[/-](\d\d?)[/-](\d{4})$/, (whole, first: string, second: string, year: string) => {
      if (Number(first) > 12 || Number(first) === Number(second)) return `${first}.${second}.${year}`;
      return Number(second) > 12 ? `${second}.${first}.${year}` : whole;
    })
    .replace(
      /^(\d\d?)\.\s?(\d\d?)\.\s?(\d{4})$/,
      (_, d: string, m: string, y: string) => `${y}-${m.padStart(2, "0")}-${d.padStart(2, "0")}`,
    );
  const isDay = /^\d{4}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);
  return isDay
    ? { value: day }
    : {
        problem: msg("errors.ambiguousDate", { cell }),
      };
}

/** Digits with a point as a German cell. A fourth decimal tells 1,125 from one thousand one hundred and twenty-five. */
export const decimalText = (digits: string): string => digits.replace(/\.\d{3}$/, "$&0").replace(".", ",");

export function readFlag(cell: string): Parsed<boolean> {
  if (/^(true|wahr|vero|vrai|sant|yes|ja|s[iì]|oui|x|1)$/i.test(cell)) return { value: true };
  if (/^(false|falsch|falso|faux|falskt|no|nein|non|nej|0)$/i.test(cell)) return { value: false };
  return { problem: msg("errors.unknownLabel", { cell, values: "true, false" }) };
}
