import {
  languageTag,
  type Locale,
  localisedText,
  type LocalisedText,
  richText,
  type SeoView,
  translate,
  unique,
  type ViewInput,
  viewSeo,
} from "offizin";
import type { IngredientCard } from "#modules/catalogue/exports.ts";

interface LexiconEntry {
  family: string;
  parts: string;
  /** The months of flowering, from 1. */
  months: number[];
  summary: LocalisedText;
  botany: LocalisedText;
  signature: LocalisedText;
  seo: Partial<SeoView>;
}

export type Lexicon = Record<string, LexiconEntry>;

function monthsBetween(from: number, to: number): number[] {
  if (!from) return [];
  const length = (((to || from) - from + 12) % 12) + 1;
  return Array.from({ length }, (_, index) => ((from - 1 + index) % 12) + 1);
}

/** The long texts of the ingredients, which only the lexicon needs. */
export function viewLexicon(input: ViewInput): Lexicon {
  const { content, locale } = input;
  const entries = content.all("ingredient").map(({ id, data }): [string, LexiconEntry] => [
    id,
    {
      family: translate(data.family, locale),
      parts: translate(data.parts, locale),
      months: monthsBetween(data.flowersFrom, data.flowersTo),
      summary: localisedText(data.summary, locale),
      botany: richText(input, data.botany),
      signature: richText(input, data.signature),
      seo: viewSeo(input, data.seo),
    },
  ]);
  return Object.fromEntries(entries);
}

/** All that an ingredient's own page shows of it. */
export function specimenOf(card: IngredientCard, entry: LexiconEntry, locale: Locale) {
  const month = new Intl.DateTimeFormat(languageTag(locale), { month: "long", timeZone: "UTC" });
  const names = Array.from({ length: 12 }, (_, index) => month.format(Date.UTC(2000, index)));
  const ends = unique([entry.months[0], entry.months.at(-1)]);
  return {
    ...card,
    ...entry,
    initials: names.map((name) => name.charAt(0).toUpperCase()),
    season: ends.flatMap((number) => names[(number ?? 0) - 1] ?? []).join(" – "),
  };
}

export type SpecimenView = ReturnType<typeof specimenOf>;

export function specimenSeo({ name, latinName, summary, image, seo }: IngredientCard & LexiconEntry): SeoView {
  return { title: latinName ? `${name} (${latinName})` : name, description: summary.text, image: image?.src, ...seo };
}
