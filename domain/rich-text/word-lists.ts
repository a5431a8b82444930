import { type ChildNode, Element, isTag, isText, Text } from "domhandler";
import { readMark } from "./numbering.ts";

// Word has no lists in its HTML, only paragraphs with a level in their style and a bullet as text.

/** Makes an item of such a paragraph, for `withWordLists` to gather. */
export function wordItem(level: number, bullet: string, children: ChildNode[]): Element {
  return new Element("li", { level: String(level), bullet: bullet.trim() }, children);
}

/** Puts each run of Word's items into lists, nested by their levels. */
export function withWordLists(nodes: ChildNode[]): ChildNode[] {
  if (!nodes.some((node) => isTag(node) && "bullet" in node.attribs)) return nodes;
  const result: ChildNode[] = [];
  let open: Element[] = [];
  for (const node of nodes) {
    if (!isTag(node) || node.attribs.bullet === undefined) {
      if (!isText(node) || node.data.trim()) open = [];
      result.push(node);
      continue;
    }
    const { level, bullet } = node.attribs;
    const depth = Number(level);
    const [, mark = ""] = /^\(?(\w+)[.)]$/.exec(bullet) ?? /^(\d+)$/.exec(bullet) ?? [];
    const counted = readMark(mark, open[depth - 1]?.attribs.type);
    // No list of ours counts "2.1" or "Step 1:", so such a mark stays as words.
    if (!counted && /\d/.test(bullet)) node.children.unshift(new Text(`${bullet} `));
    node.attribs = counted ? { value: String(counted.value) } : {};

    open = open.slice(0, open[depth - 1]?.attribs.type === counted?.type ? depth : depth - 1);
    if (open.length < depth) {
      const list = new Element(counted ? "ol" : "ul", counted ? { type: counted.type } : {}, []);
      ((open.at(-1)?.children.at(-1) as Element | undefined)?.children ?? result).push(list);
      while (open.length < depth) open.push(list);
    }
    open.at(-1)?.children.push(node);
  }
  return result;
}
