import { asRead, fold, WORD } from "offizin";
import type { Hit, Term } from "./ranking.ts";

const BEFORE = 110;
const AFTER = 100;

const matches = (word: string, terms: readonly Term[]) =>
  terms.some((term) => word.startsWith(term.word) || term.synonyms.some(({ words }) => words[0] === word));

/** The first place in a text that has one of the terms, from the start of its sentence unless that is far off. */
export function passageIn(source: string, terms: readonly Term[]): Hit["passage"] {
  const text = asRead(source).replace(/\s+/g, " ").trim();
  const place = text.matchAll(WORD).find(([word]) => matches(fold(word), terms));
  if (!place) return undefined;
  const [start, end] = [place.index, place.index + place[0].length];
  const leadIn = text.slice(Math.max(0, start - BEFORE), start + 1);
  // A full stop after a number or a short word may be an abbreviation's.
  const ending = [...leadIn.matchAll(/(?:\p{L}{3}\.|[!?:]| ·) (?=[\p{Lu}\d„“"«])/gu)].at(-1);
  const cut = start > BEFORE ? leadIn.replace(/^\S*\s?/, "… ") : leadIn;
  const before = (ending ? leadIn.slice(ending.index + ending[0].length) : cut).slice(0, -1);
  const after = text.length - end > AFTER ? text.slice(end, end + AFTER).replace(/\s?\S*$/, " …") : text.slice(end);
  return [before, place[0], after];
}

/** The terms as a text spells them, for "did you mean". */
export function spelledAs(terms: readonly Term[], text: string): string {
  const words = asRead(text).match(WORD) ?? [];
  return terms.map(({ word }) => words.find((one) => fold(one) === word) ?? word).join(" ");
}
