import { asLine, type Note } from "offizin";
import { childrenOf, type Element, textOf } from "./export-file.ts";
import { closesPost, closingMarkIn } from "./members.ts";
import { partOf, partsIn, withBracketMarkers } from "./qtranslate.ts";

interface Term {
  taxonomy: string;
  slug: string;
  name: string;
}

/** An entry of an export without its body, so that all of them fit in memory. */
export interface Post {
  /** The export's, or one made of its address if that is missing or another post has it. */
  id: string;
  statedId: string;
  type: string;
  status: string;
  title: string;
  name: string;
  link: string;
  author: string;
  /** As the old site's clocks showed it, and in UTC. Either may be all zeros. */
  date: string;
  dateInUtc: string;
  excerpt: string;
  parent: string;
  order: number;
  hasPassword: boolean;
  fileUrl: string;
  terms: Term[];
  meta: Map<string, string[]>;
  comments: number;
  /** What keeps it, or a part of it, for members. */
  closedBy: string | undefined;
  /** The languages that qTranslate keeps in it, and the one that this copy stands for. */
  parts: string[];
  part?: string;
  /** WordPress showed it in so many pages. */
  pages: number;
  /** Struck and hidden words of its title and excerpt. */
  leftOut: [cause: string, detail: string][];
}

/** Titles and names are stored as HTML. */
export const wordsOfHtml = (html: string, note?: Note): string => asLine(withBracketMarkers(html), note);

/** WordPress's own notes on a post begin with an underscore. These are the ones that matter here. */
const isRead = (key: string) =>
  !key.startsWith("_") ||
  /^_(yoast_wpseo_|wpml_|icl_lang_|thumbnail_id$|wp_old_|wp_attachment_image_alt$|elementor_data$)/.test(key);
const LONGEST_VALUE = 2000;

export function postOf(item: Element): Post {
  const text = (name: string) => textOf(item, name);
  const fields = childrenOf(item, "wp:postmeta").map((one) => ({
    key: textOf(one, "wp:meta_key"),
    value: textOf(one, "wp:meta_value"),
  }));
  const meta = fields
    .filter(({ key, value }) => value && isRead(key))
    .map(({ key, value }) => ({ key, value: structuredClone(value.slice(0, LONGEST_VALUE)) }));
  const leftOut: Post["leftOut"] = [];
  const words = (name: string) => wordsOfHtml(text(name), (cause, detail) => leftOut.push([cause, detail]));
  const body = bodyOf(item);
  return {
    id: text("wp:post_id"),
    statedId: text("wp:post_id"),
    type: text("wp:post_type"),
    status: text("wp:status"),
    title: words("title"),
    name: text("wp:post_name"),
    link: text("link"),
    author: text("dc:creator"),
    date: text("wp:post_date"),
    dateInUtc: text("wp:post_date_gmt"),
    excerpt: words("excerpt:encoded"),
    parent: text("wp:post_parent"),
    order: Number(text("wp:menu_order")),
    hasPassword: text("wp:post_password") !== "",
    fileUrl: text("wp:attachment_url"),
    terms: childrenOf(item, "category").map(({ attributes, text: name }) =>
      structuredClone({ taxonomy: attributes.domain ?? "", slug: attributes.nicename ?? "", name: wordsOfHtml(name) }),
    ),
    meta: new Map([...Map.groupBy(meta, ({ key }) => key)].map(([key, all]) => [key, all.map(({ value }) => value)])),
    comments: childrenOf(item, "wp:comment").length,
    closedBy: structuredClone(fields.find(({ key, value }) => closesPost(key, value))?.key ?? closingMarkIn(body)),
    parts: partsIn(text("title") + body),
    pages: body.split("<!--nextpage-->").length,
    leftOut,
  };
}

export const bodyOf = (item: Element): string => textOf(item, "content:encoded");

export function footnotesOf(item: Element): string {
  const field = childrenOf(item, "wp:postmeta").find((one) => textOf(one, "wp:meta_key") === "footnotes");
  return field ? textOf(field, "wp:meta_value") : "";
}

/** A post, or a copy for each language that qTranslate keeps in it. */
export function inEachLanguage(post: Post): Post[] {
  if (post.parts.length === 0) return [post];
  return post.parts.map((part) => ({
    ...post,
    part,
    title: partOf(post.title, part).trim(),
    excerpt: partOf(post.excerpt, part).trim(),
    terms: post.terms.map((term) => ({ ...term, name: partOf(term.name, part) || term.slug })),
    meta: new Map([...post.meta].map(([key, values]) => [key, values.map((value) => partOf(value, part))])),
  }));
}

export const metaOf = ({ meta }: Post, key: string): string => meta.get(key)?.[0] ?? "";

export const termsOf = ({ terms }: Post, ...taxonomies: string[]): Term[] =>
  terms.filter(({ taxonomy }) => taxonomies.includes(taxonomy));

/** How the report names a post. */
export const labelOf = ({ type, statedId, title }: Post): string => `${type} ${statedId || "without an id"} "${title}"`;
