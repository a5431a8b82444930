import type { Span } from "offizin";

export interface Sentence extends Span {
  text: string;
}

/** A text's sentences. None runs over a line's end. */
export function sentencesIn(text: string): Sentence[] {
  return Array.from(new Intl.Segmenter("en", { granularity: "sentence" }).segment(text)).flatMap(
    ({ segment, index }) => {
      const start = index + segment.length - segment.trimStart().length;
      return /[\p{L}\p{N}]/u.test(segment)
        ? { text: segment.trim().replace(/\s+/g, " "), start, end: start + segment.trim().length }
        : [];
    },
  );
}

/** The least that must be replaced to turn one text into another, so that the markup of all else stays. */
export function smallestChange(from: string, to: string): Span & { text: string } {
  const shortest = Math.min(from.length, to.length);
  let [start, kept] = [0, 0];
  while (start < shortest && from[start] === to[start]) start++;
  while (kept < shortest - start && from.at(-1 - kept) === to.at(-1 - kept)) kept++;
  return { start, end: from.length - kept, text: to.slice(start, to.length - kept) };
}
