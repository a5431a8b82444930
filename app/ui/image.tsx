import { type Picture, renditionsOf } from "#domain/pictures.ts";

interface Props {
  picture: Picture | null | undefined;
  sizes?: string;
  /** The page's largest picture: it loads before anything else. */
  first?: boolean;
  /** Next to its own name, a picture has nothing to add for a screen reader. */
  decorative?: boolean;
  className?: string;
}

/** The stylesheet gives every picture its box, so nothing shifts when it arrives. */
export function Image({ picture, sizes = "(min-width: 60rem) 50vw, 100vw", first, decorative, className }: Props) {
  if (!picture) return null;
  const loading = first ? ({ fetchPriority: "high" } as const) : ({ loading: "lazy" } as const);
  const srcSet = picture.srcSet ?? renditionsOf(picture.src);
  return (
    <img
      {...picture}
      alt={decorative ? "" : picture.alt}
      srcSet={srcSet}
      sizes={srcSet && sizes}
      className={className}
      {...loading}
    />
  );
}
