import { unique } from "../collections.ts";
import { asRead, fold } from "../folding.ts";

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** CO₂ is typed CO2. A raised digit is a number of its own. */
const withPlainDigits = (text: string) =>
  text.replace(/[₀-₉]+|([⁰¹²³⁴-⁹]+)/g, (digits, raised) => (raised ? " " : "") + digits.normalize("NFKC"));

/**
 * The different words of a text, in the spelling that search compares. Queries, the index and the bundles all go
 * through this, so another normalisation is a change here and a new `DERIVED_FORMAT`.
 */
export function wordsIn(text: string): string[] {
  // A long text repeats most of its words, and folding is the slow part.
  const folded = fold(unique(withPlainDigits(asRead(text)).match(WORD) ?? []).join(" "));
  return unique(folded.split(" ")).filter(Boolean);
}

const SHORT_WORD_AND_NUMBER = /(?<![\p{L}\d])(?=(\p{L}{1,2}\.?\s\d+|\d+\s\p{L}{1,3})(?![\p{L}\d]))/gu;

/** Under these a text is found: its words, and potencies and amounts in both spellings, as D 30 and D30, or 50 ml and 50ml. */
export function wordsToFind(text: string): string[] {
  const words = wordsIn(text);
  const joined = Array.from(text.matchAll(SHORT_WORD_AND_NUMBER), ([, pair = ""]) => fold(pair.replace(/[.\s]/g, "")));
  const parted = words.flatMap(
    (word) => /^(\p{L}{1,3})(\d+)$|^(\d+)(\p{L}{1,3})$/u.exec(word)?.slice(1).filter(Boolean) ?? [],
  );
  return unique([...words, ...joined, ...parted]);
}

/** A word back to front, behind a mark. The full-text index finds starts alone, and finds the end of a compound as the start of this. */
export const backwards = (word: string): string => `0${Array.from(word).toReversed().join("")}`;
