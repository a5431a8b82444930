import { escapeHtml } from "./html.ts";

export const IMAGE_WIDTHS = [320, 1024, 1920] as const;

export interface Picture {
  src: string;
  alt: string;
  srcSet?: string;
  width?: number;
  height?: number;
  /** Keeps its focal point in view, however it is cropped. */
  style?: { objectPosition: string };
}

export const mediaLink = (id: string): string => `/media/${id}`;
export const mediaIdOf = (link: string): string | undefined => /^\/media\/([a-z0-9]+)(?:\/|$)/.exec(link)?.[1];
export const imageLink = (id: string, width: number): string => `/media/${id}/${width}.webp`;

/** Pictures are never enlarged, so a small one has fewer sizes, the last at its own width. */
export function srcSetOf(id: string, width: number): string {
  const sizes = IMAGE_WIDTHS.filter((_, index) => (IMAGE_WIDTHS[index - 1] ?? 0) < width);
  return sizes.map((size) => `${imageLink(id, size)} ${Math.min(size, width)}w`).join(", ");
}

export function thumbnailOf(link: string): string {
  const id = mediaIdOf(link);
  return id ? imageLink(id, 320) : link;
}

/** A browser draws an SVG on its main thread, which a slow phone feels. So the demo's drawings also come as WebP, in these widths. */
export function drawingWidths(link: string): number[] {
  const [, folder] = /^\/demo\/(\w+)\/(?!overlay)[\w-]+\.svg$/.exec(link) ?? [];
  return folder === "scenes" ? [800, 1920] : folder ? [400, 900] : [];
}

export const renditionOf = (link: string, width: number): string => link.replace(/\.svg$/, `.${width}.webp`);

export function renditionsOf(link: string): string | undefined {
  return (
    drawingWidths(link)
      .map((width) => `${renditionOf(link, width)} ${width}w`)
      .join(", ") || undefined
  );
}

/** A picture in a rich text follows the library's alt text, unless it has one of its own. */
export function withLibraryAlts(html: string, altOf: (id: string) => string): string {
  return html.replace(
    /<img (?![^>]*\balt=)[^>]*\bsrc="\/media\/([a-z0-9]+)[^"]*"/g,
    (tag, id: string) => `${tag} alt="${escapeHtml(altOf(id))}"`,
  );
}
