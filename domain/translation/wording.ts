import { asRead } from "../folding.ts";
import { plainText } from "../rich-text/plain-text.ts";

/** Markup that changes what a text says: a picture, struck text, and the 6 in 10⁶. */
const MEANINGFUL_MARKUP = /<img[^>]*? src="([^"]*)"[^>]*>|<(\/?s|su[bp])>/g;

/** A number with the signs inside it (0,5 or 1-2), a word, or a sign such as % or ≤. */
const TOKEN = /(?:(?<![\p{L}\d])[-.,])?\d+(?:(?:[.,:]| ?[-/] ?)\d+)*|[\p{L}\p{S}%]+/gu;

/** What a rich text says. Texts that differ only in markup, spacing, case or punctuation between words give the same. */
export function wordingOf(html: string): string {
  const text = asRead(plainText(html.replace(MEANINGFUL_MARKUP, " ^$1$2^ ")))
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-");
  return (text.match(TOKEN) ?? [])
    .map((token) => (/\d/.test(token) ? `[${token.replaceAll(" ", "")}]` : token))
    .join("");
}
