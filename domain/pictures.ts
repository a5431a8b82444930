export const IMAGE_WIDTHS = [320, 1024, 1920] as const;

export interface Picture {
  src: string;
  alt: string;
  srcSet?: string;
  width?: number;
  height?: number;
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
