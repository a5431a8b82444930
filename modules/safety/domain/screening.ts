import { expandPhrases, fold, mapValues, PhraseList } from "offizin";
import { SIGNAL_WORDS, type Words } from "./signal-words.ts";

/** People leave out accents and umlauts, and type either apostrophe. */
const plain = (text: string) => fold(text).replace(/[’`´]/g, "'");

const listOf = (lines: string) => {
  const phrases = new PhraseList(plain(lines));
  return (plainText: string) => phrases.find(plainText).length > 0;
};

let builtIn: Record<keyof Words, (text: string) => boolean>[] | undefined;

/**
 * People do not always write in the page's language, so every language's words apply. A signal marks a message, and so
 * does a complaint with a link, unless the message asks for advice or praises. One of those two is enough in a
 * message that shows no sign of other business.
 */
export function hasBuiltInSignal(message: string): boolean {
  builtIn ??= Object.values(SIGNAL_WORDS).map((words) => mapValues(words, (list) => listOf(expandPhrases(list))));
  const text = plain(message);
  return builtIn.some(({ signals, complaints, links, business, adviceOrPraise, common }) => {
    if (signals(text)) return true;
    const hints = common(text) && !adviceOrPraise(text) ? [complaints, links].filter((areIn) => areIn(text)).length : 0;
    return hints === 2 || (hints === 1 && !business(text));
  });
}

/** Tells whether a message has one of a company's own words, which are given one a line. */
export function ownSignals(lines: string): (message: string) => boolean {
  const areIn = listOf(lines);
  return (message) => areIn(plain(message));
}
