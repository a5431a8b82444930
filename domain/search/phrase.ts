import { getOrInsert } from "../collections.ts";
import { withoutInvisibles } from "../folding.ts";
import { LIMITS } from "../limits.ts";
import type { MessageId } from "../messages.ts";

// Finding a phrase as the wording check does: in any case, across markup and invisible signs, and from a word's start to a word's
// end. A `*` at the end of a word stands for any ending. Besides, ä is ae and ß is ss, as in an address or on a Swiss page.

/** A word, or any other single sign. */
const TOKEN = /[\p{L}\p{M}][\p{L}\p{M}\p{Default_Ignorable_Code_Point}]*|[^\s\p{Default_Ignorable_Code_Point}]/gu;

const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/** As the full-text index holds it, which takes nothing but letters and digits. */
function spelling(token: string): string {
  if (/^[a-z]+$/.test(token)) return token;
  const plain = withoutInvisibles(token).normalize("NFKC").toLowerCase();
  if (/^\p{L}/u.test(plain)) return plain.replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  return `0${(
    plain
      .replace(/[’‘`´]/, "'")
      .replace(/[‐‑–—]/, "-")
      .codePointAt(0) ?? 0
  ).toString(36)}`;
}

/** A text for the full-text index. */
export function tokensOf(text: string): string {
  const known = new Map<string, string>();
  return (text.match(TOKEN) ?? []).map((token) => getOrInsert(known, token, () => spelling(token))).join(" ");
}

/** Positions in a text, the end excluded. */
export interface Span {
  start: number;
  end: number;
}

export class Phrase {
  readonly #tokens: { word: string; isPrefix: boolean }[];

  /** In a `literal` phrase a `*` is itself. */
  constructor(typed: string, literal?: "literal") {
    this.#tokens = [...typed.matchAll(TOKEN)].flatMap(({ 0: token, index }) =>
      token === "*" && !literal
        ? []
        : { word: spelling(token), isPrefix: !literal && typed[index + token.length] === "*" },
    );
  }

  /** What is wrong with a phrase that somebody has typed. */
  static problemOf(typed: string): MessageId | undefined {
    if (!/[\p{L}\p{N}]/u.test(typed)) return "problems.required";
    if (typed.length > LIMITS.searchLength) return "errors.phraseTooLong";
    return /(?<!\p{L}{2})\*|\*\p{L}/u.test(typed) ? "errors.starEndsWord" : undefined;
  }

  /** For FTS5's `match`. */
  get query(): string {
    return this.#tokens.map(({ word, isPrefix }) => `"${word}"${isPrefix ? "*" : ""}`).join(" + ");
  }

  /** Its longest run of letters that every spelling of it has, for a rough first pass in SQL. */
  get plainLetters(): string {
    const runs = this.#tokens.flatMap(({ word }) => (word.startsWith("0") ? [] : word.split(/[aou]e|s{2,}|[^a-z]/)));
    return runs.reduce((longest, run) => (run.length > longest.length ? run : longest), "").slice(0, 40);
  }

  /** Each place where it stands in a plain text. */
  spansIn(text: string): Span[] {
    const tokens = Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({
      word: spelling(token),
      start: index,
      end: index + token.length,
    }));
    const spans: Span[] = [];
    for (const [at, { start }] of tokens.entries()) {
      const fits = this.#tokens.every(({ word, isPrefix }, offset) =>
        isPrefix ? tokens[at + offset]?.word.startsWith(word) : tokens[at + offset]?.word === word,
      );
      const end = fits && tokens[at + this.#tokens.length - 1]?.end;
      if (end && this.#tokens.length > 0 && start >= (spans.at(-1)?.end ?? 0)) spans.push({ start, end });
    }
    return spans;
  }
}
