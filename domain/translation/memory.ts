import { keysOf } from "../collections.ts";
import { shardOf } from "../content/shards.ts";
import { asRead } from "../folding.ts";
import { languageOf, type Locale } from "../locales.ts";
import { isAddress, isTranslatedAsItem, translatedFields, type Values } from "./fields.ts";
import { segmented, wordsOfPieces } from "./segments.ts";
import { sourceFor } from "./source.ts";

// What has been translated is the memory. Nothing is stored for it but an index from a sentence to the items that have it.

export type Pair = [source: string, translation: string];

/** Of one item. A long article's later sentences seldom recur. */
const MOST_INDEXED = 200;

const paragraphsOf = (text: string, isHtml: boolean) =>
  segmented(text, isHtml).segments.map(({ pieces }) => asRead(wordsOfPieces(pieces)).replace(/\s+/g, " ").trim());

/** A full stop after one letter or a number is no end, as in "z. B." or "3. Mai". */
const sentencesOf = (paragraph: string) => paragraph.split(/(?<=[!?]|[\p{L})“”»]{2}\.) (?=[\p{Lu}\d„“«])/u);

/** All that might have been translated by itself: each paragraph, and its sentences. */
export function partsOf(text: string, isHtml: boolean): string[] {
  return [...new Set(paragraphsOf(text, isHtml).flatMap((paragraph) => [paragraph, ...sentencesOf(paragraph)]))];
}

/** Sentences are paired where a paragraph has as many on both sides, and else whole paragraphs. */
export function pairsOf(source: string, translation: string, isHtml: boolean): Pair[] {
  const zipped = (one: string[], other: string[]) =>
    one.length === other.length ? one.map((text, index): Pair => [text, other[index] ?? ""]) : undefined;
  const paragraphs = zipped(paragraphsOf(source, isHtml), paragraphsOf(translation, isHtml)) ?? [];
  return paragraphs.flatMap((pair) => zipped(sentencesOf(pair[0]), sentencesOf(pair[1])) ?? [pair]);
}

/** An item's current translations from another language, by locale. */
export function pairsIn(item: Values, stale: readonly string[], only?: Locale): { locale: Locale; pair: Pair }[] {
  const fields = isTranslatedAsItem(item.type) ? translatedFields(item).filter((field) => !isAddress(field)) : [];
  return fields.flatMap((field) =>
    keysOf(field.texts).flatMap((locale) => {
      const { from, source } = sourceFor(field, locale);
      const counts =
        from &&
        (only ?? locale) === locale &&
        languageOf(from) !== languageOf(locale) &&
        !stale.includes(`${field.name}.${locale}`);
      return counts
        ? pairsOf(source, field.texts[locale] ?? "", field.widget.kind === "html").map((pair) => ({ locale, pair }))
        : [];
    }),
  );
}

export const sentenceKey = (sentence: string): string => shardOf(sentence, 2 ** 24).toString(36);

/** For the item index: each translated sentence's key, followed by the locales that have it. */
export function memoryEntries(item: Values, stale: readonly string[]): string[] {
  const bySentence = Map.groupBy(pairsIn(item, stale), ({ pair: [source] }) => sentenceKey(source));
  return [...bySentence]
    .slice(0, MOST_INDEXED)
    .map(([key, found]) => [key, ...new Set(found.map(({ locale }) => locale))].join(" "));
}
