import { Parser } from "htmlparser2";
import { getOrInsert } from "../collections.ts";
import { LOST_SIGN } from "../content/unreadable.ts";
import { withoutInvisibles } from "../folding.ts";
import { PLAYER, hasOddSigns, isBlockName, isForeign, seenHtml, withLoneBrackets } from "./as-seen.ts";

// The check behind every import of rich text: it reads source and result, and knows nothing of the way between them.

const WORD = /[\p{L}\p{M}\p{N}]+(?:[.,]\d+)*|[%‰<>≤≥±]/gu;

/** Raised, lowered and struck words count as different from plain ones, and have these signs in front. */
const SIGN_OF_MARK = new Map([
  ["sup", "^"],
  ["sub", "_"],
  ["s", "~"],
]);

/** Without such tags, and without styles, a text shows just what it says. */
const UNUSUAL_TAG = /<(?!!--|\/?(?:p|[bh]r|h\d|[ou]l|li|blockquote|strong|em|[biusa]|su[bp]|img)\b)/i;

const wordsInText = (text: string) => withoutInvisibles(text).match(WORD) ?? [];

function wordsOf(html: string): string[] {
  const words: string[] = [];
  const marks: string[] = [];
  let [text, players] = ["", 0];
  function endRun(): void {
    const signs = marks.length > 0 ? [...new Set(marks)].toSorted().join("") : "";
    for (const word of wordsInText(text)) words.push(signs + word);
    text = "";
  }
  function atTag(name: string, step: 1 | -1): void {
    const sign = SIGN_OF_MARK.get(name);
    if (sign) {
      endRun();
      if (step > 0) marks.push(sign);
      else marks.pop();
    } else if (isBlockName(name) || /^(br|img|q|button)$/.test(name)) text += " ";
    else if (PLAYER.test(name)) [text, players] = [`${text} `, players + step];
  }
  new Parser({
    onopentagname: (name) => atTag(name, 1),
    onclosetag: (name) => atTag(name, -1),
    ontext: (more) => players > 0 || (text += more),
  }).end(html);
  endRun();
  return words;
}

function missingFrom(result: string[], wanted: string[]): string[] {
  if (result.join(" ") === wanted.join(" ")) return [];
  const places = new Map<string, number[]>();
  for (let place = result.length - 1; place >= 0; place--)
    getOrInsert(places, result[place] ?? "", () => []).push(place);
  let reached = -1;
  return wanted.filter((word) => {
    const ahead = places.get(word) ?? [];
    while ((ahead.at(-1) ?? Infinity) <= reached) ahead.pop();
    reached = ahead.at(-1) ?? reached;
    return ahead.length === 0;
  });
}

/**
 * The words and numbers of a source that have not arrived in our HTML: in their order, joined to no other, and as raised,
 * lowered or struck as they were. `named` are the passages that the report names as left out.
 */
export function lostWords(source: string, result: string, named: string[] = []): string[] {
  // What the source itself hides is not looked for, and so excuses no other place of its words.
  const passages = new Set(named);
  const isPlain = !UNUSUAL_TAG.test(source) && !isForeign(source) && !hasOddSigns(source);
  const wanted = wordsOf(isPlain ? withLoneBrackets(source) : seenHtml(source, (_, hidden) => passages.delete(hidden)));
  const excused = new Set([...passages].flatMap(wordsInText));
  const lost = missingFrom(
    wordsOf(result),
    excused.size > 0 ? wanted.filter((word) => !excused.has(word.replace(/^[\^_~]+/, ""))) : wanted,
  );
  // A sign of a picture font has no counterpart.
  return result.includes(LOST_SIGN) ? [...lost, LOST_SIGN] : lost;
}
