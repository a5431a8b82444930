import {
  blockOfText,
  excerpt,
  fallbackChain,
  found,
  type Item,
  type ItemKey,
  type Locale,
  LOCALES,
  localesOf,
  marketOf,
  mediaIdOf,
  textId,
  tokensOf,
  type TypeName,
  unique,
  wordsIn,
  type WrittenPassage,
} from "offizin";
import { passagesIn, Snapshot } from "offizin/view";
import { type Sentence, sentencesIn } from "./sentences.ts";

/** A sentence or picture of an item. Nothing in the content points to it, so it is looked for anew each time. */
export interface Mark {
  type: TypeName;
  /** For a page's text, the block's id without a locale. */
  item: string;
  /** The one that it is written in. */
  locale: Locale;
  /** Without its locale. It is empty for words on a page that are not the item's own. */
  field: string;
  /** The sentence as it was marked, or the picture's link. */
  quote: string;
}

/** The items that may hold a mark's text, in any locale. */
export const keysOfMark = ({ type, item }: Pick<Mark, "type" | "item">): ItemKey[] =>
  type === "text" ? LOCALES.map((locale) => ({ type, id: textId(item, locale) })) : [{ type, id: item }];

export const markedItem = ({ type, id }: ItemKey): string => (type === "text" ? blockOfText(id) : id);

export interface Place {
  item: Item;
  passage: WrittenPassage;
  sentence: Sentence;
}

/** The sentences of a mark's item that are written for one of some locales, or for all. */
function placesIn(content: Snapshot, mark: Pick<Mark, "type" | "item">, locales: readonly Locale[]): Place[] {
  return keysOfMark(mark).flatMap(({ type, id }) => {
    const item = content.find(type, id);
    const passages = item
      ? passagesIn(item).filter(({ kind, locale }) => kind !== "address" && (!locale || locales.includes(locale)))
      : [];
    return passages.flatMap((passage) =>
      sentencesIn(passage.text).map((sentence) => ({ item: found(item), passage, sentence })),
    );
  });
}

export const isSameWording = (one: string, other: string): boolean => tokensOf(one) === tokensOf(other);

/** Where a sentence that a locale shows is written. */
export function findQuote(content: Snapshot, mark: Omit<Mark, "field">): Place | undefined {
  const chain = unique([mark.locale, ...localesOf([marketOf(mark.locale)]), ...fallbackChain(mark.locale)]);
  const distance = ({ passage: { locale } }: Place) => chain.indexOf(locale ?? mark.locale);
  return placesIn(content, mark, chain)
    .filter(({ sentence }) => isSameWording(sentence.text, mark.quote))
    .toSorted((one, other) => distance(one) - distance(other))[0];
}

/** The share of words that two sentences have in common, from 0 to 1. */
function likeness(one: string, other: string): number {
  const [ours, theirs] = [new Set(wordsIn(one)), new Set(wordsIn(other))];
  return (2 * ours.intersection(theirs).size) / (ours.size + theirs.size);
}

const STILL_THE_SAME = 0.5;

/** The sentence that a marked one has become: itself wherever it has moved in the item, or the one that shares most of its words. */
export function follow(content: Snapshot, mark: Mark): Place | undefined {
  const rated = placesIn(content, mark, [mark.locale]).map((place) => ({
    place,
    likeness: likeness(place.sentence.text, mark.quote),
    isInField: place.passage.field === mark.field,
  }));
  const [best] = rated
    .filter((one) => one.likeness >= STILL_THE_SAME)
    .toSorted((one, other) => other.likeness - one.likeness || Number(other.isInField) - Number(one.isInField));
  return best?.place;
}

/** What a locale shows in a sentence's place: its translation, or the whole field where that is parted into other sentences. */
export function inTranslation(
  content: Snapshot,
  mark: Mark,
  { passage, sentence }: Place,
  locale: Locale,
): string | undefined {
  const inField = (written: Locale) =>
    placesIn(content, mark, [written])
      .filter((one) => one.passage.field === passage.field)
      .map((one) => one.sentence);
  const translated = fallbackChain(locale)
    .map(inField)
    .find((sentences) => sentences.length > 0);
  const source = inField(mark.locale);
  if (translated?.length === source.length)
    return translated[source.findIndex(({ start }) => start === sentence.start)]?.text;
  return translated && excerpt(translated.map(({ text }) => text).join(" "), 400);
}

/** Whether an item still shows a marked picture. */
export const hasPicture = (content: Snapshot, mark: Mark): boolean =>
  keysOfMark(mark).some(({ type, id }) =>
    JSON.stringify(content.find(type, id)?.data ?? "").includes(mediaIdOf(mark.quote) ?? mark.quote),
  );
