import { isSitePath } from "#domain/addresses/links.ts";
import { escapeHtml } from "#domain/html.ts";
import { seenHtml } from "#domain/rich-text/as-seen.ts";
import { toOurHtml } from "#domain/rich-text/our-html.ts";

/** Whoever pastes sees what arrives. */
const note = () => undefined;

/** A picture from another host would tell it who reads the page. */
function picture({ src = "", ...others }: Record<string, string>): string {
  const kept = ["alt", "width", "height"].map((name) => (others[name] ? ` ${name}="${escapeHtml(others[name])}"` : ""));
  return isSitePath(src) ? `<img src="${escapeHtml(src)}"${kept.join("")}>` : "";
}

/** Keeps what a paste says and its structure. What is copied within the editor also says where it was cut, and that stays. */
export function tidyPaste(html: string): string {
  const isFromEditor = html.includes("data-pm-slice") && !/<img(?![^>]* src="\/\w)/.test(html);
  return isFromEditor ? seenHtml(html, note) : toOurHtml(html, { picture, note, link: (href) => href });
}
