const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ß: "ss" };

/** Letters that Unicode does not take apart into a plain one and a mark. */
const PLAIN_LETTERS: Record<string, string> = { ø: "o", æ: "ae", œ: "oe", đ: "d", ð: "d", ł: "l", þ: "th", ı: "i" };

/** Soft hyphens, zero-width spaces, direction marks and their kind. */
export const withoutInvisibles = (text: string): string => text.replace(/\p{Default_Ignorable_Code_Point}/gu, "");

/** A text as a reader sees it: nothing invisible, ligatures and wide letters as plain ones. Every comparison starts from this. */
export function asRead(text: string): string {
  return withoutInvisibles(text)
    .replace(/[\uFB00-\uFB06\uFF01-\uFF5E]/g, (sign) => sign.normalize("NFKC"))
    .normalize();
}

const withoutMarks = (text: string) =>
  asRead(text)
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[øæœđðłþı]/g, (letter) => PLAIN_LETTERS[letter] ?? letter);

/** One spelling for comparing: Löwenzahn, loewenzahn and lowenzahn all become the same. */
export function fold(text: string): string {
  return withoutMarks(text.toLowerCase())
    .replaceAll("ß", "ss")
    .replaceAll("\u03BC", "µ")
    .replace(/([aou])e/g, "$1");
}

/** Whether every word of the query occurs in the text, however either spells its umlauts. */
export function matcher(query: string): (text: string) => boolean {
  const words = fold(query).split(/\s+/).filter(Boolean);
  return (text) => {
    if (words.length === 0) return true;
    const folded = fold(text);
    return words.every((word) => folded.includes(word));
  };
}

/** A text as the database should order it: without case or accents, and with 9 before 10. */
export function sortKey(text: string): string {
  return withoutMarks(text.slice(0, 100).toLowerCase())
    .replaceAll("ß", "ss")
    .replace(/\d+/g, (digits) => digits.padStart(10, "0"));
}

/** A readable id from a name. */
export function slugOf(name: string): string {
  const spelled = asRead(name)
    .toLowerCase()
    .replace(/[äöüß]/g, (letter) => SPELLED_OUT[letter] ?? letter);
  return withoutMarks(spelled)
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 60)
    .replace(/^-|-$/g, "");
}

/** The letter under which a name stands in an A to Z. */
export function initialOf(name: string): string {
  return /^[A-Z]/.exec(withoutMarks(name.toLowerCase()).toUpperCase())?.[0] ?? "#";
}
