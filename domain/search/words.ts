import { distance } from "fastest-levenshtein";
import { unique } from "../collections.ts";
import { asRead, fold } from "../folding.ts";

const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/**
 * The different words of a text, in the spelling that search compares. Queries, the index and the bundles all go
 * through this, so another normalisation is a change here and a new `DERIVED_FORMAT`.
 */
export function wordsIn(text: string): string[] {
  // A long text repeats most of its words, and folding is the slow part.
  const folded = fold(unique(asRead(text).match(WORD) ?? []).join(" "));
  return unique(folded.split(" ")).filter(Boolean);
}

const LETTERS = Array.from("abcdefghijklmnopqrstuvwxyz");

/** A wrong digit is another article, not a typo, and a short word has too many neighbours. */
const isCorrectable = (word: string) => word.length >= 4 && word.length <= 30 && !/^\d+$/.test(word);

/** All that is one mistake away from a word: a letter too many, too few or wrong, or two of them swapped. */
export function oneMistakeFrom(word: string): string[] {
  if (!isCorrectable(word)) return [];
  const variants = Array.from({ length: word.length + 1 }, (_, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at)];
    return [
      before + after.slice(1),
      before + after.charAt(1) + after.charAt(0) + after.slice(2),
      ...LETTERS.flatMap((letter) => [before + letter + after, before + letter + after.slice(1)]),
    ];
  });
  return unique(variants.flat());
}

/** The known words that someone may have meant. A long word may hold two mistakes. */
export function corrections(word: string, known: ReadonlySet<string>): string[] {
  const near = oneMistakeFrom(word).filter((variant) => known.has(variant));
  if (word.length < 7 || !isCorrectable(word)) return near;
  const further = known
    .values()
    .filter((other) => Math.abs(other.length - word.length) <= 2 && distance(word, other) <= 2);
  return unique([...near, ...further]);
}
