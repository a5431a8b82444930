const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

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

/** For headings, where "No." must not end a line that its number would begin. */
export const withUnbrokenNumbers = (text: string): string => text.replace(/\b(N[or]?\.) (?=\d)/gi, "$1\u00A0");
