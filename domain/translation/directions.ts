import { keysOf } from "../collections.ts";
import { shardOf } from "../content/shards.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale, type Translated, fallbackChain, sourceOf } from "../locales.ts";
import { wordingOf } from "./wording.ts";

// Directions are the fields that tell a patient how to take a medicine. A locale's own text is outdated, and hidden,
// once the wording of any text above it in the fallback chain has changed, until someone corrects or confirms it.
//
// A revision records this with a mark such as `it-IT 3k9f:z81c`: this Italian wording was written for these sources.
// A text without a mark was written for the sources that stand beside it. To confirm a text is to add a mark for them.

/** One such field of one revision, with that revision's marks. */
export interface Directions {
  name: string;
  texts: Translated;
  marks: readonly string[];
}

/** `stale` are the locales whose text the revision has as stale, for whatever reason. */
export type KnownDirections = Directions & { stale: readonly Locale[] };

const hashOf = (...parts: string[]) => shardOf(parts.join("|"), 2 ** 24).toString(36);

const markStart = ({ name, texts }: Directions, locale: Locale) =>
  `${locale} ${hashOf(name, wordingOf(texts[locale] ?? ""))}:`;

function markFor(field: Directions, locale: Locale, sources: Locale[]): string {
  const wordings = sources.map((source) => wordingOf(field.texts[source] ?? "")).filter(Boolean);
  return markStart(field, locale) + hashOf(...wordings);
}

/** The mark that says: this locale's text is right for its sources as they stand. */
export const confirmationOf = (field: Directions, locale: Locale): string =>
  markFor(field, locale, fallbackChain(locale).slice(1));

/** A text that was written straight from the default locale is right too, whatever stands in between. */
const fittingMarks = (field: Directions, locale: Locale) => [
  confirmationOf(field, locale),
  markFor(field, locale, [DEFAULT_LOCALE]),
];

function marksOfLocale(field: Directions, locale: Locale): string[] {
  const candidates = field.marks.filter((mark) => mark.startsWith(locale) && mark.includes(":"));
  return candidates.length > 0 ? candidates.filter((mark) => mark.startsWith(markStart(field, locale))) : [];
}

export const isMarked = (field: Directions, locale: Locale): boolean => marksOfLocale(field, locale).length > 0;

export function isOutdated(field: Directions, locale: Locale): boolean {
  const marks = marksOfLocale(field, locale);
  return marks.length > 0 && !fittingMarks(field, locale).some((mark) => marks.includes(mark));
}

export const outdatedLocales = (field: Directions): Locale[] =>
  keysOf(field.texts).filter((locale) => isOutdated(field, locale));

/** Whether the text that a locale would show, its own or by fallback, is outdated. */
export function isHiddenIn(field: Directions, locale: Locale): boolean {
  const source = sourceOf(field.texts, locale);
  return source !== undefined && isOutdated(field, source);
}

/** What a revision knows of the sources that a text was written for. An outdated source was not one of them. */
function writtenFor(field: KnownDirections, locale: Locale): string[] {
  const marks = marksOfLocale(field, locale);
  if (marks.length > 0) return marks;
  if (field.stale.includes(locale)) return [markStart(field, locale)];
  const sources = fallbackChain(locale).slice(1);
  return [
    markFor(
      field,
      locale,
      sources.filter((source) => !isOutdated(field, source)),
    ),
  ];
}

/**
 * The marks of a new revision. `field.marks` are those that its writer has sent, `earlier` are stored revisions, and
 * `typed` are the writer's values before they were merged with anyone else's. A stale text that is not outdated gets
 * a mark too, which says so.
 */
export function nextMarks(field: KnownDirections, earlier: KnownDirections[], typed: KnownDirections): string[] {
  return LOCALES.filter((locale) => locale !== DEFAULT_LOCALE && field.texts[locale]).flatMap((locale) => {
    const start = markStart(field, locale);
    const withSameText = (revisions: KnownDirections[]) => revisions.filter((one) => markStart(one, locale) === start);
    const stored = withSameText(earlier);
    const known = [
      ...marksOfLocale(field, locale),
      ...(stored.length > 0 ? stored : withSameText([typed])).flatMap((one) => writtenFor(one, locale)),
    ];
    const fitting = fittingMarks(field, locale).find((mark) => known.includes(mark));
    if (!fitting) return known.slice(0, 1);
    return field.stale.includes(locale) ? [fitting] : [];
  });
}
