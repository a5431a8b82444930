import { unescape } from "node:querystring";
import { languageOf, type Locale, slugOf, unique } from "offizin";
import { UsageError } from "offizin/command";
import { languageCodeOf, localeOfCode, translationGroupOf } from "./languages.ts";
import { idFor, type OldSite } from "./old-site.ts";
import { type Post, inEachLanguage, labelOf, termsOf } from "./posts.ts";
import type { Report } from "./report.ts";

/** What becomes one article or page: a post, with its translations. */
export interface ImportedPost {
  type: "article" | "page";
  id: string;
  state: "release" | "draft" | "scheduled";
  publishAt: number | undefined;
  /** The page that it stands below. */
  parent?: ImportedPost | undefined;
  /** The importing locale's comes first. */
  versions: [Version, ...Version[]];
}

export interface Version {
  post: Post;
  locale: Locale;
}

/** WordPress's own machinery, which holds no text of the company's. A reusable block is put in where it is used. */
const MACHINERY =
  /^(attachment|revision|wp_(block|global_styles|template|template_part|font_\w+)|custom_css|customize_changeset|oembed_cache|polylang_mo)$/;

export const slugFor = ({ name, title }: Post): string => {
  const slug = slugOf(unescape(name) || title);
  // Little is left of a name in another script.
  return /[a-z]/.test(slug) || slug === name ? slug : "";
};

/** A plugin closes a page's children with it. */
function closedBy(post: Post | undefined, byId: Map<string, Post>, depth = 0): string | undefined {
  return post && depth < 10 ? (post.closedBy ?? closedBy(byId.get(post.parent), byId, depth + 1)) : undefined;
}

/** Posts that tell no language are in the importing one, unless the export gives reason to doubt that. */
export function requireLanguage(site: OldSite, assumed: Locale): void {
  const posts = site.posts
    .filter(({ type, status }) => /^(post|page)$/.test(type) && status === "publish")
    .flatMap(inEachLanguage);
  const untold = posts.filter((post) => !languageCodeOf(site, post));
  const hasWpml = ({ meta }: Post) => meta.keys().some((key) => key.startsWith("_wpml_"));
  const isPrefixed = (post: Post) => post.link.includes(`/${languageOf(assumed)}/`) && !termsOf(post, "language")[0];
  if (untold[0] && (posts.some(isPrefixed) || (untold.length === posts.length && posts.some(hasWpml))))
    throw new UsageError(
      `The old site has several languages, and the export does not tell that of ${untold.length} posts, such as ${labelOf(untold[0])}. Name it with --locale. If they differ, export each language by itself.`,
    );
}

function stateOf(post: Post, closer: string | undefined, report: Report): Pick<ImportedPost, "state" | "publishAt"> {
  if (closer) {
    report.note("For members only, so kept as a draft", labelOf(post), closer);
    return { state: "draft", publishAt: undefined };
  }
  const time = Date.parse(`${post.dateInUtc.replace(" ", "T")}Z`);
  if (post.status === "publish" && !post.hasPassword) return { state: "release", publishAt: undefined };
  if (post.status === "future" && !post.hasPassword && time > Date.now())
    return { state: "scheduled", publishAt: time };
  const why = post.hasPassword ? "has a password" : post.status === "future" ? "its time has passed" : post.status;
  report.note("Not published in WordPress, so kept as a draft", labelOf(post), why);
  return { state: "draft", publishAt: undefined };
}

export const ancestorsOf = ({ parent }: ImportedPost): ImportedPost[] =>
  parent ? [parent, ...ancestorsOf(parent)] : [];

/** Translations become one item as far as they are in the same state, so that none is published with another. */
export function entriesOf(site: OldSite, importing: Locale, report: Report): ImportedPost[] {
  const groups = new Map<string, ImportedPost>();
  const byId = new Map(site.posts.map((post) => [post.id, post]));
  const posts = site.posts
    .toSorted((one, other) => (Number(one.id) || 0) - (Number(other.id) || 0))
    .flatMap(inEachLanguage);
  const codes = new Map(posts.map((post) => [post, languageCodeOf(site, post)]));
  const allCodes = unique([...site.languages.values(), ...codes.values()].flatMap((code) => code || []));
  for (const post of posts) {
    if (MACHINERY.test(post.type) || post.status === "auto-draft") continue;
    const code = codes.get(post);
    const locale = code ? localeOfCode(code, allCodes, importing) : importing;
    if (post.type === "nav_menu_item") report.count("Menu entries, which are to be made under Navigation");
    else if (post.type !== "post" && post.type !== "page") report.note("Neither a post nor a page", labelOf(post));
    else if (post.status === "trash") report.note("In WordPress's bin", labelOf(post));
    else if (!locale)
      report.note(
        "In a language that this site does not have",
        labelOf(post),
        termsOf(post, "language")[0]?.name ?? code,
      );
    else {
      const state = stateOf(post, closedBy(post, byId), report);

      const key = `${post.type} ${translationGroupOf(post)} ${state.state} ${state.publishAt}`;
      const group = groups.get(key);
      const version = { post, locale };
      if (group?.versions.every((one) => one.locale !== locale))
        group.versions[locale === importing ? "unshift" : "push"](version);
      else {
        const type = post.type === "post" ? "article" : "page";
        // A page's id starts its blocks' ids, so it has no hyphen.
        const id = `wp${type === "page" ? "_" : "-"}${idFor(site, group && post.part ? `${post.id} ${post.part}` : post.id)}`;
        groups.set(group ? id : key, { type, id, ...state, versions: [version] });
      }
    }
  }
  const pages = [...groups.values()].filter(({ type }) => type === "page");
  const pageOfPost = new Map(pages.flatMap((page) => page.versions.map(({ post }) => [post.id, page])));
  for (const page of pages) {
    const [{ post }] = page.versions;
    const parent = pageOfPost.get(post.parent);
    const above = parent ? [parent, ...ancestorsOf(parent)] : [];
    if (parent?.state === "release" && !above.includes(page)) page.parent = parent;
    else if (Number(post.parent) > 0)
      report.note("Pages whose parent is not published, and which stand at the top", labelOf(post));
  }
  return [...groups.values()];
}
