import { Phrase } from "offizin";

const CONTEXT = 60;

export interface Excerpt {
  before: string;
  found: string;
  after: string;
}

/** Each place where a text has a phrase, with the words around it. */
export const excerptsOf = (text: string, phrase: Phrase): Excerpt[] =>
  phrase.spansIn(text).map(({ start, end }) => ({
    before: (start > CONTEXT ? "… " : "") + text.slice(Math.max(0, start - CONTEXT), start).replace(/\s+/g, " "),
    found: text.slice(start, end),
    after: text.slice(end, end + CONTEXT).replace(/\s+/g, " ") + (end + CONTEXT < text.length ? " …" : ""),
  }));
