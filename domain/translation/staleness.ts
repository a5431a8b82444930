import { keysOf, unique } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import { shardOf } from "../content/shards.ts";
import { languageOf, type Locale, localesOf } from "../locales.ts";
import { isSame } from "../releases/merge.ts";
import {
  type Directions,
  type KnownDirections,
  confirmationOf,
  isHiddenIn,
  nextMarks,
  outdatedLocales,
} from "./directions.ts";
import {
  type TranslatedField,
  type Values,
  directionsOf,
  isAddress,
  isTranslatedAsItem,
  translatedFields,
} from "./fields.ts";
import { STALE_MARKS, marksOf } from "./marks.ts";
import { sourceFor } from "./source.ts";

// A translation is stale from when its source changes until it is changed or confirmed. A revision marks its stale ones by
// their wording, so a mark follows its row, and comes back when the revision is restored.

/** Another revision, with the dotted paths of its stale translations. */
interface Earlier {
  data: Data;
  stale: string[];
}

export type TranslationState = "missing" | "stale" | "current";

export const markOf = ({ path, texts }: Pick<TranslatedField, "path" | "texts">, locale: Locale): string =>
  `${locale} ${shardOf(`${path.at(-1)} ${texts[locale]}`, 2 ** 24).toString(36)}`;

function translationsOf(item: Values) {
  const fields = isTranslatedAsItem(item.type) ? translatedFields(item).filter((field) => !isAddress(field)) : [];
  return fields.flatMap((field) =>
    keysOf(field.texts).map((locale) => ({
      name: `${field.name}.${locale}`,
      mark: markOf(field, locale),
      ...sourceFor({ texts: field.texts }, locale),
    })),
  );
}

/** Each translation is compared with the first earlier revision that has it. `given` are marks that a writer has sent along. */
function staleSince(item: Values, earlier: Earlier[], given?: string[]) {
  const before = earlier.map(({ data, stale }) => ({
    stale,
    byMark: Map.groupBy(translationsOf({ type: item.type, data }), ({ mark }) => mark),
  }));
  return translationsOf(item).filter(({ mark, source }) => {
    const { stale, byMark } = before.find((one) => one.byMark.has(mark)) ?? {};
    const same = byMark?.get(mark) ?? [];
    if (same.length > 0 && same.every((one) => one.source !== source)) return true;
    return given ? given.includes(mark) : same.some(({ name }) => stale?.includes(name));
  });
}

/** The dotted paths of a revision's stale translations. One without marks is judged by the revision before. */
export function staleTranslations(item: Values, previous?: Earlier): string[] {
  const marks = marksOf(item.data);
  const stale = marks
    ? translationsOf(item).filter(({ mark }) => marks.includes(mark))
    : staleSince(item, previous ? [previous] : []);
  const outdated = directionsOf(item).flatMap((field) => outdatedLocales(field).map((one) => `${field.name}.${one}`));
  return unique([...stale.map(({ name }) => name), ...outdated]);
}

const withStale = (field: Directions, stale: readonly string[]): KnownDirections => ({
  ...field,
  stale: keysOf(field.texts).filter((locale) => stale.includes(`${field.name}.${locale}`)),
});

/** The marks of a new revision's directions. */
function directionMarks(item: Values, stale: string[], earlier: Earlier[], typed: Data): string[] {
  const fieldsOf = ({ data, stale: names }: Earlier) =>
    directionsOf({ type: item.type, data }).map((field) => withStale(field, names));
  const before = earlier.flatMap(fieldsOf);
  const given = fieldsOf({ data: typed, stale: staleTranslations({ type: item.type, data: typed }) });
  return fieldsOf({ data: item.data, stale }).flatMap((field, index) =>
    nextMarks(
      field,
      before.filter(({ name }) => name === field.name),
      given[index] ?? field,
    ),
  );
}

/** The dotted paths of the directions that a writer confirms with this save. */
function newlyConfirmed(item: Values, earlier: Earlier[]): string[] {
  const isNew = (mark: string) => !earlier.some(({ data }) => marksOf(data)?.includes(mark));
  const added = marksOf(item.data)?.filter(isNew) ?? [];
  if (added.length === 0) return [];
  return directionsOf(item).flatMap((field) =>
    keysOf(field.texts)
      .filter((locale) => added.includes(confirmationOf(field, locale)))
      .map((locale) => `${field.name}.${locale}`),
  );
}

/**
 * New values with their marks. `earlier` are the revision that they replace, and the published one. `typed` are the
 * writer's own values, if they have since been merged with someone else's.
 */
export function withStaleMarks<Given extends Data>(
  type: Values["type"],
  data: Given,
  earlier: Earlier[],
  typed: Data = data,
): Given {
  if (!isTranslatedAsItem(type)) return data;
  const [replaced] = earlier;
  const item = { type, data };
  const confirmed = newlyConfirmed(item, earlier);
  const stale = staleSince(item, earlier, marksOf(data)).filter(({ name }) => !confirmed.includes(name));
  const ofDirections = directionMarks(
    item,
    stale.map(({ name }) => name),
    earlier,
    typed,
  );
  const marks = [...stale.map(({ mark }) => mark), ...ofDirections];
  const marked = { ...data, [STALE_MARKS]: marks };
  const unmarked = { ...data, [STALE_MARKS]: undefined };
  const isAsBefore =
    isSame(staleTranslations({ type, data: marked }), replaced?.stale ?? []) &&
    ofDirections.every((mark) => replaced && marksOf(replaced.data)?.includes(mark));
  // Saving what is stored makes no new revision, and an item that never had a stale translation has no marks.
  if (isAsBefore && replaced && isSame(unmarked, { ...replaced.data, [STALE_MARKS]: undefined }))
    return replaced.data as Given;
  const isEmpty = marks.length === 0 && staleTranslations({ type, data: unmarked }, replaced).length === 0;
  return isEmpty ? unmarked : marked;
}

/** Text from another locale of the same language is not missing, and an address of its own is nothing that a locale must have. */
export function stateOf(field: TranslatedField, locale: Locale, stale: readonly string[]): TranslationState {
  if (field.texts[locale]) return stale.includes(`${field.name}.${locale}`) ? "stale" : "current";
  const { from } = sourceFor(field, locale);
  return from && languageOf(from) !== languageOf(locale) && !isAddress(field) ? "missing" : "current";
}

/** What each locale that has the item must still do. */
export function translationStates(item: Values, stale: string[]): Map<Locale, "missing" | "stale"> {
  const fields = isTranslatedAsItem(item.type) ? translatedFields(item) : [];
  const states = localesOf(marketsOf(item.data)).flatMap((locale) => {
    const all = fields.map((field) => stateOf(field, locale, stale));
    const worst = (["stale", "missing"] as const).find((state) => all.includes(state));
    return worst ? [[locale, worst] as const] : [];
  });
  return new Map(states);
}

/** The locales that have the item, and hide some of its directions. */
export function localesHidingDirections(item: Values): Locale[] {
  const fields = directionsOf(item);
  return localesOf(marketsOf(item.data)).filter((locale) => fields.some((field) => isHiddenIn(field, locale)));
}
