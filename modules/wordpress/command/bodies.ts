import {
  escapeHtml,
  HIDDEN_TEXT,
  imageLink,
  isSafeLink,
  lostWords,
  mediaLink,
  nestsDeeply,
  oldAddressCandidates,
  oldAddressKey,
  pathOf,
  toOurHtml,
} from "offizin";
import type { Element } from "./export-file.ts";
import type { OldFile, OldFiles } from "./files.ts";
import { addressesOf, type OldSite, ownPath } from "./old-site.ts";
import { type Post, bodyOf, footnotesOf, labelOf, metaOf, wordsOfHtml } from "./posts.ts";
import { partOf } from "./qtranslate.ts";
import type { Report } from "./report.ts";
import { asShown } from "./shortcodes.ts";

/** `path` is what a post is called here, as a link stores it. */
export type Destination = { post: Post; path: string };

export function imageTag({ id, stored }: OldFile, alt = ""): string {
  const size = stored?.width ? ` width="${stored.width}" height="${stored.height}"` : "";
  return stored?.kind === "image"
    ? `<img src="${imageLink(id, 1024)}"${alt && ` alt="${escapeHtml(alt)}"`}${size}>`
    : "";
}

/** Turns a post's body into our HTML, with its links and pictures leading to what has been made of theirs. */
export function bodyConverter(site: OldSite, files: OldFiles, destinations: Destination[], report: Report) {
  const attachments = files.all.flatMap(({ id, stored, attachments: posts }) =>
    stored ? posts.map((post) => ({ post, path: mediaLink(id) })) : [],
  );
  const byAddress = new Map(
    [...attachments, ...destinations].flatMap(({ post, path }) =>
      addressesOf(site, post).map((address) => [oldAddressKey(address), path]),
    ),
  );

  function link(href: string): string {
    const typed = href.trim().replaceAll(" ", "%20");
    const file = files.at(typed);
    if (file?.stored) return mediaLink(file.id);
    const path = typed.startsWith("#") ? undefined : ownPath(site, typed);
    if (!path) return typed.replace(/^\/\//, "https://");
    const [address = "", hash] = path.split("#");
    const known = oldAddressCandidates(address)
      .map((one) => byAddress.get(one))
      .find(Boolean);
    // Any other stays as a path, so that a redirect can take it and the report of dead links knows it.
    return known ? known + (hash ? `#${hash}` : "") : path;
  }

  /** `lost` are the words that have not arrived, and that the report does not name. */
  return (post: Post, item: Element): { html: string; lost: string[] } => {
    const named: string[] = [];
    function note(cause: string, detail: string): void {
      if (cause === HIDDEN_TEXT) named.push(detail);
      report.note(cause, labelOf(post), detail);
    }
    const body = partOf(bodyOf(item), post.part);

    function picture({ src = "", alt = "", class: classes = "" }: Record<string, string>): string {
      const file = files.at(src) ?? files.ofAttachment(/wp-image-(\d+)/.exec(classes)?.[1] ?? "");
      const inLibrary = file?.attachments.some((one) => wordsOfHtml(metaOf(one, "_wp_attachment_image_alt")) === alt);
      const tag = file ? imageTag(file, inLibrary && file.attachments.length === 1 ? "" : alt) : "";
      if (!tag) note("Pictures that are missing from a text", `${pathOf(src).slice(0, 200)}${alt && ` ("${alt}")`}`);
      return tag;
    }

    function gallery(ids = files.attachedTo(post.id)): string {
      const figures = ids.map((id) => {
        const file = files.ofAttachment(id);
        const caption = file?.attachments.find((one) => one.id === id)?.excerpt ?? "";
        return `<figure><img src="${escapeHtml(file?.url.href ?? `attachment ${id}`)}"><figcaption>${escapeHtml(caption)}</figcaption></figure>`;
      });
      if (ids.length === 0) note("Pictures that are missing from a text", "a gallery whose pictures the export lacks");
      return `\n\n<div class="wp-block-gallery">${figures.join("")}</div>\n\n`;
    }

    const checkedLink = (href: string) => {
      const target = link(href);
      if (/^#./.test(target)) {
        note("Jumps within a text, of which the words are kept", target.slice(0, 200));
        return "";
      }
      if (!isSafeLink(target) && target !== "#")
        note("Links that lead to no page, of which the text is kept", href.slice(0, 200));
      return isSafeLink(target) ? target : "";
    };
    const footnotes = footnotesOf(item);
    const shown = asShown(body, { gallery, note, footnotes, pattern: (id) => site.patterns.get(id) });
    if (nestsDeeply(shown.html)) return { html: "", lost: ["all, since its markup nests too deeply"] };
    const html = toOurHtml(shown.html, { picture, note, link: checkedLink });
    return { html, lost: lostWords(shown.source, html, named) };
  };
}
