import type { Picture } from "../pictures.ts";
import { wordsIn } from "./words.ts";

export interface Hit {
  kind: "safetyNotice" | "product" | "ingredient" | "article" | "page" | "professional";
  /** After the locale. */
  path: string;
  title: string;
  summary: string;
  image: Picture | null;
  notices: string[];
  hasSafetyNotice?: true | undefined;
}

/** The words of something that can be found, each with a space on either side. */
export interface Searchable {
  title: string;
  keywords: string;
  text: string;
}

export const searchable = (text: string): string => ` ${wordsIn(text).join(" ")} `;

/** One word of a query. It matches a word that starts with it, or else one of its corrections. */
export interface Term {
  word: string;
  corrections: string[];
}

const WEIGHTS = [
  ["title", 12],
  ["keywords", 3],
  ["text", 1],
] as const;

function closeness(words: string, term: Term): number {
  if (words.includes(` ${term.word} `)) return 1;
  if (term.word.length > 1 && words.includes(` ${term.word}`)) return 0.5;
  return term.corrections.some((corrected) => words.includes(` ${corrected} `)) ? 0.4 : 0;
}

const scoreOfTerm = (entry: Searchable, term: Term) =>
  WEIGHTS.reduce((sum, [field, weight]) => sum + weight * closeness(entry[field], term), 0);

/** 0 unless every term matches. Of two titles that match, the shorter is the nearer. */
export function scoreOf(entry: Searchable, terms: readonly Term[]): number {
  let score = 0;
  for (const term of terms) {
    const ofTerm = scoreOfTerm(entry, term);
    if (ofTerm === 0) return 0;
    score += ofTerm;
  }
  return terms.some((term) => closeness(entry.title, term) > 0) ? score + 1 / entry.title.length : score;
}
