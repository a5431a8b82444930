import { getOrInsert, type Span } from "offizin";
import { sentencesIn } from "../domain/sentences.ts";

// The sentences and pictures of the page that is shown, read from its DOM.

export interface PageMark {
  type: string;
  item: string;
  quote: string;
  /** Of a sentence. */
  range?: Range;
  picture?: HTMLImageElement;
}

const BLOCKS = "p, h1, h2, h3, h4, li, td, th, summary, figcaption, div, span.editable";
const NOT_CONTENT = "button, nav, form, script, .item-tools, .part-tools, .unseen, [hidden]";

function rangeOver(nodes: Text[], { start, end }: Span): Range {
  const range = new Range();
  let position = 0;
  for (const node of nodes) {
    if (start >= position && start < position + node.length) range.setStart(node, start - position);
    if (end > position && end <= position + node.length) range.setEnd(node, end - position);
    position += node.length;
  }
  return range;
}

/** In the page's order. A page's block names itself, and all else belongs to the item that was last named. */
export function marksOnPage(): PageMark[] {
  const parts = new Map<Element, { type: string; item: string; nodes: Text[] }>();
  const walker = document.createTreeWalker(
    document.querySelector("main") ?? document.body,
    NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT,
  );
  let named: string | undefined;
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof HTMLElement) named = node.dataset.item ?? named;
    const element =
      node instanceof HTMLImageElement ? node : node instanceof Text ? node.parentElement?.closest(BLOCKS) : undefined;
    const [type, item] = (element?.closest<HTMLElement>("[data-shows]")?.dataset.shows ?? named)?.split("/") ?? [];
    if (!element || !type || !item || node.parentElement?.closest(NOT_CONTENT)) continue;
    const { nodes } = getOrInsert(parts, element, () => ({ type, item, nodes: [] }));
    if (node instanceof Text) nodes.push(node);
  }
  return [...parts].flatMap(([element, { nodes, ...owner }]): PageMark[] =>
    element instanceof HTMLImageElement
      ? [{ ...owner, quote: element.getAttribute("src") ?? "", picture: element }]
      : sentencesIn(nodes.map(({ data }) => data).join("")).map((sentence) => ({
          ...owner,
          quote: sentence.text,
          range: rangeOver(nodes, sentence),
        })),
  );
}

export function markAt(marks: PageMark[], { clientX: x, clientY: y }: MouseEvent): PageMark | undefined {
  const isHit = ({ left, right, top, bottom }: DOMRect) => x >= left && x <= right && y >= top - 4 && y <= bottom + 4;
  return (
    marks.find(({ range }) => [...(range?.getClientRects() ?? [])].some(isHit)) ??
    marks.findLast(({ picture }) => picture && isHit(picture.getBoundingClientRect()))
  );
}

export function highlight(name: string, marks: PageMark[]): void {
  CSS.highlights.set(name, new Highlight(...marks.flatMap(({ range }) => range ?? [])));
}
