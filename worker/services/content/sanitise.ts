import sanitizeHtml from "sanitize-html";
import { isSafeLink, isSitePath } from "#domain/addresses/links.ts";
import type { Widget } from "#domain/content/fields.ts";
import { walk, withValueAt } from "#domain/content/walk.ts";

const CELL = ["colspan", "rowspan", "scope"];

const RICH_TEXT: sanitizeHtml.IOptions = {
  allowedTags: "p br hr h2 h3 h4 ul ol li blockquote strong em u s sub sup a img table thead tbody tr th td".split(" "),
  allowedAttributes: {
    a: ["href", "title", "target", "rel"],
    img: ["src", "alt", "title", "width", "height"],
    ol: ["start"],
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

function sanitise(html: string): string {
  const clean = sanitizeHtml(html, RICH_TEXT);
  return /^(<p>\s*<\/p>|\s)*$/.test(clean) ? "" : clean;
}

export function sanitiseItem<Data>(root: Widget, data: Data): Data {
  let clean = data;
  for (const { widget, value, path } of walk(root, data)) {
    if (widget.kind !== "html" || typeof value !== "string") continue;
    const safe = sanitise(value);
    if (safe !== value) clean = withValueAt(clean, path, safe);
  }
  return clean;
}

const SHAPES =
  "svg g defs title desc path rect circle ellipse line polyline polygon text tspan linearGradient radialGradient stop clipPath mask use symbol style";
const GEOMETRY =
  "xmlns xmlns:xlink viewBox preserveAspectRatio width height id class style d x y x1 x2 y1 y2 cx cy r rx ry fx fy dx dy points transform " +
  "fill fill-* stroke stroke-* opacity offset stop-* clip-* mask gradient* font-* text-anchor letter-spacing href xlink:href";

/** Keeps the shapes of a logo, and nothing that runs or loads. It is also served under a CSP that allows neither. */
export function sanitiseSvg(svg: string): string {
  const isLocal = (value: string) => !/@import|\\|image-set|url\(\s*['"]?\s*[^#\s'"]/i.test(value);
  return sanitizeHtml(svg, {
    allowedTags: SHAPES.split(" "),
    allowedAttributes: { "*": GEOMETRY.split(" ") },
    allowVulnerableTags: true,
    nonTextTags: ["script", "foreignObject", "metadata"],
    parser: { xmlMode: true, lowerCaseTags: false, lowerCaseAttributeNames: false },
    exclusiveFilter: ({ tag, text }) => tag === "style" && (!isLocal(text) || /[<&]/.test(text)),
    transformTags: {
      "*": (tagName, attribs) => ({
        tagName,
        attribs: Object.fromEntries(
          Object.entries(attribs).filter(([name, value]) =>
            name.endsWith("href") ? value.startsWith("#") : isLocal(value),
          ),
        ),
      }),
    },
  }).trim();
}
