import { type Element, isTag } from "domhandler";

// The marks of a list's items: 3, c or iii. `type` is that of an `ol`.

const ROMAN = [
  ["c", 100],
  ["xc", 90],
  ["l", 50],
  ["xl", 40],
  ["x", 10],
  ["ix", 9],
  ["v", 5],
  ["iv", 4],
  ["i", 1],
] as const;

function roman(number: number): string {
  const [sign, value] = ROMAN.find(([, one]) => one <= number) ?? [];
  return sign ? sign + roman(number - value) : "";
}

const lettered = (number: number): string =>
  number < 1 ? "" : lettered(Math.floor((number - 1) / 26)) + String.fromCharCode(97 + ((number - 1) % 26));

const LONGEST_LIST = 399;

export function markOf(number: number, type = "1"): string {
  if (!/^[ai]$/i.test(type) || number < 1 || number > LONGEST_LIST) return String(number);
  const mark = /a/i.test(type) ? lettered(number) : roman(number);
  return /[AI]/.test(type) ? mark.toUpperCase() : mark;
}

/** What a mark counts. An "i" goes on with letters where the list has them, and else begins Roman numbers. */
export function readMark(mark: string, typeSoFar: string | undefined): { type: string; value: number } | undefined {
  if (/^\d+$/.test(mark)) return { type: "1", value: Number(mark) };
  const types = [typeSoFar ?? "1", ...(/^(i|\w\w+)$/i.test(mark) ? ["i", "I", "a", "A"] : ["a", "A", "i", "I"])];
  for (const type of types)
    for (let value = 1; value <= LONGEST_LIST; value++) if (markOf(value, type) === mark) return { type, value };
  return undefined;
}

/** The number that each item of a list shows. */
export function itemNumbers({ attribs, children }: Element): Map<Element, number> {
  const items = children.filter(isTag);
  const step = "reversed" in attribs ? -1 : 1;
  const stated = (digits = "") => (/^\d+$/.test(digits) ? Number(digits) : undefined);
  let number = (stated(attribs.start) ?? (step > 0 ? 1 : items.length)) - step;
  return new Map(
    items.map((item) => [item, (number = stated(item.attribs.value) ?? number + (item.name === "li" ? step : 0))]),
  );
}
