import {
  asLines,
  brokenCode,
  differingNumbers,
  escapeHtml,
  excerpt,
  hasOddSigns,
  type Locale,
  lostWords,
  type Message,
  msg,
  type Piece,
  plainText,
  seenHtml,
  segmented,
  slugOf,
  typed,
  withCodesOf,
  wordsOfPieces,
} from "offizin";
import { digest, type ExchangedField, type WaitingTranslation } from "offizin/server";
import { stampOf } from "./exchange.ts";
import type { NamedUnit } from "./returned-file.ts";

/** What becomes of one field of a file. */
export interface FieldResult {
  /** The ids of its units. */
  units: string[];
  place: string;
  outcome: "taken" | "same" | "untranslated" | "refused";
  source: string;
  before: string;
  after: string;
  isHtml: boolean;
  /** Why it is refused, or what to look at although it is taken. */
  note?: Message | undefined;
  /** It is refused until a person confirms it under this key, which holds for just this change. */
  confirmation?: string | undefined;
}

function trimmed(pieces: Piece[]): Piece[] {
  const joined = pieces.reduce<Piece[]>((all, piece) => {
    const last = all.at(-1);
    if (last && "text" in last && "text" in piece) all[all.length - 1] = { text: last.text + piece.text };
    else all.push(piece);
    return all;
  }, []);
  return joined.map((piece, index) => {
    if (!("text" in piece)) return piece;
    const start = index === 0 ? piece.text.trimStart() : piece.text;
    return { text: index === joined.length - 1 ? start.trimEnd() : start };
  });
}

/** A translator's tool may bring a word processor's breaks, hyphens and Symbol-font signs, as a paste does. */
function asStored(text: string, source: string, isHtml: boolean): string {
  if (!hasOddSigns(text) || hasOddSigns(source)) return text;
  return isHtml ? seenHtml(text, () => undefined) : asLines(escapeHtml(text));
}

/** Puts a field together from its paragraphs, or says why that cannot be done. */
export function judge(
  field: (ExchangedField & { isShown: boolean }) | undefined,
  units: NamedUnit[],
  locale: Locale,
  waiting: WaitingTranslation | undefined,
  { isOwnImport, confirmed }: { isOwnImport: boolean; confirmed: string[] },
): Omit<FieldResult, "units" | "place"> {
  const isHtml = field?.kind === "html";
  const result = (outcome: FieldResult["outcome"], note?: Message, after = "") => ({
    outcome,
    note,
    after,
    isHtml,
    source: field?.source ?? "",
    before: field?.text ?? "",
  });
  const source = segmented(field?.source ?? "", isHtml);
  const earlier = segmented(field?.text ?? "", isHtml).segments;
  const isFilled = ({ part, target = [], isUnbegun }: NamedUnit) => {
    const [words, original] = [target, source.segments[part - 1]?.pieces ?? []].map((one) => wordsOfPieces(one).trim());
    return words && !(isUnbegun && words === original && /\p{L}/u.test(words));
  };
  const given = new Map(units.filter(isFilled).map(({ part, target = [] }) => [part - 1, trimmed(target)]));
  const isAsSent = ({ part, isUnreviewed }: NamedUnit) => {
    const [segment, was] = [source.segments[part - 1], earlier[part - 1]];
    return (
      !given.has(part - 1) ||
      (isUnreviewed && segment && was && typed(withCodesOf(segment, was)) === typed(given.get(part - 1) ?? []))
    );
  };
  if (units.every(isAsSent)) return result("untranslated");
  if (!field?.isShown) return result("refused", "errors.unitGone");
  if (units.some(({ sourceStamp }) => sourceStamp !== stampOf(field.source)))
    return result("refused", "errors.unitSourceChanged");

  for (const [index, segment] of source.segments.entries()) {
    const pieces = given.get(index);
    const code = pieces && brokenCode(segment, pieces);
    if (!pieces) return result("refused", msg("errors.unitIncomplete", { part: index + 1 }));
    if (units.some(({ part, hasGap }) => hasGap && part === index + 1))
      return result("refused", msg("errors.unitHasGap", { part: index + 1 }));
    if (code !== undefined) return result("refused", msg("errors.unitMarkupBroken", { part: index + 1, code }));
  }
  const joined = source.join(source.segments.map((_, index) => given.get(index) ?? []));
  const after = field.kind === "address" ? slugOf(joined) : asStored(joined, field.source, isHtml);
  const asHtml = isHtml ? String : escapeHtml;
  const lost = field.kind === "address" ? [] : lostWords(asHtml(joined), asHtml(after));
  if (lost.length > 0) return result("refused", msg("errors.wordsLost", { words: excerpt(lost.join(" ")) }));
  const isKept =
    after === field.text ? field.state !== "stale" : field.kind === "address" && after === slugOf(field.source);
  if (isKept) return result("same");
  if (waiting)
    return result(
      after === waiting.text ? "same" : "refused",
      msg("editing.translationWaits", { release: waiting.release }),
      after,
    );
  const isOvertaken =
    !isOwnImport && after !== field.text && units.some(({ targetStamp }) => targetStamp !== stampOf(field.text));
  const doubt = isOvertaken
    ? "errors.unitTranslatedMeanwhile"
    : units.some(({ isProposal }) => isProposal) && "errors.unitIsProposal";
  const confirmation = doubt ? digest(units[0]?.unit ?? "", field.text, after).slice(0, 16) : undefined;
  if (doubt && !confirmed.includes(confirmation ?? "")) return { ...result("refused", doubt, after), confirmation };

  const words = isHtml ? plainText : String;
  const numbers =
    field.from && field.kind !== "address" && differingNumbers(words(field.source), field.from, words(after), locale);
  return { ...result("taken", numbers ? msg("editing.numbersDiffer", numbers) : undefined, after), confirmation };
}
