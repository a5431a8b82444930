import { asRead, fold, WORD } from "offizin";
import type { Hit, Term } from "./ranking.ts";

const BEFORE = 60;
const AFTER = 100;

const matches = (word: string, terms: readonly Term[]) =>
  terms.some((term) => word.startsWith(term.word) || term.synonyms.some(({ words }) => words[0] === word));

/** The first place in a text that has one of the terms, cut at whole words. */
export function passageIn(source: string, terms: readonly Term[]): Hit["passage"] {
  const text = asRead(source).replace(/\s+/g, " ").trim();
  const place = text.matchAll(WORD).find(([word]) => matches(fold(word), terms));
  if (!place) return undefined;
  const [start, end] = [place.index, place.index + place[0].length];
  const before = start > BEFORE ? text.slice(start - BEFORE, start).replace(/^\S*\s?/, "… ") : text.slice(0, start);
  const after = text.length - end > AFTER ? text.slice(end, end + AFTER).replace(/\s?\S*$/, " …") : text.slice(end);
  return [before, place[0], after];
}

/** The terms as a text spells them, for "did you mean". */
export function spelledAs(terms: readonly Term[], text: string): string {
  const words = asRead(text).match(WORD) ?? [];
  return terms.map(({ word }) => words.find((one) => fold(one) === word) ?? word).join(" ");
}
