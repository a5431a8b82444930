import { translate } from "../locales.ts";
import type { ViewInput } from "./snapshot.ts";
import { localisedText, type LocalisedText } from "./text.ts";

interface LexiconEntry {
  family: string;
  parts: string;
  /** The months of flowering, from 1. */
  months: number[];
  summary: LocalisedText;
  botany: LocalisedText;
  signature: LocalisedText;
}

export type Lexicon = Record<string, LexiconEntry>;

function monthsBetween(from: number, to: number): number[] {
  if (!from) return [];
  const length = (((to || from) - from + 12) % 12) + 1;
  return Array.from({ length }, (_, index) => ((from - 1 + index) % 12) + 1);
}

/** The long texts of the ingredients, which only the lexicon needs. */
export function viewLexicon({ content, locale }: ViewInput): Lexicon {
  const entries = content.all("ingredient").map(({ id, data }): [string, LexiconEntry] => [
    id,
    {
      family: translate(data.family, locale),
      parts: translate(data.parts, locale),
      months: monthsBetween(data.flowersFrom, data.flowersTo),
      summary: localisedText(data.summary, locale),
      botany: localisedText(data.botany, locale),
      signature: localisedText(data.signature, locale),
    },
  ]);
  return Object.fromEntries(entries);
}
