import { type Message, msg } from "../messages.ts";

/** A typed value, or why it cannot be read. */
export type Parsed<Value> = { value: Value } | { problem: Message };

/** Takes `1234.5`, `1234,5`, `1.234,50` and `1,234.50`. It does not guess at `1.234`. */
export function readNumber(cell: string): Parsed<number> {
  const bare = cell.replace(/[\s'’€$£]|EUR|CHF/g, "");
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
  return Math.abs(cents - parsed.value * 100) < 1e-6 ? { value: cents } : { problem: "errors.atMostTwoDecimals" };
}

/** Takes `2026-12-24` and `24.12.2026`, with or without a time of day. It does not guess at `01/02/2026`. */
export function readDay(cell: string): Parsed<string> {
  const day = cell
    .replace(/^(\d{4})\/(\d\d)\/(\d\d)/, "$1-$2-$3")
    .replace(/[ T]\d\d?:\d\d\S*$/, "")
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
