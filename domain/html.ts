import { inShiftedSigns } from "./rich-text/raised.ts";

const ENTITIES: Record<string, string> = {
  "&amp;": "&",
  "&lt;": "<",
  "&gt;": ">",
  "&quot;": '"',
  "&nbsp;": " ",
  "&shy;": "",
};
const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** The words of sanitised HTML, in which every `<` starts a tag. */
export function plainText(html: string): string {
  return html
    .replace(/<\/?(?:a|b|i|u|em|strong|span)\b[^>]*>/g, "")
    .replace(/<(su[bp])>([^<&]*)<\/\1>/g, (_, mark: "sub" | "sup", text: string) => inShiftedSigns(text, mark))
    .replace(/<[^>]*>/g, " ")
    .replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity)
    .replace(/\s+/g, " ")
    .trim();
}

/** For a summary that people read, where struck words would pass for valid ones. */
export const validText = (html: string): string => plainText(html.replace(/<s>.*?<\/s>/gs, " "));

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => ESCAPES[character] ?? character);
}

/** Cuts at a word, for descriptions and search results. */
export function excerpt(text: string, length = 160): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/\s+\S*$/, "")} …`;
}

const LINK = /<a href="([^"]*)"([^>]*)>(.*?)<\/a>/gs;

const linkOf = (attribute: string) => attribute.replaceAll("&amp;", "&");

/** For sanitised HTML, in which `href` is a link's first attribute. */
export const linksInHtml = (html: string): string[] => [...html.matchAll(LINK)].map(([, href = ""]) => linkOf(href));

/** A link that is given no target becomes plain text. */
export function withLinksInHtml(html: string, resolve: (link: string) => string): string {
  return html.replace(LINK, (whole, href: string, attributes: string, text: string) => {
    const target = resolve(linkOf(href));
    if (target === linkOf(href)) return whole;
    return target ? `<a href="${escapeHtml(target)}"${attributes}>${text}</a>` : text;
  });
}
