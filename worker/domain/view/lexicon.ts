import { translate } from "../locales.ts";
import type { Lens } from "./snapshot.ts";
import { worded, type Worded } from "./wording.ts";

export interface LexiconEntry {
  family: string;
  parts: string;
  /** The months of flowering, from 1. */
  months: number[];
  summary: Worded;
  botany: Worded;
  signature: Worded;
}

function monthsBetween(from: number, to: number): number[] {
  if (!from) return [];
  const length = (((to || from) - from + 12) % 12) + 1;
  return Array.from({ length }, (_, index) => ((from - 1 + index) % 12) + 1);
}

/** The long texts of the ingredients, which only the lexicon needs. */
export function viewLexicon({ content, locale }: Lens): Record<string, LexiconEntry> {
  const entries = content.all("ingredient").map(({ id, data }): [string, LexiconEntry] => [
    id,
    {
      family: translate(data.family, locale),
      parts: translate(data.parts, locale),
      months: monthsBetween(data.flowersFrom, data.flowersTo),
      summary: worded(data.summary, locale),
      botany: worded(data.botany, locale),
      signature: worded(data.signature, locale),
    },
  ]);
  return Object.fromEntries(entries);
}
