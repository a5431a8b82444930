import { type Picture, wordsToFind } from "offizin";

export interface Hit {
  /** The message `search.{kind}` heads its group. */
  kind: string;
  isWarning?: true;
  /** After the locale. */
  path: string;
  title: string;
  summary: string;
  /** Where its text has what was asked for: the words before, the word, and those after. */
  passage?: [string, string, string] | undefined;
  image: Picture | null;
  notices: string[];
  hasWarning?: true | undefined;
}

/** The words of something that can be found, each with a space on either side. */
export interface Searchable {
  title: string;
  /** Further names, such as a product's plants. */
  keywords: string;
  text: string;
  /** For a product: those that it may name in this market. No synonym reaches anything else of it. */
  indications?: string;
  /** Its page leads on to whatever is named after it, so it comes before that, even as the end of a compound. */
  isPlant?: true;
}

export const searchable = (text: string): string => ` ${wordsToFind(text).join(" ")} `;

/** One word of a query. It matches a word that starts with it, and one of its synonyms. */
export interface Term {
  word: string;
  /** It also matches the end of a compound in a name. */
  endsCompounds: boolean;
  /** It is a name in its own right, so a longer word that starts with it counts for little: Salbe is no Salbei. */
  isName?: boolean;
  synonyms: Synonym[];
}

export interface Synonym {
  words: string[];
  isIndication: boolean;
  /** It is a plant, and its group names nothing else of the site. So it also finds the plant's remedies. */
  isPlant?: boolean;
}

const WEIGHTS = [
  ["title", 12],
  ["keywords", 3],
  ["text", 1],
] as const;

function closeness(words: string, { word, endsCompounds, isName }: Term, amongNames: boolean): number {
  if (words.includes(` ${word} `)) return 1;
  if (amongNames && endsCompounds && words.includes(`${word} `)) return 0.7;
  if (word.length <= 1 || !words.includes(` ${word}`)) return 0;
  return isName ? 0.2 : 0.5;
}

const has = (words: string, synonym: Synonym) => synonym.words.every((word) => words.includes(` ${word} `));

function scoreOfTerm(entry: Searchable, term: Term): number {
  const { indications } = entry;
  const bySynonym = (field: (typeof WEIGHTS)[number][0]) =>
    term.synonyms.some((synonym) =>
      indications === undefined
        ? has(entry[field], synonym)
        : field === "keywords" &&
          (synonym.isPlant ? has(entry.keywords, synonym) : synonym.isIndication && has(indications, synonym)),
    );
  const scores = WEIGHTS.map(
    ([field, weight]) => weight * Math.max(closeness(entry[field], term, field !== "text"), bySynonym(field) ? 0.8 : 0),
  );
  // The best field decides, or a product that repeats its plant's name would outrank the plant.
  return Math.max(...scores) + scores.filter(Boolean).length / 1000;
}

/** 0 unless every term matches. Of two titles that match, the shorter is the nearer. */
function scoreOf(entry: Searchable, terms: readonly Term[]): number {
  let score = 0;
  for (const term of terms) {
    const ofTerm = scoreOfTerm(entry, term);
    if (ofTerm === 0) return 0;
    score += ofTerm;
  }
  const isNamed = terms.some((term) => closeness(entry.title, term, true) >= 0.5);
  return isNamed ? score + (entry.isPlant ? 4 : 0) + 1 / entry.title.length : score;
}

/** Those that match, the best first. */
export function ranked<SearchEntry extends Searchable>(
  entries: readonly SearchEntry[],
  terms: readonly Term[],
): SearchEntry[] {
  return entries
    .map((entry) => ({ entry, score: scoreOf(entry, terms) }))
    .filter(({ score }) => score > 0)
    .toSorted((one, other) => other.score - one.score)
    .map(({ entry }) => entry);
}
