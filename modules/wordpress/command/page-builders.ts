import { unescape } from "node:querystring";

// Divi, WPBakery, Avada and their kind build a page from nested shortcodes, and keep some of its words in their settings.

type Settings = Partial<Record<string, string>>;

const BUILDER = /^(et_pb|vc|fusion|av|ux|cs|mk)_/;
const LAYOUT =
  /(^|[_-])(rows?|col(umn)?s?\d*|section|container|tabs?|toggle|accordion|spoiler|box|panel|card|item|alert|note|quote|half|third|fourth|fifth|sixth)s?([_-]|$)/;

export const isOfBuilder = (name: string): boolean => BUILDER.test(name);

/** Whether a shortcode stands apart from the text around it. */
export const isBlockCode = (name: string): boolean => isOfBuilder(name) || LAYOUT.test(name);

const HEADINGS = ["title", "tab_title", "heading", "header", "h2", "name"];
const LINES = [
  "subhead",
  "subheading",
  "subtitle",
  "h4",
  "text",
  "number",
  "percent",
  "description",
  "content",
  "sum",
  "currency",
  "per",
  "author",
  "job_title",
  "company_name",
  "position",
];

/** Both escape the signs that would end a shortcode. */
const unescaped = (value: string) =>
  value
    .replace(/%22|``/g, '"')
    .replace(/%91|`\{`/g, "&#91;")
    .replace(/%93|`\}`/g, "&#93;");

const isSwitchedOff = (settings: Settings) =>
  settings.disabled === "on" || settings.disabled_on === "on|on|on" || settings.disable_element === "yes";

/** The start of a block's HTML, with the words and the picture that its settings show. */
export function openingOf(name: string, settings: Settings): string {
  const shown = (tag: string, keys: string[]) =>
    keys.map((key) => (settings[key] ? `<${tag}>${unescaped(settings[key])}</${tag}>` : "")).join("");
  const [headings, lines] = name === "vc_custom_heading" ? [["text"], []] : [HEADINGS, LINES];
  const source = name.endsWith("_image") && (settings.src ?? settings.image);
  const picture = source ? (/^\d+$/.test(source) ? `<img class="wp-image-${source}">` : `<img src="${source}">`) : "";
  const [label, address] = [
    settings.button_text ?? settings.button_one_text,
    settings.button_url ?? settings.button_one_url ?? settings.url,
  ];
  const film = /video|audio/.test(name) && (settings.src ?? settings.link ?? settings.audio);
  const button = label ? `<p><a href="${address ?? ""}">${unescaped(label)}</a></p>` : film ? `<p>${film}</p>` : "";
  const isMerelyNamed = /(image|row|column|section)$/.test(name) && !name.startsWith("vc_tta");
  const words = isMerelyNamed ? "" : shown(/btn|button/.test(name) ? "p" : "h3", headings) + shown("p", lines);
  return `\n\n<div${isSwitchedOff(settings) ? " hidden" : ""}>${words}${picture}${button}\n\n`;
}

const OF_LAYOUT =
  /^_|^(type|id|style|size|admin_label|[fb]b_built|disabled(_on)?|disable_element)$|(^|_)(css|class|id|colou?rs?|fonts?|align(ment)?|orientation|width|height|margin|padding|border|background|bg|shadow|animation|layout|icon|size|spacing|structure|offset|hover|sticky|gap|parallax|visibility)(_|$)/;

/** A shortcode with the settings that are neither shown nor mere layout, for the report. */
export function withUnusedSettings(name: string, settings: Settings): string {
  const shown = openingOf(name, settings);
  const unused = Object.entries(settings).filter(
    ([key, value = ""]) =>
      !OF_LAYOUT.test(key) && !/^(|on|off|yes|no|true|false)$/.test(value) && !shown.includes(unescaped(value)),
  );
  return `[${[name, ...unused.map(([key, value]) => `${key}="${value}"`)].join(" ")}]`;
}

/** WPBakery and Avada keep raw HTML in base64. */
export function withDecodedHtml(body: string): string {
  return body.replace(
    /(?<=\[(vc_raw_html|vc_raw_js|fusion_code)\b[^[\]]*\])[\w+/=\s]+(?=\[\/\1\])/g,
    (code, name: string) => {
      const decoded = Buffer.from(code, "base64").toString();
      return name === "fusion_code" ? decoded : unescape(decoded);
    },
  );
}
