import { type ChildNode, Element, isTag, isText, Text } from "domhandler";
import { DomUtils, parseDocument, Parser } from "htmlparser2";
import { unique } from "../collections.ts";
import {
  type Mark,
  NO_STYLE,
  fontOf,
  isHidden,
  isMarkTag,
  isRemark,
  marksOf,
  numberingOf,
  styleFinder,
} from "./styles.ts";
import { inPlainSigns } from "./symbol-font.ts";
import { withWordLists, wordItem } from "./word-lists.ts";

// Foreign HTML as its reader saw it, in a tree that needs no styles. Every paste and import begins here, and this is
// the only step that may leave words out. It names them.

export type Note = (cause: string, detail: string) => void;

export const HIDDEN_TEXT = "Hidden text, left out";

const BLOCK =
  /^(p|div|section|article|aside|header|footer|main|nav|address|center|hgroup|menu|dialog|details|summary|form|fieldset|legend|figure|figcaption|h[1-6]|[uod]l|li|d[td]|blockquote|pre|table|caption|t(head|body|foot|[rhd])|hr)$/;
export const PLAYER = /^(iframe|video|audio|embed|object)$/;
const NO_TEXT = /^(script|style|svg|canvas|input|select|textarea|template|noscript|head|title|xml)$/;

export const isBlockName = (name: string): boolean => BLOCK.test(name);
export const isBlock = (node: ChildNode): boolean =>
  isTag(node) && (isBlockName(node.name) || node.children.some(isBlock));

/** A `<` that no `>` closes starts no tag, and a parser would drop all that follows it. */
export const withLoneBrackets = (html: string): string => html.replace(/<(?=[a-z][^<>"]*(?:<|$))/gi, "&lt;");

const DEEPEST = 200;

/** Converting goes down the tree by recursion, so a caller with a stranger's HTML asks this first. */
export function nestsDeeply(html: string): boolean {
  let [depth, deepest] = [0, 0];
  new Parser({ onopentag: () => (deepest = Math.max(deepest, ++depth)), onclosetag: () => depth-- }).end(html);
  return deepest > DEEPEST;
}

/** Word's line, page and column breaks, and those of Unicode. */
export const CONTROL_BREAK = /[\v\f\u000E\u0085\u2028\u2029]/g; // oxlint-disable-line no-control-regex

/** Word stores its two special hyphens as control characters. Any other shows nothing, and must not join two words. */
export const withoutControls = (text: string): string =>
  text
    .replaceAll("\u001E", "\u2011")
    .replaceAll("\u001F", "")
    .replace(/[^\P{Cc}\t\n\r]+/gu, " ");

/** All words below an element, for naming what is left out. */
export const wordsBelow = (node: ChildNode): string =>
  DomUtils.filter(isText, node).map(DomUtils.textContent).join(" ").replace(/\s+/g, " ").trim();

const ODD_SIGN = /[^\t\n\r -~\u00A0-\u2027\u202A-\uEFFF]/;

/** Control characters, Unicode's own breaks, and the private signs of fonts. */
export const hasOddSigns = (text: string): boolean => /[^\P{Cc}\t\n\r]|[\u2028\u2029\uF020-\uF0FF]/u.test(text);

/** These mean the same here as in their source, as long as no style or class says otherwise. */
const ORDINARY = /^(p|div|[uo]l|li|blockquote|br|hr|img|t[rd]|tbody)$/;

interface Inherited {
  font: string;
  /** Those of blocks around, which go to the text inside them. */
  pending: Mark[];
  /** Those that already hold, or that the element gives anyway: a heading is bold, and a link underlined. */
  given: Mark[];
  isTiny: boolean;
  /** Each child is a box of its own. */
  setsApart?: boolean;
}

const marked = (marks: Mark[], nodes: ChildNode[]) =>
  marks.reduceRight((inner, mark) => [new Element(mark, {}, inner)], nodes);

/** A table shows its parts in this order, wherever they stand. What is no part of it comes before. */
const TABLE_ORDER = ["caption", "thead", "tbody", "tfoot"];
const placeInTable = (node: ChildNode) => TABLE_ORDER.indexOf(isTag(node) ? node.name.replace(/^tr$/, "tbody") : "");

export function asSeen(html: string, note: Note): ChildNode[] {
  const document = parseDocument(withLoneBrackets(html));
  const styleOf = styleFinder(document);
  const isBullet = (node: Element) => styleOf(node)["mso-list"] === "ignore";

  function leaveOut(cause: string, words: string): [] {
    if (words) note(cause, words);
    return [];
  }

  function text(node: Text, { font, pending, isTiny }: Inherited): ChildNode[] {
    const { data } = node;
    if (isTiny) return leaveOut(HIDDEN_TEXT, data.trim());
    if (!font && pending.length === 0 && !ODD_SIGN.test(data)) return [node];
    const lines = inPlainSigns(data, font).split(CONTROL_BREAK);
    const nodes = lines.flatMap((line) => [new Element("br", {}), new Text(withoutControls(line))]).slice(1);
    return data.trim() ? marked(pending, nodes) : nodes;
  }

  function element(node: Element, around: Inherited): ChildNode[] {
    const style = styleOf(node);
    if (
      style === NO_STYLE &&
      ORDINARY.test(node.name) &&
      !around.setsApart &&
      around.pending.length === 0 &&
      !("class" in node.attribs || "hidden" in node.attribs)
    )
      return [new Element(node.name, node.attribs, children(node, around))];
    if (NO_TEXT.test(node.name))
      return leaveOut("Scripts, styles, drawings and form fields", `<${node.name}> ${wordsBelow(node)}`.trim());
    if (isRemark(node, style)) return leaveOut("Comments and deletions, left out", wordsBelow(node));
    if (isHidden(node, style)) return leaveOut(HIDDEN_TEXT, wordsBelow(node) || (node.attribs.src ?? ""));
    if (PLAYER.test(node.name)) return [node];
    if (isBullet(node)) return [];

    const given = [
      ...around.given,
      ...(/^(h\d|th)$/.test(node.name) ? ["strong"] : node.name === "a" ? ["u"] : []),
    ] as Mark[];
    const marks = unique([...around.pending, ...marksOf(node, style)]).filter((mark) => !given.includes(mark));
    const holdsBlocks = marks.length > 0 && node.children.some(isBlock);
    const inner = children(node, {
      font: fontOf(node, style) ?? around.font,
      pending: holdsBlocks ? marks : [],
      given: holdsBlocks ? given : [...given, ...marks],
      setsApart: /flex|grid/.test(style.display ?? ""),
      isTiny: style["font-size"] ? Number.parseFloat(style["font-size"]) === 0 : around.isTiny,
    });
    const content = holdsBlocks || inner.length === 0 ? inner : marked(marks, inner);

    const [base, shifted] = /^m(su[bp]|frac)$/.test(node.name) ? content.filter(isTag) : [];
    if (base && shifted && node.name === "mfrac") return [new Text(" "), base, new Text("/"), shifted];
    if (base && shifted) return [base, new Element(node.name.slice(1), {}, [shifted])];
    if (/^(label|rt)$/.test(node.name)) return [new Text(" "), ...content, new Text(" ")];
    const [, level] = /level(\d)/.exec(style["mso-list"] ?? "") ?? [];
    const bullet = level && DomUtils.findOne(isBullet, node.children);
    if (bullet && node.name === "p") return [wordItem(Number(level) || 1, DomUtils.textContent(bullet), content)];
    if (bullet) content.unshift(new Text(`${wordsBelow(bullet)} `));
    if (
      /^(block|flex|grid|table|list-item)/.test(style.display ?? "") &&
      !isBlockName(node.name) &&
      node.name !== "img"
    )
      return [new Element("div", {}, node.name === "a" ? [new Element("a", node.attribs, content)] : content)];
    if (style.display === "inline-block" && (style.width ?? style["min-width"]) && node.name === "span")
      return [...content, new Text(" ")];
    if (isMarkTag(node.name) || /^(span|font|ins)$/.test(node.name)) return content;
    if (node.name === "table") content.sort((one, other) => placeInTable(one) - placeInTable(other));
    const type = /^[ou]l$/.test(node.name) && numberingOf(style);
    return [new Element(type ? "ol" : node.name, { ...node.attribs, ...(type && { type }) }, content)];
  }

  function children(parent: { children: ChildNode[] }, around: Inherited): ChildNode[] {
    const seen: ChildNode[] = [];
    for (const node of parent.children) {
      for (const one of isText(node) ? text(node, around) : isTag(node) ? element(node, around) : []) seen.push(one);
      if (around.setsApart) seen.push(new Text(" "));
    }
    return withWordLists(seen);
  }

  return children(document, { font: "", pending: [], given: [], isTiny: false });
}

/** Whether it has markup that may hide, strike or raise a text, or turn its letters into other signs. */
export const isForeign = (html: string): boolean =>
  /<(?:span|font|del|strike|style)\b|<[^<>]+\s(?:style|class|hidden)\b/i.test(html);

/** For HTML that keeps its own structure, and whose styles alone are foreign. */
export const seenHtml = (html: string, note: Note): string =>
  DomUtils.getOuterHTML(asSeen(html, note), { encodeEntities: "utf8" });
