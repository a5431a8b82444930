import { pathOf } from "offizin";
import { UsageError } from "offizin/command";
import { digest } from "offizin/server";
import { readExport, textOf } from "./export-file.ts";
import { bodyOf, type Post, postOf, wordsOfHtml } from "./posts.ts";

/** What a first reading of an export tells. */
export interface OldSite {
  address: URL;
  name: string;
  posts: Post[];
  /** Display names, by login. */
  authors: Map<string, string>;
  /** Each category's parent, by slug. */
  parents: Map<string, string>;
  /** Polylang's locales, such as `de_AT`, by the slug of their language. */
  languages: Map<string, string>;
  /** The bodies of reusable blocks, by post id. */
  patterns: Map<string, string>;
  /** The files that posts and pages show or link to. */
  usedFiles: Set<string>;
}

const FILE_IN_TEXT = /(?:src|href|image)=["']([^"'\s]+\.(?:jpe?g|png|gif|webp|pdf|mp4|webm))(?:\?[^"']*)?["']/gi;

export const hostOf = ({ host }: URL): string => host.replace(/^www\./, "");

/** Reads the whole file, so that a faulty one is refused before anything is written. */
export async function readOldSite(file: string): Promise<OldSite> {
  const site = {
    name: "",
    posts: [],
    authors: new Map(),
    parents: new Map(),
    languages: new Map(),
    patterns: new Map(),
    usedFiles: new Set(),
  } as Omit<OldSite, "address">;
  let link = "";
  const ids = new Set<string>();
  for await (const element of readExport(file)) {
    const text = (name: string) => textOf(element, `wp:${name}`);
    if (element.name === "title") site.name = wordsOfHtml(element.text);
    if (element.name === "link" || element.name === "wp:base_blog_url") link = element.text.trim() || link;
    if (element.name === "wp:author") site.authors.set(text("author_login"), wordsOfHtml(text("author_display_name")));
    if (element.name === "wp:category") site.parents.set(text("category_nicename"), text("category_parent"));
    if (element.name === "wp:term" && text("term_taxonomy") === "language")
      site.languages.set(text("term_slug"), /"locale";s:\d+:"(\w+)"/.exec(text("term_description"))?.[1] ?? "");
    if (element.name !== "item") continue;
    const post = postOf(element);
    const standIn = () => `x${digest(post.id, post.type, post.link, post.title, post.date).slice(0, 12)}`;
    if (!Number(post.id) || ids.has(post.id)) post.id = standIn();
    while (ids.has(post.id)) post.id = standIn();
    ids.add(post.id);
    site.posts.push(post);
    if (post.type === "wp_block") site.patterns.set(post.id, bodyOf(element));
    if (["post", "page", "wp_block"].includes(post.type) && post.status !== "trash")
      for (const [, url = ""] of bodyOf(element).matchAll(FILE_IN_TEXT)) site.usedFiles.add(structuredClone(url));
  }
  const address = URL.parse(link);
  if (!address) throw new UsageError(`${file} cannot be imported: it does not say which site it is from.`);
  return { ...site, address };
}

/** The same for the same thing of the same site, in every run. */
export const idFor = ({ address }: OldSite, what: string): string =>
  digest(`${hostOf(address)}${address.pathname.replace(/\/$/, "")} ${what}`).slice(0, 16);

/** An address without its host, or nothing if it is another site's. */
export function ownPath({ address }: OldSite, link: string): string | undefined {
  const url = URL.parse(link, address);
  const isOwn = url && /^https?:$/.test(url.protocol) && hostOf(url) === hostOf(address);
  return isOwn ? url.pathname.replace(/^\/+/, "/") + url.search + url.hash : undefined;
}

/** Every address under which the old site answered with a post. */
export function addressesOf(site: OldSite, post: Post): string[] {
  const home = site.address.pathname.replace(/\/?$/, "/");
  const link = ownPath(site, post.link) ?? home;
  const byId = ["p", ...(post.type === "page" ? ["page_id"] : post.type === "attachment" ? ["attachment_id"] : [])];
  const renamed = link === pathOf(link) && link !== home ? (post.meta.get("_wp_old_slug") ?? []) : [];
  const later = Array.from({ length: Math.min(post.pages - 1, 30) }, (_, index) =>
    link === pathOf(link) ? `${link.replace(/\/$/, "")}/${index + 2}/` : `${link}&page=${index + 2}`,
  );
  const all = [
    link,
    ...later,
    ...(post.id === post.statedId ? byId.map((name) => `${home}?${name}=${post.id}`) : []),
    ...renamed.slice(0, 20).map((slug) => link.replace(/[^/]+(?=\/?$)/, () => encodeURI(slug).replaceAll("%25", "%"))),
  ];
  // qTranslate puts the language in front, except for its first.
  const prefixed = post.part ? all.map((one) => one.replace(home, `${home}${post.part}/`)) : [];
  return [...new Set([...(post.part === post.parts[0] ? all : []), ...prefixed])].filter((one) => one !== "/");
}
