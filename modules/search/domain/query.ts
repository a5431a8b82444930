import { asRead, type Language, wordsIn } from "offizin";
import { isAilment } from "./ailments.ts";
import { type Vocabulary, asCompound, corrected } from "./corrections.ts";
import type { Synonym, Term } from "./ranking.ts";

// From what was typed to the terms that are looked for. The site's search and the catalogue's field both come through here.

const MAX_WORDS = 8;

/** What people put around the thing that they want. */
const FILLERS: Partial<Record<Language, string[]>> = {
  de: wordsIn("mittel gegen bei für mit und oder der die das ein eine etwas was hilft ich suche von zum zur in"),
  en: wordsIn("remedy remedies for against with and or the a an something what helps i need of to in"),
  it: wordsIn("rimedio rimedi per contro con e o il lo la le i gli un una qualcosa cerco di del della in"),
  fr: wordsIn("remède remèdes pour contre avec et ou le la les un une cherche de du des en"),
  sv: wordsIn("medel mot för vid med och eller en ett något söker till i"),
};

const BATCH_LABEL = /\b(Ch\.?-?B\.?|Charge|batch|lot|lotto)[:\s]+(?=\S*\d)/i;

/** An article or a preposition that has lost its vowel: l'arnica, dell'olio, d'ortie. */
const ELISION = /(?<!\p{L})(l|d|un|qu|(?:a|da|de|ne|su)ll)['’´`](?=\p{L})/giu;
const NUMBER_LABEL = /(?<!\p{L})(nr|no?|n[°º]|nummer|number|numero)\.?\s*(?=\d)/giu;

export interface Knowledge {
  language: Language;
  vocabulary: Vocabulary;
  /** The phrases of each group mean the same. */
  synonyms: Synonym[][];
}

const hasCompounds = (language: Language) => language === "de" || language === "sv";

/** An article number that the site has, whatever stands around it, and also as the barcode that holds a PZN. */
function articleNumberIn(query: string, { names }: Vocabulary): string | undefined {
  const runs = [...(query.match(/\d+/g) ?? []), query.replace(/\D/g, "")];
  const numbers = runs.map((digits) => digits.replace(/^0?4150(\d{8})\d$/, "$1")).filter(({ length }) => length >= 6);
  return numbers.map((digits) => digits.replace(/^0+/, "")).find((digits) => names.has(digits));
}

/** A group that names an indication leads to that alone, so it cannot join one with a product, a plant or another indication. */
function synonymsIn(group: Synonym[], typed: Synonym, { names, plants }: Vocabulary): Synonym[] {
  const indications = group.filter(({ isIndication }) => isIndication);
  if (indications.length === 0) {
    const named = group.filter(({ words }) => words.every((word) => names.has(word)));
    const namesAilment = group.some((phrase) => !named.includes(phrase) && phrase.words.some(isAilment));
    const isOfOnePlant =
      !namesAilment &&
      plants.some((plant) => named.every(({ words }) => words.every((word) => plant.includes(` ${word} `))));
    return group
      .filter((other) => other !== typed)
      .map((other) => ({ ...other, isPlant: isOfOnePlant && named.includes(other) }));
  }
  return indications.length === 1 && !typed.isIndication ? indications : [];
}

function termsOf(words: string[], { language, synonyms, vocabulary }: Knowledge): Term[] {
  const isTyped = (phrase: Synonym) => phrase.words.every((word) => words.includes(word));
  const typed = synonyms.flatMap((group) =>
    group.filter(isTyped).map((phrase) => ({ phrase, others: synonymsIn(group, phrase, vocabulary) })),
  );
  return words.map((word) => ({
    word,
    endsCompounds: hasCompounds(language) && word.length >= 4 && !/\d/.test(word),
    isName: vocabulary.names.has(word),
    synonyms: typed.flatMap(({ phrase, others }) => (phrase.words.includes(word) ? others : [])),
  }));
}

function isKnown({ word, endsCompounds, synonyms }: Term, { names, all }: Vocabulary): boolean {
  if (synonyms.length > 0 || all.has(word)) return true;
  return (
    all.values().some((other) => other.startsWith(word)) ||
    (endsCompounds && names.values().some((name) => name.endsWith(word)))
  );
}

export function termsAsTyped(query: string, knowledge: Knowledge): Term[] {
  const number = articleNumberIn(asRead(query), knowledge.vocabulary);
  const typed = number
    ? [number]
    : wordsIn(query.replace(BATCH_LABEL, "").replace(ELISION, "").replace(NUMBER_LABEL, ""));
  const terms = termsOf(typed.slice(0, 2 * MAX_WORDS), knowledge);
  const telling = terms.filter(({ word }) => !FILLERS[knowledge.language]?.includes(word));
  return (telling.length > 0 ? telling : terms).slice(0, MAX_WORDS);
}

/** For when the terms as typed find nothing. Nothing, if there is no better guess. */
export function termsAsMeant(typed: Term[], knowledge: Knowledge): Term[] | undefined {
  const { vocabulary, language } = knowledge;
  const compound = hasCompounds(language)
    ? asCompound(
        typed.map(({ word }) => word),
        vocabulary,
      )
    : undefined;
  if (compound) return termsOf(compound, knowledge);
  const guesses = typed.map((term) =>
    isKnown(term, vocabulary) ? undefined : corrected(term.word, vocabulary, hasCompounds(language)),
  );
  return guesses.some(Boolean)
    ? termsOf(
        typed.flatMap(({ word }, index) => guesses[index] ?? word),
        knowledge,
      )
    : undefined;
}

/** From the editors' lines. `indications` are the names of all that any market has. */
export function synonymGroups(lines: string, indications: string[]): Synonym[][] {
  const named = indications
    .flatMap((name) => [name, ...name.split(/,| (?:und|and|e|et|och) /)])
    .map((name) => wordsIn(name).join(" "));
  const phraseOf = (phrase: string) => ({
    words: wordsIn(phrase),
    isIndication: named.includes(wordsIn(phrase).join(" ")),
  });
  return lines
    .split("\n")
    .map((line) =>
      line
        .split(/[,;=]/)
        .map(phraseOf)
        .filter(({ words }) => words.length > 0),
    )
    .filter((group) => group.length > 1);
}
