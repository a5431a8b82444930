import { inPlainSigns } from "#domain/symbol-font.ts";

function rename(element: Element, tag: string): Element {
  const renamed = element.ownerDocument.createElement(tag);
  renamed.append(...element.childNodes);
  element.replaceWith(renamed);
  return renamed;
}

const styleOf = (element: Element) => element.getAttribute("style") ?? "";

/** Word has no lists in its HTML, only paragraphs with a level in their style and a bullet as text. */
function rebuildLists(body: HTMLElement): void {
  let open: Element[] = [];
  for (const paragraph of body.querySelectorAll("p[style*='mso-list']")) {
    const level = Number(/level(\d)/.exec(styleOf(paragraph))?.[1]);
    if (!level) continue;
    const bullet = [...paragraph.querySelectorAll("span")].find((span) => /mso-list:\s*Ignore/i.test(styleOf(span)));
    const [, mark] = /^\s*\(?(?:\w+\.)*(\w+)[.)]/.exec(bullet?.textContent ?? "") ?? [];
    const tag = mark ? "OL" : "UL";
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open[level - 1] && open[level - 1]?.tagName !== tag) open.pop();
    if (open.length < level) {
      const list = body.ownerDocument.createElement(tag);
      // A list that goes on after a paragraph keeps its numbers.
      if (Number(mark) > 1) list.setAttribute("start", String(Number(mark)));
      const parent = open.at(-1)?.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.append(rename(paragraph, "li"));
  }
}

/** Comments, tracked deletions and hidden text, as Word and LibreOffice copy them along. */
const NOT_SHOWN = [
  "del",
  ".msoDel",
  ".MsoCommentReference",
  ".MsoCommentText",
  ".msocomanchor",
  ".msocomoff",
  "[style*='mso-element:comment']",
  "[style*='mso-hide:all']",
  "[style*='display:none']",
  "[style*='display: none']",
].join();

/** Gives the font of a node: from its own or its ancestors' style, `face`, or the pasted style sheets. */
function fontFinder(document: Document): (element: HTMLElement | null) => string {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync([...document.querySelectorAll("style")].map(({ textContent }) => textContent).join("\n"));
  const rules = [...sheet.cssRules].filter(
    (rule): rule is CSSStyleRule => rule instanceof CSSStyleRule && rule.style.fontFamily !== "",
  );
  return function fontOf(element): string {
    if (!element) return "";
    const own = element.style?.fontFamily || element.getAttribute("face");
    return (
      own ||
      rules.findLast(({ selectorText }) => element.matches(selectorText))?.style.fontFamily ||
      fontOf(element.parentElement)
    );
  };
}

function replaceSymbols(document: Document): void {
  const fontOf = fontFinder(document);
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode())
    text.nodeValue = inPlainSigns(text.nodeValue ?? "", fontOf(text.parentElement));
}

const isBlock = (node: Element | null) => node?.matches("p, h2, h3, h4, ul, ol, table, div, blockquote") ?? false;

/** Blank lines, which people put between paragraphs for space that the page gives by itself. */
function removeBlankLines(body: HTMLElement): void {
  for (const lineBreak of body.querySelectorAll("br")) {
    const siblings = [...(lineBreak.parentNode?.childNodes ?? [])];
    const isAmongBlocks = siblings.some((node) => node instanceof Element && isBlock(node));
    const hasText = siblings.some((node) => node instanceof Text && node.data.trim());
    if (lineBreak.matches(".Apple-interchange-newline") || (isAmongBlocks && !hasText)) lineBreak.remove();
  }
  for (const paragraph of body.querySelectorAll("p:not(td > :only-child, th > :only-child, :has(img))"))
    if (!paragraph.textContent.trim()) paragraph.remove();
}

/** Keeps what a paste says and its structure. The editor's schema drops its fonts and styles. */
export function tidyPaste(html: string): string {
  const document = new DOMParser().parseFromString(html, "text/html");
  const { body } = document;
  for (const hidden of body.querySelectorAll(NOT_SHOWN)) hidden.remove();
  replaceSymbols(document);
  for (const title of body.querySelectorAll("h1, p.MsoTitle")) rename(title, "h2");
  for (const minor of body.querySelectorAll("h5, h6")) rename(minor, "h4");
  for (const foreign of body.querySelectorAll("img:not([src^='/']), img[src^='//']")) foreign.remove();
  removeBlankLines(body);
  rebuildLists(body);
  return body.innerHTML;
}
