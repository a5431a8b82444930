import { escapeHtml } from "./html.ts";
import { DAY, dayOf, timestampOf } from "./time.ts";

export const IMAGE_WIDTHS = [320, 1024, 1920] as const;

export interface Picture {
  src: string;
  alt: string;
  srcSet?: string;
  width?: number;
  height?: number;
  /** Keeps its focal point in view, however it is cropped. */
  style?: { objectPosition: string } | ReturnType<typeof cropStyle>;
}

export const mediaLink = (id: string): string => `/media/${id}`;
export const mediaIdOf = (link: string): string | undefined => /^\/media\/([a-z0-9]+)(?:[/#]|$)/.exec(link)?.[1];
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

/** A picture in a rich text follows the library's alt text, unless it has one of its own. One that `altOf` gives `null` for is left out. */
export function withLibraryAlts(html: string, altOf: (id: string) => string | null): string {
  return html.replace(/(<img [^>]*?\bsrc="\/media\/([a-z0-9]+)[^"]*")[^>]*>/g, (tag, start: string, id: string) => {
    const alt = altOf(id);
    if (alt === null) return "";
    return / alt=/.test(tag) ? tag : `${start} alt="${escapeHtml(alt)}"${tag.slice(start.length)}`;
  });
}

/** How one place crops a picture: the point that stays put, in percent, and how far it is enlarged. It fits a frame of any shape. */
export interface Crop {
  x: number;
  y: number;
  zoom: number;
}

export function cropOf(link: string): Crop | undefined {
  const [x, y, zoom] = /#crop=(\d+),(\d+),([1-9](?:\.\d+)?)$/.exec(link)?.slice(1).map(Number) ?? [];
  return x === undefined || y === undefined || !zoom ? undefined : { x: Math.min(x, 100), y: Math.min(y, 100), zoom };
}

export const withCrop = (link: string, crop: Crop | undefined): string =>
  link.replace(/#.*/, "") + (crop ? `#crop=${Math.round(crop.x)},${Math.round(crop.y)},${crop.zoom.toFixed(2)}` : "");

export function cropStyle({ x, y, zoom }: Crop) {
  const point = `${x}% ${y}%`;
  const cut = [y, 100 - x, 100 - y, x].map((share) => `${(share * (1 - 1 / zoom)).toFixed(1)}%`);
  return {
    objectPosition: point,
    transformOrigin: point,
    transform: `scale(${zoom})`,
    clipPath: `inset(${cut.join(" ")})`,
  };
}

/** What Cloudflare Images takes. The browser scales a larger picture first. */
export const IMAGES_TAKES = { bytes: 20_000_000, side: 12_000, pixels: 100_000_000 };

/** In place of a size, after a picture's address: the file as it was uploaded, for staff. */
export const ORIGINAL = "original";

/** The hidden field `endedOn` is set once the licence's last day has passed, so that views need no clock. A later last day lifts it. */
export const hasLicenceEnded = ({ licenceEnd, endedOn }: { licenceEnd: string; endedOn: string }): boolean =>
  licenceEnd !== "" && licenceEnd <= endedOn;

/** When a licence's last day is over, by the site's clock. */
export const endOfLicence = (lastDay: string, timeZone: string): number =>
  timestampOf(`${dayOf(Date.parse(lastDay) + DAY)}T00:00`, timeZone);
