import { type ChildNode, isTag, isText } from "domhandler";
import { getOrInsert } from "../collections.ts";
import { LOST_SIGN } from "../content/unreadable.ts";
import { withoutInvisibles } from "../folding.ts";
import { type Note, PLAYER, asSeen, isBlockName } from "./as-seen.ts";

// The check behind every import of rich text: it reads source and result, and knows nothing of the way between them.

/** A word or number. Raised, lowered and struck ones count as different from plain ones. */
const WORD = /[\p{L}\p{M}\p{N}]+(?:[.,]\d+)*|[%‰<>≤≥±]/gu;
const SIGN_OF_MARK = new Map([
  ["sup", "^"],
  ["sub", "_"],
  ["s", "~"],
]);

const wordsInText = (text: string) => withoutInvisibles(text).match(WORD) ?? [];

function wordsSeen(html: string, note: Note = () => undefined): string[] {
  const runs = [{ signs: "", text: "" }];
  function add(text: string, signs: string): void {
    const last = runs.at(-1);
    if (last?.signs === signs) last.text += text;
    else runs.push({ signs, text });
  }
  function read(node: ChildNode, signs: string): void {
    if (isText(node)) add(node.data, signs);
    if (!isTag(node)) return;
    const parts = isBlockName(node.name) || PLAYER.test(node.name) || /^(br|img|q|button)$/.test(node.name);
    const inner = (signs + (SIGN_OF_MARK.get(node.name) ?? "")).split("").toSorted().join("");
    if (parts) add(" ", signs);
    if (!PLAYER.test(node.name)) for (const child of node.children) read(child, inner);
    if (parts) add(" ", signs);
  }
  for (const node of asSeen(html, note)) read(node, "");
  return runs.flatMap(({ signs, text }) => wordsInText(text).map((word) => signs + word));
}

/**
 * The words and numbers of a source that have not arrived in the result: in their order, joined to no other, and as raised,
 * lowered or struck as they were. `named` are the passages that the report names as left out.
 */
export function lostWords(source: string, result: string, named: string[] = []): string[] {
  // What the source itself hides is not looked for, and so excuses no other place of its words.
  const passages = new Set(named);
  const wanted = wordsSeen(source, (_, hidden) => passages.delete(hidden));
  const excused = new Set([...passages].flatMap(wordsInText));
  const places = new Map<string, number[]>();
  for (const [place, word] of [...wordsSeen(result).entries()].toReversed())
    getOrInsert(places, word, () => []).push(place);
  let reached = -1;
  const lost = wanted.filter((word) => {
    if (excused.has(word.replace(/^[\^_~]+/, ""))) return false;
    const ahead = places.get(word) ?? [];
    while ((ahead.at(-1) ?? Infinity) <= reached) ahead.pop();
    reached = ahead.at(-1) ?? reached;
    return ahead.length === 0;
  });
  // A sign of a picture font has no counterpart.
  return result.includes(LOST_SIGN) ? [...lost, LOST_SIGN] : lost;
}
