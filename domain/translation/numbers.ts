import { getOrInsert } from "../collections.ts";
import { found } from "../errors.ts";
import { asRead } from "../folding.ts";
import { type Language, type Locale, languageOf } from "../locales.ts";
import { numberWords } from "./number-words.ts";
import { COUNTED, MEASURES } from "./units.ts";

const UNITS = Object.entries({ ...MEASURES, ...COUNTED }).map(([name, spellings]) => ({
  name,
  spellings,
  pattern: new RegExp(`^(?:${spellings})$`, "iu"),
}));
const UNIT = String.raw`(${UNITS.map(({ spellings }) => spellings).join("|")})(?!\p{L})`;
const NUMBER = String.raw`(\d+(?:[.,]\d+|['’\u00A0\u202F]\d{3}(?!\d))*|[¼½¾])`;
/** Elsewhere than before a temperature, a dash begins a list's line or ends a range. */
const MINUS = String.raw`(?:(?<![\d°] ?|°[CF] ?|\p{L})([-−–])(?=[\d.,]+ ?°))?`;
const UNITS_AFTER = String.raw`(?:[\s-]*${UNIT}(?: ?/ ?${UNIT})?)`;

const patterns = new Map<Language, RegExp>();

/** A word is a number where it ends, or runs on into a unit as in "dreimal". */
const quantityPattern = (language: Language) =>
  getOrInsert(patterns, language, () => {
    const word = String.raw`(?<!\p{L})(${numberWords(language).pattern})(?=mal|\P{L}|$)`;
    return new RegExp(String.raw`(?:${MINUS}${NUMBER}|${word})(?:${UNITS_AFTER}|(?<!\p{L})|(?!\p{L}))`, "giu");
  });

const FRACTIONS: Record<string, string> = { "¼": "0.25", "½": "0.5", "¾": "0.75" };

/** 1.000 is a thousand in German, and one in English. */
function valueOf(number: string, locale: Locale): string {
  const thousands =
    languageOf(locale) === "en" ? /(?<=^[1-9][\d,]*),(?=\d{3}(?!\d))/g : /(?<=^[1-9][\d.]*)\.(?=\d{3}(?!\d))/g;
  const digits =
    FRACTIONS[number] ??
    number
      .replace(/[^\d.,]/g, "")
      .replace(thousands, "")
      .replaceAll(",", ".");
  return Number.isNaN(Number(digits)) ? digits : String(Number(digits));
}

interface Quantity {
  written: string;
  value: string;
  unit: string;
  /** As in mg/ml. */
  per: string;
  /** It is a word that may be no number, so the other side need not have it. */
  isDoubtful: boolean;
  /** Its unit, or that of the quantity before if it ends a clause: "adults 20 drops, children 10." */
  counts: string;
}

const unitOf = (written = "") => UNITS.find(({ pattern }) => pattern.test(written))?.name ?? "";

function quantitiesIn(text: string, locale: Locale): Quantity[] {
  const language = languageOf(locale);
  const quantities: Quantity[] = [];
  for (const { 0: written, 1: minus, 2: digits = "", 3: words, 4: unit, 5: per, index, input } of asRead(text).matchAll(
    quantityPattern(language),
  )) {
    const word = words ? numberWords(language).read(words) : undefined;
    const known = word?.meansTimes ? "times" : unitOf(unit);
    const endsClause = /^\s*(?:[.,;)]|$)/.test(input.slice(index + written.length, index + written.length + 3));
    quantities.push({
      written,
      value: word?.value ?? (minus ? "-" : "") + valueOf(digits, locale),
      unit: known,
      per: unitOf(per),
      isDoubtful: Boolean(word?.isDoubtful && (word.value === "1" || !known)),
      counts: known || (endsClause ? (quantities.at(-1)?.counts ?? "") : ""),
    });
  }
  return quantities;
}

const DOSE_FORMS = new Set(["drop", "spray", "globule", "tablet", "capsule", "teaspoon", "tablespoon"]);

const mayBeLeftOut = (unit: string) => Object.hasOwn(COUNTED, unit);
const unitsAgree = (one: string, other: string) =>
  one === other || (!one && mayBeLeftOut(other)) || (!other && mayBeLeftOut(one));

const agree = (one: Quantity, other: Quantity) =>
  one.value === other.value && unitsAgree(one.unit, other.unit) && (one.per === other.per || !one.per || !other.per);

/** Finds each source quantity's partner in the translation. Those that are most alike find each other first. */
function partners(source: Quantity[], translation: Quantity[]): Map<Quantity, Quantity> {
  const pairs = new Map<Quantity, Quantity>();
  const free = Map.groupBy(translation, ({ value }) => value);
  const tests: (typeof agree)[] = [
    (one, other) => !one.isDoubtful && !other.isDoubtful && one.unit === other.unit,
    (one, other) => !one.isDoubtful && !other.isDoubtful,
    (one, other) => one.unit !== "" && one.unit === other.unit,
    (one, other) => !one.isDoubtful || !other.isDoubtful,
  ];
  for (const isAlike of tests)
    for (const one of source.filter((quantity) => !pairs.has(quantity))) {
      const candidates = free.get(one.value) ?? [];
      const index = candidates.findIndex((other) => isAlike(one, other) && agree(one, other));
      if (index >= 0) pairs.set(one, found(candidates.splice(index, 1)[0]));
    }
  return pairs;
}

type Difference = [source: Quantity[], translation: Quantity[]];

/** What has no partner. A doubtful word counts only with a unit, and against another quantity of its kind. */
function unmatched(
  source: Quantity[],
  translation: Quantity[],
  pairs: Map<Quantity, Quantity>,
): Difference | undefined {
  const paired = new Set([...pairs].flat());
  const [ours = [], theirs = []] = [source, translation].map((side) => side.filter((one) => !paired.has(one)));
  const contradicts = (one: Quantity, other: Quantity) =>
    other.isDoubtful
      ? DOSE_FORMS.has(one.unit) && DOSE_FORMS.has(other.unit)
      : one.unit !== "" && one.unit === other.unit;
  const certain = (side: Quantity[], others: Quantity[]) =>
    side.filter((one) => !one.isDoubtful || others.some((other) => contradicts(one, other)));
  const difference: Difference = [certain(ours, theirs), certain(theirs, ours)];
  return difference.flat().length > 0 ? difference : undefined;
}

/** Amounts of one kind that have changed places, as a child's and an adult's dose might. One side's unit is enough. */
function swapped(source: Quantity[], translation: Quantity[], pairs: Map<Quantity, Quantity>): Difference | undefined {
  const valuesOf = (all: Quantity[]) => all.map(({ value }) => value).join();
  const paired = source.filter((one) => pairs.has(one));
  for (const ours of Map.groupBy(paired, (one) => one.counts || pairs.get(one)?.counts).values()) {
    const theirPartners = new Set(ours.map((one) => pairs.get(one)));
    const theirs = translation.filter((other) => theirPartners.has(other));
    if (valuesOf(ours) !== valuesOf(theirs)) return [ours, theirs];
  }
  return undefined;
}

/** The numbers, with their units, in which a source and its translation differ. Nothing, if they agree. */
export function differingNumbers(
  source: string,
  from: Locale,
  translation: string,
  to: Locale,
): { source: string; translation: string } | undefined {
  const both = [quantitiesIn(source, from), quantitiesIn(translation, to)] as const;
  const pairs = partners(...both);
  const differing = unmatched(...both, pairs) ?? swapped(...both, pairs);
  const listed = (all: Quantity[]) => all.map(({ written }) => written).join("; ") || "–";
  return differing && { source: listed(differing[0]), translation: listed(differing[1]) };
}
