import { autop } from "@wordpress/autop";
import { attrs } from "@wordpress/shortcode";
import { escapeHtml, type Note } from "offizin";
import { z } from "zod";
import { isBlockCode, isOfBuilder, openingOf, withDecodedHtml, withUnusedSettings } from "./page-builders.ts";

// What WordPress does to a stored post before it shows it. The result is ordinary HTML.

export interface Surroundings {
  /** A gallery's pictures as HTML: those named, or else the post's own. */
  gallery(ids: string[] | undefined): string;
  pattern(id: string): string | undefined;
  /** The post's footnotes, as WordPress stores them. */
  footnotes?: string;
  note: Note;
}

const SHORTCODE = /\[(\[?)(\/?)([a-z][\w-]*)(?![\w-])((?:="[^"]*"|='[^']*'|(?!=["'])[^[\]])*)\](\]?)/gi;
const EMPTY_BLOCK = /<!--\s+wp:([\w/-]+)\s+(\{(?:(?!-->)[^])*\}\s+)?\/-->/g;
const DEEPEST_PATTERN = 3;

const linkTo = (url: string) => `<a href="${escapeHtml(url)}">${escapeHtml(url)}</a>`;

/** A block without content is made anew for each visit, from other posts or by a plugin. */
function withPatterns(html: string, around: Surroundings, depth = 0): string {
  return html.replace(EMPTY_BLOCK, (_, name: string, settings = "") => {
    const pattern =
      name === "block" && depth < DEEPEST_PATTERN && around.pattern(/"ref":(\d+)/.exec(settings as string)?.[1] ?? "");
    if (pattern) return withPatterns(pattern, around, depth + 1);
    // A plugin's block may keep words in its settings. WordPress's own do not, but for a link's label.
    const told = name.includes("/") || (settings as string).includes('"label"') ? `${name} ${settings}` : name;
    around.note("Blocks that WordPress or a plugin fills in", told.trim());
    return "\n";
  });
}

const storedFootnotes = z.array(z.object({ content: z.string() }));

/** WordPress's own become a list where it showed them. A plugin's stand in the text, and stay there in brackets. */
function withFootnotes(html: string, { footnotes, note }: Surroundings): string {
  const inline = html.replace(/ ?\[(efn_note|mfn|footnote|fn|ref)\]((?:(?!\[\1\])[^])*?)\[\/\1\]/g, " ($2)");
  if (!footnotes) return inline;
  let notes: z.output<typeof storedFootnotes> = [];
  try {
    notes = storedFootnotes.parse(JSON.parse(footnotes));
  } catch {
    note("Footnotes that cannot be read", footnotes);
  }
  const list = `<ol>${notes.map(({ content }) => `<li>${content}</li>`).join("")}</ol>`;
  const [before = "", ...after] = inline
    .replace(/(<sup data-fn[^>]*>)<a [^>]*>(\d+)<\/a>/g, "$1$2")
    .split(/<!-- wp:footnotes [^>]*-->/);
  return before + list + after.join("");
}

/** WordPress breaks a text at two of its comments, and does not show a block that its editor has hidden. */
const withCommentsObeyed = (html: string) =>
  html
    .replace(/<!--(more[^>]*|nextpage)-->/g, "<div></div>")
    .replace(
      /<!-- wp:([\w/-]+) \{[^>]*"(?:blockVisibility":false|hideBlock":true)[^>]*[^/]-->([^]*?)<!-- \/wp:\1 -->/g,
      "<div hidden>$2</div>",
    );

/** Shortcodes that stand inside a word. */
const withMarks = (html: string) =>
  html
    .replace(/\[(sup|sub|del|strike)\]([^[]*)\[\/\1\]/g, "<$1>$2</$1>")
    .replace(/\[(\w+_)?(dropcap|highlight|b|i|u|strong|em|bold|italic|colou?r)\b[^[\]]*\]([^[]*)\[\/\1?\2\]/g, "$3");

function withCaptions(html: string): string {
  return html.replace(
    /\[(wp_caption|caption)\b([^\]]*)\]([^]*?)\[\/\1\]/g,
    (_, __, settings: string, content: string) => {
      const [, picture = "", text = content] =
        /^\s*((?:<a [^>]*>\s*)?<img [^>]*>(?:\s*<\/a>)?)([^]*)/.exec(content) ?? [];
      return `<figure>${picture}<figcaption>${attrs(settings).named.caption ?? ""} ${text.trim()}</figcaption></figure>`;
    },
  );
}

const SETTINGS = /^(\s+[\w-]+(=("[^"]*"|'[^']*'|[“”„″][^“”″]*[“”″]|[^\s"'“”„″]+))?)*\s*\/?$/;
const TYPICAL_NAME =
  /_|(^|-)(wp|form|widget|slider|gallery|shortcode|list|maps?|embed|posts|button|table|sitemap|feed|toc)-|-(form|widget|slider|gallery|shortcode|list|maps?|embed|posts|button|table|sitemap|feed)$/;

/** Square brackets are ordinary in prose too, as in [sic], [omega-3] and [Vitamin C, p=0,03]. */
function looksLikeCode(name: string, settings: string): boolean {
  if (!SETTINGS.test(settings)) return false;
  const isLowerCase = name === name.toLowerCase();
  return /=["']/.test(settings) || (isLowerCase && (/\s[a-z][\w-]+=/.test(settings) || TYPICAL_NAME.test(name)));
}

function withShortcodes(html: string, closed: Set<string | undefined>, around: Surroundings): string {
  return html.replace(
    SHORTCODE,
    (whole, opening: string, slash: string, name: string, settings: string, closing: string, at: number) => {
      if (opening && closing) return whole.slice(1, -1);
      const { named, numeric } = attrs(settings);
      const url = [...Object.values(named), ...numeric].find((value) => /^https?:\/\//.test(value ?? ""));
      if (name === "gallery")
        return slash ? "" : around.gallery((named.ids ?? named.include)?.split(",").map((id) => id.trim()));
      if (name === "embed") return "\n\n";
      if (/^(audio|video|youtube|vimeo)$/.test(name) && (url || slash)) return url ? `\n\n${linkTo(url)}\n\n` : "";
      if (!closed.has(name) && !looksLikeCode(name, settings)) {
        if (/^[a-z\d_-]+$/.test(name)) around.note("Left as text, although it may be a shortcode", whole);
        return whole;
      }
      const encloses = closed.has(name) && !settings.endsWith("/");
      if (isOfBuilder(name) || (encloses && isBlockCode(name))) {
        if (!slash)
          around.note(
            "A page builder's parts, of which the words are kept but not these settings",
            withUnusedSettings(name, named),
          );
        return opening + (slash ? "" : openingOf(name, named)) + (slash || !encloses ? "\n\n</div>\n\n" : "") + closing;
      }
      if (!slash) around.note("Unknown shortcodes, left out but for any text that they enclose", whole);
      const title = encloses && named.title ? `<strong>${named.title}</strong> ` : "";
      // Whatever it showed, the words on either side of it were two.
      return opening + (/[\s.,;:!?)]/.test(html[at + whole.length] ?? " ") ? "" : " ") + title + closing;
    },
  );
}

/** `source` has the post's words before any shortcode is interpreted, for checking that all of them arrive. */
export function asShown(body: string, around: Surroundings): { html: string; source: string } {
  // The library remembers all that it has parsed, and with that whole posts.
  attrs.clear();
  const hasBlocks = body.includes("<!-- wp:");
  const whole = withMarks(withDecodedHtml(withPatterns(withFootnotes(withCommentsObeyed(body), around), around)));
  const closed = new Set([...whole.matchAll(/\[\/([\w-]+)\]/g)].map(([, name]) => name));
  // Brackets in a comment or in a piece of code are no shortcodes.
  const parts = withCaptions(whole).split(
    /(<(?:pre|code|script|style)\b[^]*?<\/(?:pre|code|script|style)>|<!--[^]*?-->)/,
  );
  const html = parts.map((part, index) => (index % 2 === 0 ? withShortcodes(part, closed, around) : part)).join("");
  // `autop` takes time that grows with the square of a gap.
  return {
    html: hasBlocks ? html : autop(html.replace(/\s{100,}/g, (gap) => (gap.includes("\n") ? "\n\n" : " "))),
    source: whole.replace(SHORTCODE, " "),
  };
}
