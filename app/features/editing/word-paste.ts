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
    const tag = /^\s*\(?\w+[.)]/.test(bullet?.textContent ?? "") ? "OL" : "UL";
    bullet?.remove();

    open = paragraph.previousElementSibling === open[0] ? open.slice(0, level) : [];
    if (open[level - 1] && open[level - 1]?.tagName !== tag) open.pop();
    if (open.length < level) {
      const list = body.ownerDocument.createElement(tag);
      const parent = open.at(-1)?.lastElementChild;
      if (parent) parent.append(list);
      else paragraph.before(list);
      open.push(list);
    }
    open.at(-1)?.append(rename(paragraph, "li"));
  }
}

/** Keeps the structure of a paste. The editor's schema drops its fonts and styles. */
export function tidyPaste(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const title of body.querySelectorAll("h1, p.MsoTitle")) rename(title, "h2");
  for (const minor of body.querySelectorAll("h5, h6")) rename(minor, "h4");
  for (const foreign of body.querySelectorAll("img:not([src^='/']), img[src^='//']")) foreign.remove();
  rebuildLists(body);
  return body.innerHTML;
}
