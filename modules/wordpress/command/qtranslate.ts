import { unique } from "offizin";

// qTranslate and its successors keep all languages in one text: [:de]Gruß[:it]Saluto[:]

const MARKER = /\[:([a-z]{2})?\]/;

/** They have had three ways to write a marker. */
export const withBracketMarkers = (text: string): string =>
  text.replace(/<!--:([a-z]{2})?-->|\{:([a-z]{2})?\}/g, "[:$1$2]");

export const partsIn = (text: string): string[] =>
  unique(
    withBracketMarkers(text)
      .split(MARKER)
      .filter((code, index) => index % 2 === 1 && code),
  );

/** What stands outside any language's markers belongs to all. */
export function partOf(text: string, language: string | undefined): string {
  if (!language) return text;
  const pieces = withBracketMarkers(text).split(MARKER);
  return pieces.filter((_, index) => index % 2 === 0 && (pieces[index - 1] ?? language) === language).join("");
}
