import { distance } from "fastest-levenshtein";
import { fold, LONG_WORD, swapsOf, wordsIn } from "offizin";

/** The words that a market's products, plants and pages have. */
export interface Vocabulary {
  /** Of titles, plants, forms and indications. */
  names: ReadonlySet<string>;
  all: ReadonlySet<string>;
  /** Each plant's names, as `searchable` gives them. */
  plants: string[];
}

const SHORTEST_PART = 4;

/** People seldom mistype a first letter, and "cough" is no "rough". */
function within(mistakes: number, word: string, known: ReadonlySet<string>): string | undefined {
  const mayBe = (other: string) =>
    Math.abs(other.length - word.length) <= mistakes &&
    (other[0] === word[0] || (mistakes === 1 && word.length >= LONG_WORD));
  return known.values().find((other) => mayBe(other) && distance(word, other) <= mistakes);
}

/** Two swapped letters are one mistake, and the likeliest. */
const oneMistakeFrom = (word: string, known: ReadonlySet<string>) =>
  swapsOf(word).find((swapped) => known.has(swapped)) ?? within(1, word, known);

/** Forms and inflections, in German and Swedish. Any other ending may change the meaning: Herzinfarkt is no Herz. */
const HARMLESS_ENDINGS = new Set(
  wordsIn(`mittel arznei medizin saft sirup tee tropfen spray salbe creme gel öl balsam tablette tabletten kapseln globuli bonbon bonbons
    pastillen tinktur extrakt essenz lösung bad pflanze strauch baum en er es
    medel medicin sirap te droppar salva kräm olja tabletter ar or`),
);

/** Whoever asks for a plant's flowers or root wants the plant. */
const PLANT_PARTS = new Set(wordsIn("blüte blüten blatt blätter kraut wurzel rinde beeren samen blommor blad rot"));

/** Arnikasalbe is Arnika and Salbe, and Hustensaft at least Husten. */
function partsOf(word: string, names: ReadonlySet<string>): string[] | undefined {
  for (let length = word.length - 2; length >= SHORTEST_PART; length--) {
    const [start, rest] = [word.slice(0, length), word.slice(length)];
    const ends = names.has(start) ? [rest, rest.replace(/^(e?n|e?s)/, "")] : [];
    const named = ends.find((end) => end.length > 1 && names.has(end) && !PLANT_PARTS.has(end));
    if (named) return [start, named];
    if (ends.some((end) => HARMLESS_ENDINGS.has(end) || PLANT_PARTS.has(end))) return [start];
  }
  return undefined;
}

/** The same words, with two of them joined to a name that was typed apart: Johannes Kraut. */
export function asCompound(words: string[], { names }: Vocabulary): string[] | undefined {
  for (let at = 0; at < words.length - 1; at++) {
    const joined = fold(words.slice(at, at + 2).join(""));
    const mayBeMistyped =
      joined.length > LONG_WORD &&
      joined.length <= 30 &&
      !/\d/.test(joined) &&
      words.slice(at, at + 2).every(({ length }) => length > 2);
    const name = names.has(joined) ? joined : mayBeMistyped && oneMistakeFrom(joined, names);
    if (name) return words.toSpliced(at, 2, name);
  }
  return undefined;
}

/** What someone may have meant by a word that the site does not have. A short one can only stand for a name. */
export function corrected(word: string, { names, all }: Vocabulary, hasCompounds: boolean): string[] | undefined {
  // A wrong digit is another article, not a typo.
  if (word.length < SHORTEST_PART || word.length > 30 || /\d/.test(word)) return undefined;
  const name = oneMistakeFrom(word, names);
  if (name) return [name];
  const parts = hasCompounds ? partsOf(word, names) : undefined;
  const near = word.length >= LONG_WORD ? oneMistakeFrom(word, all) : undefined;
  const guess = near ?? (word.length > LONG_WORD ? within(2, word, names) : undefined);
  return parts ?? (guess ? [guess] : undefined);
}
