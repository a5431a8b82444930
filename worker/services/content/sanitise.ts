import sanitizeHtml from "sanitize-html";
import { isSafeLink, isSitePath } from "#domain/addresses/links.ts";
import { isOneOf } from "#domain/collections.ts";
import { TYPE_NAMES } from "#domain/content-types/index.ts";
import { VIDEO } from "#domain/content/embeds.ts";
import { ID, type Widget } from "#domain/content/fields.ts";
import { walk, withValueAt } from "#domain/content/walk.ts";
import { mediaIdOf } from "#domain/pictures.ts";
import { isForeign, nestsDeeply, seenHtml, withLoneBrackets } from "#domain/rich-text/as-seen.ts";
import { embedAddress } from "#domain/video-embed.ts";

const CELL = ["colspan", "rowspan", "scope"];

const RICH_TEXT: sanitizeHtml.IOptions = {
  allowedTags: "p br hr h2 h3 h4 ul ol li blockquote strong em u s sub sup a img table thead tbody tr th td".split(" "),
  allowedAttributes: {
    a: ["href", "title", "target", "rel"],
    img: ["src", "alt", "title", "width", "height"],
    ol: ["start", { name: "type", values: ["a", "A", "i", "I"] }],
    blockquote: ["data-callout"],
    hr: ["data-embed", "data-target"],
    th: CELL,
    td: CELL,
  },
  allowedSchemes: ["http", "https", "mailto", "tel"],
  allowProtocolRelative: false,
  nonTextTags: ["script", "style", "textarea", "option", "xml", "title", "noscript"],
  transformTags: {
    b: "strong",
    i: "em",
    // A page has one first-level heading, and it is not in a text block.
    h1: "h2",
    h5: "h4",
    h6: "h4",
    a: (tagName, { href = "", ...rest }) => ({
      tagName,
      attribs: isSafeLink(href.replaceAll(" ", "%20")) ? { href, ...rest } : {},
    }),
  },
  // A picture from another host would tell it who reads the page.
  exclusiveFilter: ({ tag, attribs }) => tag === "img" && !isSitePath(attribs.src ?? ""),
};

/** Tags that part two words and are not kept. Without a space in their place, "1" and "5 drops" would read 15. */
const LOST_BREAK =
  /(?<=\S)(?:<\/?(?:div|section|article|aside|header|footer|address|center|details|summary|figure|figcaption|caption|d[ltd]|pre)\b[^<>]*>)+(?=\S)/gi;

/** Keeps an embed that is well-formed and stands at the top level. Any other becomes a plain rule. */
function optionsFor({ takesEmbeds }: Widget): sanitizeHtml.IOptions {
  let depth = 0;
  function hr(
    tagName: string,
    { "data-embed": kind = "", "data-target": target = "" }: sanitizeHtml.Attributes,
  ): sanitizeHtml.Tag {
    const isValid =
      kind === VIDEO ? (embedAddress(target) ?? mediaIdOf(target)) : isOneOf(TYPE_NAMES, kind) && ID.test(target);
    return {
      tagName,
      attribs: takesEmbeds && depth === 1 && isValid ? { "data-embed": kind, "data-target": target } : {},
    };
  }
  return {
    ...RICH_TEXT,
    onOpenTag: () => (depth += 1),
    onCloseTag: () => (depth -= 1),
    transformTags: { ...RICH_TEXT.transformTags, hr },
  };
}

function sanitise(html: string, widget: Widget): string {
  const escaped = withLoneBrackets(html);
  const seen = isForeign(escaped) && !nestsDeeply(escaped) ? seenHtml(escaped, () => undefined) : escaped;
  const clean = sanitizeHtml(seen.replace(LOST_BREAK, " $&"), optionsFor(widget));
  return /^(<p>\s*<\/p>|\s)*$/.test(clean) ? "" : clean;
}

export function sanitiseItem<Data>(root: Widget, data: Data): Data {
  let clean = data;
  for (const { widget, value, path } of walk(root, data)) {
    if (widget.kind !== "html" || typeof value !== "string") continue;
    const safe = sanitise(value, widget);
    if (safe !== value) clean = withValueAt(clean, path, safe);
  }
  return clean;
}
