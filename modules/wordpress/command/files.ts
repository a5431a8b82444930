import { unescape } from "node:querystring";
import { type Locale, redirectKey, unique, withoutSize } from "offizin";
import type { Known } from "offizin/server";
import { addressesOf, hostOf, idFor, type OldSite } from "./old-site.ts";
import { metaOf, type Post, wordsOfHtml } from "./posts.ts";

export interface OldFile {
  id: string;
  url: URL;
  /** Missing for a file that a text uses and WordPress's library lacks. Polylang repeats one for each language. */
  attachments: Post[];
  /** Once it is in our library. */
  stored?: Pick<Known, "kind" | "width" | "height">;
}

/** An old site's files, found by their address in any size, or by their attachment. */
export class OldFiles {
  readonly all: OldFile[] = [];
  readonly #site: OldSite;
  readonly #hosts: Set<string>;
  readonly #byPath = new Map<string, OldFile>();
  readonly #byAttachment = new Map<string, OldFile>();
  readonly #attachedTo: Map<string, Post[]>;

  constructor(site: OldSite) {
    const attachments = site.posts.filter(
      ({ type, fileUrl }) => type === "attachment" && URL.canParse(fileUrl, site.address),
    );
    this.#site = site;
    this.#hosts = new Set(
      [site.address, ...attachments.map(({ fileUrl }) => new URL(fileUrl, site.address))].map(hostOf),
    );
    this.#attachedTo = Map.groupBy(attachments, ({ parent }) => parent);
    for (const post of attachments) {
      const file = this.#add(new URL(post.fileUrl, site.address));
      file.attachments.push(post);
      this.#byAttachment.set(post.id, file);
    }
    for (const file of this.all) {
      const original = redirectKey(withoutSize(file.url.pathname));
      if (/-(scaled|rotated)\.\w+$/.test(file.url.pathname) && !this.#byPath.has(original))
        this.#byPath.set(original, file);
    }
    for (const link of site.usedFiles) {
      const url = this.#own(link);
      if (url && !this.at(link)) this.#add(url);
    }
  }

  #add(url: URL): OldFile {
    const path = redirectKey(url.pathname);
    const file = this.#byPath.get(path) ?? { id: `wp${idFor(this.#site, path)}`, url, attachments: [] };
    if (!this.#byPath.has(path)) this.all.push(file);
    this.#byPath.set(path, file);
    return file;
  }

  #own(link: string): URL | undefined {
    const url = URL.parse(link, this.#site.address);
    return url && this.#hosts.has(hostOf(url)) ? url : undefined;
  }

  at(link: string): OldFile | undefined {
    const path = this.#own(link)?.pathname;
    return path ? (this.#byPath.get(redirectKey(path)) ?? this.#byPath.get(redirectKey(withoutSize(path)))) : undefined;
  }

  ofAttachment = (id: string): OldFile | undefined => this.#byAttachment.get(id);

  /** What a gallery shows that names no pictures. */
  attachedTo(post: string): string[] {
    const pictures = (this.#attachedTo.get(post) ?? []).filter(({ fileUrl }) =>
      /\.(jpe?g|png|gif|webp)$/i.test(fileUrl),
    );
    return pictures.toSorted((one, other) => one.order - other.order).map(({ id }) => id);
  }

  /** The query of its upload. */
  describe({ id, url, attachments }: OldFile, language: Locale): URLSearchParams {
    const isShownInstead = /-(scaled|rotated)\.\w+$/.test(url.pathname);
    const paths = [url.pathname, ...(isShownInstead ? [withoutSize(url.pathname)] : [])];
    const pages = attachments.slice(0, 10).flatMap((post) => addressesOf(this.#site, post));
    return new URLSearchParams({
      id,
      name: unescape(url.pathname.split("/").at(-1) || "file").slice(-200),
      alt: wordsOfHtml(attachments.map((post) => metaOf(post, "_wp_attachment_image_alt")).find(Boolean) ?? ""),
      from: unique([...paths, ...pages]).join("\n"),
      language,
    });
  }
}
