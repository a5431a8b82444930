import sanitizeHtml from "sanitize-html";

const SHAPES = (
  "svg g defs title desc path rect circle ellipse line polyline polygon text tspan textPath linearGradient radialGradient stop " +
  "clipPath mask pattern marker use symbol style switch"
).split(" ");

/** These draw nothing, so a logo looks the same without them. Editors' own elements have a prefix. */
const UNSEEN = /^(script|metadata|foreignObject|a|\w+:.+)$/;

const isLocal = (value: string) => !/@import|\\|image-set|url\(\s*['"]?\s*[^#\s'"]/i.test(value);

function isHarmless(name: string, value: string): boolean {
  if (name.endsWith("href")) return /^(xlink:)?href$/.test(name) && value.startsWith("#");
  return /^(?!on)(xmlns:xlink|xml:space|[\w-]+)$/i.test(name) && isLocal(value);
}

/**
 * Keeps the shapes of a logo, and nothing that runs or loads. It is also served under a CSP that allows neither.
 * `lost` names what would have been drawn and is not kept.
 */
export function sanitiseSvg(source: string): { svg: string; lost: string[] } {
  const lost = new Set<string>();
  const svg = sanitizeHtml(source, {
    allowedTags: SHAPES,
    allowedAttributes: false,
    allowVulnerableTags: true,
    nonTextTags: ["script", "foreignObject", "metadata"],
    parser: { xmlMode: true, lowerCaseTags: false, lowerCaseAttributeNames: false },
    onOpenTag(tag) {
      if (!SHAPES.includes(tag) && !UNSEEN.test(tag)) lost.add(tag);
    },
    exclusiveFilter: ({ tag, text }) =>
      tag === "style" && (!isLocal(text) || /[<&]/.test(text)) && Boolean(lost.add(tag)),
    transformTags: {
      "*"(tagName, attribs) {
        if (!isLocal(attribs.style ?? "")) lost.add("style");
        return {
          tagName,
          attribs: Object.fromEntries(Object.entries(attribs).filter(([name, value]) => isHarmless(name, value))),
        };
      },
    },
  });
  return { svg: svg.trim(), lost: [...lost] };
}
