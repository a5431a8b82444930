import { type ChildNode, type Element, isTag, isText } from "domhandler";
import { isOneOf } from "../collections.ts";
import { escapeHtml } from "../html.ts";
import { asSeen, isBlock, isBlockName, type Note, PLAYER, wordsBelow } from "./as-seen.ts";
import { itemNumbers } from "./numbering.ts";
import { MARKS } from "./styles.ts";

// From any HTML to the few elements that our texts have.

export interface Targets {
  /** Our `img` for a picture of the source, or nothing. */
  picture(attributes: Record<string, string>): string;
  link(href: string): string;
  note: Note;
}

const HEADINGS: Record<string, string> = { h1: "h2", h2: "h2", h3: "h3", h4: "h4", h5: "h4", h6: "h4" };
const BARE_ADDRESS = /^https?:\/\/[^\s<]+$/;

const childrenNamed = (element: Element, names: RegExp) =>
  element.children.filter(isTag).filter(({ name }) => names.test(name));
const wrapped = (tag: string, html: string) => (html.trim() ? `<${tag}>${html}</${tag}>` : html);

/** Without space around a line break, and without breaks at either end. */
function tidy(html: string): string {
  const lines = html.split("<br>").map((line) => line.trim());
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join("<br>");
}

export function toOurHtml(html: string, targets: Targets): string {
  const anchor = (href: string, text: string) => {
    const link = href && text.trim() && targets.link(href);
    return link ? `<a href="${escapeHtml(link)}">${text}</a>` : text;
  };

  /** A player would contact another site before consent, so it becomes a link to what it played. */
  function player(element: Element): string {
    const { src, data, title } = { ...childrenNamed(element, /^source$/)[0]?.attribs, ...element.attribs };
    const source = (src ?? data ?? "").replace(/^\/\//, "https://");
    const fallback = wordsBelow(element);
    if (source || fallback)
      targets.note(
        "Embedded players and pages, which became links",
        `${source}${fallback && ` (without "${fallback}")`}`,
      );
    return ` ${anchor(source, escapeHtml(title || source))} `;
  }

  function inline(node: ChildNode, keepsLines = false): string {
    if (isText(node))
      return escapeHtml(node.data).replace(/ [ \t\r\n]+|[\t\r\n][ \t\r\n]*/g, (gap) =>
        keepsLines && gap.includes("\n") ? "<br>" : " ",
      );
    if (!isTag(node)) return "";
    const { name, attribs } = node;
    if (name === "br") return "<br>";
    if (name === "img") return targets.picture(attribs) || " ";
    if (PLAYER.test(name)) return player(node);
    const inner = node.children.map((child) => inline(child, keepsLines)).join("");
    if (name === "a") return isOwnPicture(node, inner) ? inner : anchor(attribs.href ?? "", inner);
    if (name === "q") return `“${inner}”`;
    if (isBlockName(name) || name === "button") return ` ${inner} `;
    return isOneOf(MARKS, name) ? wrapped(name, inner) : inner;
  }

  /** WordPress links a picture to a larger copy of itself. Ours come in the size that fits. */
  function isOwnPicture({ attribs }: Element, inner: string): boolean {
    const [, file] = /^\s*<img src="(\/media\/\w+)[^>]*>\s*$/.exec(inner) ?? [];
    return file !== undefined && targets.link(attribs.href ?? "") === file;
  }

  function paragraph(nodes: ChildNode[]): string {
    const text = tidy(nodes.map((node) => inline(node)).join(""));
    // WordPress embeds an address that stands alone.
    return wrapped("p", BARE_ADDRESS.test(text) ? anchor(text.replaceAll("&amp;", "&"), text) : text);
  }

  function blocks(nodes: ChildNode[]): string {
    const runs: (ChildNode[] | Element)[] = [];
    for (const node of nodes) {
      const last = runs.at(-1);
      if (isTag(node) && isBlock(node)) runs.push(node);
      else if (Array.isArray(last)) last.push(node);
      else runs.push([node]);
    }
    return runs.map((run) => (Array.isArray(run) ? paragraph(run) : block(run))).join("");
  }

  /** A list's item or a table's cell needs no paragraph around its only text. */
  const content = ({ children }: Element) => blocks(children).replace(/^<p>((?:(?!<\/p>).)*)<\/p>(?=$|<[uo]l)/s, "$1");
  const line = ({ children }: Element) => tidy(children.map((node) => inline(node)).join(""));

  const lineIn = (mark: string, element: Element) =>
    wrapped("p", wrapped(mark, line(element).replaceAll(`<${mark}>`, "").replaceAll(`</${mark}>`, "")));

  function table(element: Element): string {
    const cell = (one: Element) => {
      const spans = ["colspan", "rowspan"].flatMap((name) =>
        /^\d+$/.test(one.attribs[name] ?? "") ? [` ${name}="${one.attribs[name]}"`] : [],
      );
      return `<${one.name}${spans.join("")}>${content(one)}</${one.name}>`;
    };
    const rows = (parent: Element): string[] =>
      parent.children.filter(isTag).flatMap((part) =>
        part.name === "tr"
          ? `<tr>${childrenNamed(part, /^t[hd]$/)
              .map(cell)
              .join("")}</tr>`
          : /^t(body|foot)$/.test(part.name)
            ? rows(part)
            : [],
      );
    const body = rows(element);
    const rest = element.children.filter((node) => !isTag(node) || !/^(tr|thead|tbody|tfoot)$/.test(node.name));
    const head = wrapped(
      "thead",
      childrenNamed(element, /^thead$/)
        .flatMap(rows)
        .join(""),
    );
    return blocks(rest) + wrapped("table", head + wrapped("tbody", body.join("")));
  }

  /** A caption follows its picture as a line in italics. A gallery's pictures without one share a paragraph. */
  function figure(element: Element): string {
    const captions = childrenNamed(element, /^figcaption$/);
    const others = element.children.filter((node) => !captions.includes(node as Element));
    if (others.some((node) => wordsBelow(node))) return blocks(element.children);
    const shown = blocks(others);
    const caption = wrapped(
      "em",
      captions
        .map(line)
        .join(" ")
        .replace(/<\/?em>/g, ""),
    );
    const isPicture = /^<p>(<a [^>]*>)?<img [^>]*>(<\/a>)?<\/p>$/.test(shown);
    return isPicture && caption ? shown.replace(/<\/p>$/, () => `<br>${caption}</p>`) : shown + wrapped("p", caption);
  }

  /** A link around whole blocks goes inside each of them. */
  function linked({ attribs, children }: Element): string {
    return blocks(children).replace(/<(p|h\d)>(.*?)<\/\1>/gs, (_, tag: string, inner: string) =>
      wrapped(tag, inner.includes("<a ") ? inner : anchor(attribs.href ?? "", inner)),
    );
  }

  /** Each item keeps its number, so a list begins anew wherever it does not count on by one. */
  function list(element: Element): string {
    const { name, attribs, children } = element;
    const numbers = itemNumbers(element);
    const runs: { start: number; items: string[] }[] = [];
    for (const node of children) {
      const isItem = isTag(node) && node.name === "li";
      const item = isItem ? content(node) : blocks([node]);
      if (!item.trim()) continue;
      const [last, number] = [runs.at(-1), (isItem ? numbers.get(node) : undefined) ?? 1];
      // What stands between two items belongs to the one before.
      if (last && !isItem) last.items.push(`${last.items.pop()}${item}`);
      else if (last && (name === "ul" || last.start + last.items.length === number)) last.items.push(item);
      else runs.push({ start: number, items: [item] });
    }
    const type = /^[ai]$/i.test(attribs.type ?? "") ? ` type="${attribs.type}"` : "";
    const opening = (start: number) =>
      name === "ul" ? "<ul>" : `<ol${start === 1 ? "" : ` start="${start}"`}${type}>`;
    return runs.map(({ start, items }) => `${opening(start)}<li>${items.join("</li><li>")}</li></${name}>`).join("");
  }

  function block(element: Element): string {
    const { name, attribs, children } = element;
    if (/\bwp-block-gallery\b/.test(attribs.class ?? "")) {
      const parts = children.flatMap((node) => (isTag(node) && node.name === "ul" ? node.children : [node]));
      return blocks(parts).replace(/(?<=<img [^>]*>)<\/p><p>(?=<img [^>]*><\/p>)/g, "");
    }
    if (Object.hasOwn(HEADINGS, name)) return wrapped(HEADINGS[name] ?? "", line(element));
    if (name === "ul" || name === "ol") return list(element);
    if (/\bMsoTitle\b/.test(attribs.class ?? "")) return wrapped("h2", line(element));
    if (name === "hr") return "<hr>";
    if (name === "blockquote") return wrapped(name, blocks(children));
    if (name === "pre") return wrapped("p", tidy(children.map((node) => inline(node, true)).join("")));
    if (name === "dt" || name === "summary") return lineIn("strong", element);
    if (name === "table") return table(element);
    if (name === "figure" || name === "figcaption") return name === "figure" ? figure(element) : lineIn("em", element);
    if (name === "a") return linked(element);
    return PLAYER.test(name) ? paragraph([element]) : blocks(children);
  }

  return blocks(asSeen(html, targets.note));
}
