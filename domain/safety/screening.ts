import { mapValues } from "../collections.ts";
import { fold } from "../folding.ts";
import { PhraseList, expandPhrases } from "../markets/phrases.ts";
import { SIGNAL_WORDS } from "./signal-words.ts";

/** People leave out accents and umlauts, and type either apostrophe. */
const plain = (text: string) => fold(text).replace(/[’`´]/g, "'");

const listOf = (lines: string) => {
  const phrases = new PhraseList(plain(lines));
  return (plainText: string) => phrases.find(plainText).length > 0;
};

let builtIn: Record<"signals" | "complaints" | "links", (text: string) => boolean>[] | undefined;

/** People do not always write in the page's language, so every language's words apply. */
export function hasBuiltInSignal(message: string): boolean {
  builtIn ??= Object.values(SIGNAL_WORDS).map((words) => mapValues(words, (list) => listOf(expandPhrases(list))));
  const text = plain(message);
  return builtIn.some(({ signals, complaints, links }) => signals(text) || (complaints(text) && links(text)));
}

/** Tells whether a message has one of a company's own words, which are given one a line. */
export function ownSignals(lines: string): (message: string) => boolean {
  const areIn = listOf(lines);
  return (message) => areIn(plain(message));
}
