import {
  blockId,
  dayOf,
  DEFAULT_LOCALE,
  escapeHtml,
  excerpt,
  type Locale,
  localesOf,
  marketOf,
  mediaLink,
  pathTo,
  sourceOf,
  textId,
  type Translated,
  unique,
  validText,
} from "offizin";
import type { Unit } from "offizin/server";
import { imageTag } from "./bodies.ts";
import { type ImportedPost, slugFor, type Version } from "./entries.ts";
import type { OldFiles } from "./files.ts";
import { addressesOf, idFor, type OldSite } from "./old-site.ts";
import { labelOf, metaOf, type Post, termsOf, wordsOfHtml } from "./posts.ts";
import type { Report } from "./report.ts";

// From an entry to the items that the site is sent.

export interface Importing {
  site: OldSite;
  files: OldFiles;
  locale: Locale;
  report: Report;
}

/** The bodies of an entry's posts in our HTML, by post. */
type Bodies = Map<Post, string>;

const tagsOf = (post: Post) => termsOf(post, "category", "post_tag").filter(({ slug }) => slug !== "uncategorized");
const tagName = (name: string) => name.replace(/\s*,\s*/g, " ");

/** Yoast fills in what stands between percent signs. Our pages add the site's name themselves. */
function fromYoast(post: Post, field: string, { report }: Importing): string {
  const values: Record<string, string> = { title: post.title, excerpt: post.excerpt, sep: "–", page: "" };
  const template = metaOf(post, `_yoast_wpseo_${field}`).replace(/(%%sep%%|[-–|·•])?\s*%%sitename%%/g, "");
  const text = template.replace(/%%(\w+)%%/g, (whole, name: string) => {
    if (!Object.hasOwn(values, name)) report.note("Yoast's variables that have no value here", labelOf(post), whole);
    return Object.hasOwn(values, name) ? (values[name] ?? "") : "";
  });
  return wordsOfHtml(text).replace(/^– | –$/g, "");
}

function noteLeftOut(post: Post, { report }: Importing): void {
  const fields = [...post.meta].filter(([key]) => !/^(_|footnotes$)/.test(key) || key === "_elementor_data");
  for (const [key, [value = ""]] of fields)
    report.note("Custom fields", labelOf(post), `${key} = ${excerpt(value, 120)}`);
  for (const [cause, detail] of post.leftOut) report.note(cause, labelOf(post), detail);
  if (post.comments > 0) report.note("Comments", labelOf(post), String(post.comments));
  const others = post.terms.filter(
    ({ taxonomy }) => !/^(category|post_tag|post_format|language|post_translations)$/.test(taxonomy),
  );
  if (others.length > 0)
    report.note("Terms that are neither categories nor tags", labelOf(post), others.map(({ name }) => name).join(", "));
}

function featured(post: Post, key: string, { files, report }: Importing) {
  const id = metaOf(post, key);
  const file = files.ofAttachment(id);
  if (id && file?.stored?.kind !== "image")
    report.note("Featured pictures that are missing", labelOf(post), file?.url.pathname ?? `attachment ${id}`);
  return file?.stored?.kind === "image" ? file : undefined;
}

/** `path` is a page's. */
export function unitOf(entry: ImportedPost, bodies: Bodies, path: string, importing: Importing): Unit {
  const { type, id, state, publishAt, versions } = entry;
  const { site, locale, report } = importing;
  const [{ post: first }] = versions;
  const each = (value: (version: Version) => string): Translated =>
    Object.fromEntries(versions.map((version) => [version.locale, value(version)] as const).filter(([, text]) => text));
  /** Every locale falls back on de-DE, so the first version stands there where one of these would otherwise have nothing. */
  const reaching = (locales: Locale[], texts: Translated): Translated =>
    locales.every((one) => sourceOf(texts, one)) ? texts : { ...texts, [DEFAULT_LOCALE]: Object.values(texts)[0] };
  const inMarket = localesOf([marketOf(locale)]);

  for (const { post } of versions) noteLeftOut(post, importing);
  const picture = featured(first, "_thumbnail_id", importing);
  const shared =
    featured(first, "_yoast_wpseo_opengraph-image-id", importing) ?? (type === "page" ? picture : undefined);
  const titles = each(({ post }) => {
    const standIn = excerpt(validText(bodies.get(post) ?? ""), 50) || post.date.slice(0, 10);
    if (!post.title) report.note("Without a title, so its first words stand in", labelOf(post), standIn);
    return post.title || standIn;
  });
  const body = reaching(
    inMarket,
    each(({ post }) => (type === "page" && picture ? `<p>${imageTag(picture)}</p>` : "") + bodies.get(post)),
  );
  const common = {
    title: reaching([DEFAULT_LOCALE], titles),
    markets: [marketOf(locale)],
    slug: each(({ post }) => (type === "page" && post === first ? "" : slugFor(post))),
    seo: {
      title: each(({ post }) => fromYoast(post, "title", importing)),
      description: each(({ post }) => fromYoast(post, "metadesc", importing) || (type === "page" ? post.excerpt : "")),
      image: shared ? mediaLink(shared.id) : "",
      hidden: metaOf(first, "_yoast_wpseo_meta-robots-noindex") === "1",
    },
    oldAddresses: versions
      .flatMap((one) => addressesOf(site, one.post).map((address) => ({ address, locale: one.locale })))
      .slice(0, 100),
  };

  if (type === "article") {
    const data = {
      ...common,
      body,
      teaser: each(({ post }) => post.excerpt),
      tags: each(({ post }) => unique(tagsOf(post).map(({ name }) => tagName(name))).join(", ")),
      date: /^[12]\d{3}-/.test(first.date) ? first.date.slice(0, 10) : dayOf(Date.now()),
      author: site.authors.get(first.author) || first.author,
      image: picture ? mediaLink(picture.id) : "",
    };
    return { item: { type, id, data }, blocks: [], state, publishAt };
  }

  const texts = (frontendId: string, contents: Translated) =>
    Object.entries(contents).flatMap(([language, content]) =>
      content
        ? [
            {
              type: "text" as const,
              id: textId(frontendId, language as Locale),
              data: { frontendId, language, content },
            },
          ]
        : [],
    );
  const sections = [
    { id: "head", kind: "intro" },
    { id: "body", kind: "text" },
  ];
  const headers = each((version) => escapeHtml(titles[version.locale] ?? ""));
  const blocks = [...texts(blockId(id, "head", "header"), headers), ...texts(blockId(id, "body", "text"), body)];
  return {
    item: { type, id, data: { ...common, path, parent: entry.parent?.id, sections } },
    blocks,
    state,
    publishAt,
  };
}

/** The lists of the old site's categories and tags lead to the magazine's articles with that tag. */
export function archiveRedirects(entries: ImportedPost[], { site, locale }: Importing): Unit[] {
  const home = site.address.pathname.replace(/\/?$/, "/");
  const ancestry = (slug: string, depth = 0): string => {
    const parent = depth < 10 && site.parents.get(slug);
    return parent ? `${ancestry(parent, depth + 1)}/${slug}` : slug;
  };
  const published = entries.filter(({ type, state }) => type === "article" && state === "release");
  const terms = published.flatMap(({ versions: [{ post }] }) => tagsOf(post));
  const rules = new Map(
    terms.map(({ taxonomy, slug, name }) => [
      home + (taxonomy === "category" ? `category/${ancestry(slug)}` : `tag/${slug}`),
      name,
    ]),
  );
  return [...rules].map(([from, name]) => ({
    item: {
      type: "redirect",
      id: `wp-${idFor(site, from)}`,
      data: { from, to: pathTo("magazine", locale, { query: { tag: tagName(name) } }) },
    },
    blocks: [],
    state: "release",
  }));
}
