import { unique } from "../collections.ts";
import { asRead } from "../folding.ts";

interface Phrase {
  phrase: string;
  /** Its longest part without a wildcard. A text that lacks this cannot match. */
  literal: string;
  pattern?: RegExp;
}

const START_LENGTH = 3;
const WORD_START = new RegExp(`(?<!\\p{L})\\p{L}{${START_LENGTH}}`, "gu");
const ANY_START = "";

function patternOf(phrase: string): RegExp {
  const source = phrase
    .replace(/[.+?^${}()|[\]\\]/g, "\\$&")
    .replace(/\*+/g, "\\p{L}*")
    .replace(/\s+/g, "\\s+");
  return new RegExp(`(?<!\\p{L})${source}(?!\\p{L})`, "iu");
}

/** Spells out a built-in list. Commas part its phrases, and `heil(t|en)` stands for "heilt" and "heilen". */
export function expandPhrases(list: string): string {
  const expand = (phrase: string): string[] => {
    const [group, choices = ""] = /\(([^()]*)\)/.exec(phrase) ?? [];
    return group ? choices.split("|").flatMap((choice) => expand(phrase.replace(group, choice))) : [phrase];
  };
  return list.split(/,\s+/).flatMap(expand).join("\n");
}

/**
 * Phrases to look for, one a line, where `*` stands for any letters. Compiling a pattern takes milliseconds, so the
 * phrases are filed by their first letters, and only those that a text's words could start are tried.
 */
export class PhraseList {
  readonly #byStart: Map<string, Phrase[]>;

  constructor(lines: string) {
    const phrases = unique(
      asRead(lines)
        .split("\n")
        .map((line) => line.trim()),
    )
      .filter((phrase) => /\p{L}/u.test(phrase))
      .map((phrase) => {
        const parts = phrase.toLowerCase().split(/[*\s]+/);
        return { phrase, literal: parts.reduce((longest, part) => (part.length > longest.length ? part : longest)) };
      });
    this.#byStart = Map.groupBy(
      phrases,
      ({ phrase }) => phrase.toLowerCase().slice(0, START_LENGTH).match(WORD_START)?.[0] ?? ANY_START,
    );
  }

  /** Where each phrase first stands in the text, in the text's order. Of two at one place, the longer counts. */
  find(text: string): { index: number; length: number }[] {
    const lowerCase = text.toLowerCase();
    return unique([ANY_START, ...(lowerCase.match(WORD_START) ?? [])])
      .flatMap((start) => this.#byStart.get(start) ?? [])
      .filter(({ literal }) => lowerCase.includes(literal))
      .flatMap((candidate) => {
        const match = (candidate.pattern ??= patternOf(candidate.phrase)).exec(text);
        return match ? [{ index: match.index, length: match[0].length }] : [];
      })
      .toSorted((one, other) => one.index - other.index || other.length - one.length)
      .filter(({ index }, at, all) => index !== all[at - 1]?.index);
  }
}
