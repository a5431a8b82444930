import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { asSeen, isBlockName, type Note, wordsBelow } from "./as-seen.ts";
import { itemNumbers, markOf } from "./numbering.ts";
import { inShiftedSigns } from "./raised.ts";

// Rich text for a place that has no markup. Struck text would read as valid there, so it is left out.

function plainOf(html: string, note: Note, addressOf?: (link: string) => string): string {
  const all = (nodes: ChildNode[]) => nodes.map(one).join("");

  function list(element: Element): string {
    const numbers = itemNumbers(element);
    const items = element.children.filter(isTag).map((item) => {
      const mark = element.name === "ol" ? `${markOf(numbers.get(item) ?? 1, element.attribs.type)}.` : "-";
      return `\n${mark} ${all(item.children).trim()}`;
    });
    return `${items.join("")}\n`;
  }

  function one(node: ChildNode): string {
    if (!isTag(node)) return isText(node) ? node.data.replace(/[ \t\r]+/g, " ") : "";
    const { name, attribs, children } = node;
    if (name === "s") note("Struck text, left out where it cannot be struck", wordsBelow(node));
    if (name === "s") return " ";
    if (name === "br") return "\n";
    if (name === "ol" || name === "ul") return list(node);
    if (name === "tr")
      return `\n${children
        .filter(isTag)
        .map((cell) => all(cell.children).trim())
        .join(" | ")}\n`;
    const text = all(children);
    if (name === "sup" || name === "sub") return inShiftedSigns(text, name);
    const address = name === "a" && attribs.href && addressOf?.(attribs.href);
    if (address && address !== text) return `${text} (${address})`;
    return isBlockName(name) ? `\n${text}\n` : text;
  }
  return all(asSeen(html, note));
}

/** For a title or a name. */
export const asLine = (html: string, note: Note = () => undefined): string =>
  (/[<&\p{Cc}]/u.test(html) ? plainOf(html, note) : html).replace(/\s+/g, " ").trim();

/** Each paragraph, item and row has a line, and each link is followed by its address. */
export function asLines(html: string, addressOf?: (link: string) => string, note: Note = () => undefined): string {
  const lines = plainOf(html, note, addressOf).split("\n");
  return lines
    .map((line) => line.replace(/ +/g, " ").trim())
    .filter(Boolean)
    .join("\n");
}
