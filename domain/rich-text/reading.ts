import { escapeHtml } from "../html.ts";
import type { Span } from "../search/phrase.ts";

const ENTITIES: Record<string, string> = { "&amp;": "&", "&lt;": "<", "&gt;": ">", "&quot;": '"', "&nbsp;": " " };

const PIECE = /<[^>]*>|&\w+;|[^<&]+|&/g;
const WITHIN_A_LINE = /^<\/?(?:a|b|i|u|s|em|strong|span|sub|sup)\b/;
const DESCRIPTION = / (?:alt|title)="([^"]*)"/dg;

/** A stretch of a reading, and where it stands in the source. */
interface Piece {
  text: string;
  from: number;
  to: number;
  isTag?: true;
}

function textPieces(html: string, offset: number): Piece[] {
  return Array.from(html.matchAll(PIECE), ({ 0: source, index }) => {
    const [from, to] = [offset + index, offset + index + source.length];
    if (source.startsWith("<")) return { text: WITHIN_A_LINE.test(source) ? "" : "\n", from, to, isTag: true };
    return { text: ENTITIES[source] ?? source, from, to };
  });
}

/** Parts a text from the descriptions of its pictures and links, so that no phrase runs from one into the next. */
const DIVIDER = "\n·\n";

function piecesOf(html: string): Piece[] {
  const pieces = textPieces(html, 0);
  const descriptions = pieces.flatMap(({ isTag, from, to }) =>
    isTag && to - from > 10
      ? [...html.slice(from, to).matchAll(DESCRIPTION)].flatMap(({ 1: text = "", indices }): Piece[] =>
          text
            ? [{ text: DIVIDER, from, to: from, isTag: true }, ...textPieces(text, from + (indices?.[1]?.[0] ?? 0))]
            : [],
        )
      : [],
  );
  return [...pieces, ...descriptions];
}

/** All words of sanitised HTML, with a line for each block. Alt texts and titles come last. */
export const readingOf = (html: string): string =>
  piecesOf(html)
    .map(({ text }) => text)
    .join("");

/** Puts plain text in place of some spans of the HTML's reading. All markup stays, and the text takes that of its span's start. */
export function withSpansReplaced(html: string, spans: Span[], replacement: string): string {
  const edits: { from: number; to: number; text: string }[] = [];
  const open = new Set(spans);
  let position = 0;
  for (const { text, from, to, isTag } of piecesOf(html)) {
    const [first, last] = [position, (position += text.length)];
    if (isTag) continue;
    const sourceOf = (at: number) => (at >= last ? to : from + Math.max(0, at - first));
    for (const span of spans)
      if (
        span.start === span.end
          ? open.has(span) && span.start >= first && span.start <= last
          : span.start < last && span.end > first
      )
        edits.push({
          from: sourceOf(span.start),
          to: sourceOf(span.end),
          text: open.delete(span) ? escapeHtml(replacement) : "",
        });
  }
  return edits
    .toSorted((one, other) => other.from - one.from)
    .reduce((edited, { from, to, text }) => edited.slice(0, from) + text + edited.slice(to), html);
}
