import { compile } from "css-select";
import type { AnyNode, Document, Element } from "domhandler";
import { DomUtils } from "htmlparser2";

// What the styles of foreign HTML do to the meaning of its text. Colours, sizes and spacing do nothing to it.

export type Style = Partial<Record<string, string>>;

export const MARKS = ["strong", "em", "u", "s", "sub", "sup"] as const;
export type Mark = (typeof MARKS)[number];

export const NO_STYLE: Style = {};

const TELLING =
  /^(display|visibility|opacity|font|text-decoration|vertical-align|list-style|position|top|left|text-indent|(max-)?height|(min-)?width|overflow|mso-(hide|list|element))/;

/** Only the properties that can change what a text says. */
function declarationsOf(css: string): Style {
  const pairs = css
    .toLowerCase()
    .split(";")
    .map((one) =>
      one
        .replace("!important", "")
        .split(":", 2)
        .map((part) => part.trim()),
    );
  return Object.fromEntries(pairs.filter(([name = "", value]) => value && TELLING.test(name))) as Style;
}

/** The rules of a sheet that always hold, which those inside `@media` do not. */
function* rulesOf(sheet: string): Generator<[selector: string, style: Style]> {
  let [depth, selectors] = [0, ""];
  for (const [, text = "", brace] of sheet.replace(/\/\*[^]*?(\*\/|$)|<!--|-->/g, "").matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{" && depth++ === 0) selectors = text.slice(text.lastIndexOf(";") + 1).trim();
    if (brace !== "}" || depth === 0 || --depth > 0 || selectors.startsWith("@")) continue;
    const style = declarationsOf(text);
    if (Object.keys(style).length > 0) for (const selector of selectors.split(",")) yield [selector, style];
  }
}

/** A browser passes over a selector that it does not know. */
function matcherOf(selector: string): (element: Element) => boolean {
  try {
    return compile<AnyNode, Element>(selector);
  } catch {
    return () => false;
  }
}

const specificityOf = (selector: string) => 100 * selector.split("#").length + selector.split(/[.[]/).length;

/** Gives an element's style, from the document's sheets and its own attribute. */
export function styleFinder(document: Document): (element: Element) => Style {
  const rules = DomUtils.getElementsByTagName("style", document)
    .flatMap((sheet) => [...rulesOf(DomUtils.textContent(sheet))])
    .toSorted(([one], [other]) => specificityOf(one) - specificityOf(other))
    .map(([selector, style]) => ({ matches: matcherOf(selector), style }));
  return (element) => {
    if (rules.length === 0 && !element.attribs.style) return NO_STYLE;
    const style: Style = {};
    for (const rule of rules) if (rule.matches(element)) Object.assign(style, rule.style);
    return element.attribs.style ? Object.assign(style, declarationsOf(element.attribs.style)) : style;
  };
}

/** Classes that every theme's sheet hides, unless another shows the element again on wider screens. */
const HIDING_CLASS = /(^|\s)(hidden|hide|is-hidden|d-none|invisible|sr-only|screen-reader-text|visually-hidden)(\s|$)/;
const SHOWING_CLASS = /(^|\s)(d-(sm|md|lg|x?xl)-|(sm|md|lg|2?xl):)/;

const isFarOff = (offset = "") => Number.parseFloat(offset) <= -999;

export function isHidden({ name, attribs }: Element, style: Style): boolean {
  const classes = attribs.class ?? "";
  if (style === NO_STYLE && !classes && name !== "dialog") return "hidden" in attribs;
  return (
    "hidden" in attribs ||
    (name === "dialog" && !("open" in attribs)) ||
    isFarOff(style.left) ||
    isFarOff(style.top) ||
    isFarOff(style["text-indent"]) ||
    (style.overflow === "hidden" && Number.parseFloat(style["max-height"] ?? style.height ?? "") === 0) ||
    (HIDING_CLASS.test(classes) && !SHOWING_CLASS.test(classes)) ||
    ["desktop", "tablet", "mobile"].every((width) => classes.includes(`elementor-hidden-${width}`)) ||
    style.display === "none" ||
    style["mso-hide"] === "all" ||
    /^(hidden|collapse)$/.test(style.visibility ?? "") ||
    Number.parseFloat(style.opacity ?? "") === 0
  );
}

/** Comments and tracked deletions, as Word and LibreOffice copy them along. */
export function isRemark({ name, attribs }: Element, style: Style): boolean {
  return (
    /\b(msoDel|MsoComment(Reference|Text)|msocom(anchor|off))\b/.test(attribs.class ?? "") ||
    (name === "del" && (attribs.cite ?? "").startsWith("mailto:")) ||
    (style["mso-element"] ?? "").startsWith("comment")
  );
}

const MARK_OF_TAG = new Map<string, Mark>([
  ...MARKS.map((mark) => [mark, mark] as const),
  ...["i", "cite", "dfn", "var"].map((name) => [name, "em"] as const),
  ["b", "strong"],
  ["del", "s"],
  ["strike", "s"],
]);

export const isMarkTag = (name: string): boolean => MARK_OF_TAG.has(name);

/** A style goes before the tag: Google Docs puts all that is copied into a `b` of normal weight. */
export function marksOf({ name }: Element, style: Style): Mark[] {
  if (style === NO_STYLE) return [MARK_OF_TAG.get(name) ?? []].flat();
  const lines = style["text-decoration-line"] ?? style["text-decoration"];
  const position = style["font-variant-position"] ?? style["vertical-align"];
  const lift =
    style.position === "relative" && style.top ? -Number.parseFloat(style.top) : Number.parseFloat(position ?? "");
  // Word also moves text of the usual size, to line it up with a picture.
  const isShifted = /^(span|font|small)$/.test(name) && (name === "small" || "font-size" in style || !style.top);
  const byStyle: Record<Mark, boolean | undefined> = {
    strong: style["font-weight"] ? /^(bold|[6-9]00)/.test(style["font-weight"]) : undefined,
    em: style["font-style"] ? style["font-style"] !== "normal" : undefined,
    u: lines?.includes("underline") || undefined,
    s: lines?.includes("line-through") || undefined,
    sub: position === "sub" || (isShifted && lift < 0) || undefined,
    sup:
      position === "super" ||
      (isShifted && position?.endsWith("top") && "font-size" in style) ||
      (isShifted && lift > 0) ||
      undefined,
  };
  return MARKS.filter((mark) => byStyle[mark] ?? MARK_OF_TAG.get(name) === mark);
}

/** The families that an element sets for itself. In the shorthand they follow the size. */
export const fontOf = ({ attribs }: Element, style: Style): string | undefined =>
  style["font-family"] ??
  /\d[a-z%]*\s+(\D.*)/.exec(style.font?.replace(/^.*\b[1-9]00\s/, "") ?? "")?.[1] ??
  attribs.face;

const NUMBERINGS = [
  [/lower-(alpha|latin)/, "a"],
  [/upper-(alpha|latin)/, "A"],
  [/lower-roman/, "i"],
  [/upper-roman/, "I"],
  [/decimal/, "1"],
] as const;

/** How a list counts, as the `type` of an `ol`. */
export const numberingOf = (style: Style): string | undefined =>
  NUMBERINGS.find(([names]) => names.test(style["list-style-type"] ?? style["list-style"] ?? ""))?.[1];
