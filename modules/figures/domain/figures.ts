import { asRead, wordsIn } from "offizin";

/** What is counted, by day and market. */
export const FIGURES = {
  view: "office.figures.views",
  search: "office.figures.searches",
  noHit: "office.figures.noHits",
  basket: "office.figures.basket",
  pharmacy: "office.figures.pharmacy",
  byPharmacy: "office.figures.byPharmacy",
  shop: "office.figures.shop",
  download: "office.figures.downloads",
  signUp: "office.figures.signUps",
} as const;
export type Figure = keyof typeof FIGURES;

/** A term is stored readably once it has been searched this often, on more than one day. Until then it could be one person's own. */
export const SEVERAL_TIMES = 5;

/** Starts the hash that stands for it until then. Terms have no capitals. */
export const HIDDEN_TERM = "HASH ";

export const isTerm = (kind: Figure): boolean => kind === "search" || kind === "noHit";

/** Their totals count the times, and their rows the packs. */
export const countsPacks = (kind: Figure): boolean => kind === "basket" || kind === "pharmacy" || kind === "shop";

const PERSONAL = [
  /@|[([]at[)\]]|https?:|www\.|\.(com|de|at|ch|it|net|org)\b/,
  // Phone, account and insurance numbers, dates of birth and postal codes.
  /(\d\D{0,2}){4}/,
  /(str\.?|stra(ss|ß)e|weg|gasse|platz|allee|ring|street|road|gatan|vägen) ?\d|\b(via|viale|piazza|corso|rue) .*\d/,
  /\b(herr|frau|dr|mr|mrs|ms|sig|signora?|dott|madame|monsieur|ich|meine?|my|mi[oa])\b\.? /,
];

const ARTICLE_NUMBER = /^(pzn|aic|pharmacode)[ :-]{0,3}\d{6,9}$/;

/** Two capitalised words in a row that the site does not have are taken for somebody's name. */
function namesSomeone(words: string[], known: ReadonlySet<string>): boolean {
  const isName = (word = "") => /^\p{Lu}\p{Ll}/u.test(word) && !wordsIn(word).every((part) => known.has(part));
  return words.some((word, index) => isName(word) && isName(words[index + 1]));
}

/** A search as it is counted. Empty for one that may tell something about a person, as a sentence may. */
export function countedTerm(query: string, known: ReadonlySet<string>): string {
  const words = asRead(query).trim().split(/\s+/);
  const term = words.join(" ").toLowerCase();
  if (ARTICLE_NUMBER.test(term)) return term;
  return term.length > 40 || words.length > 4 || PERSONAL.some((sign) => sign.test(term)) || namesSomeone(words, known)
    ? ""
    : term;
}
