import { drawingWidths, imageLink, mediaIdOf, renditionOf, type SiteView, validText } from "offizin";
import { type ProductView, warningsOf } from "#modules/catalogue/exports.ts";

// What both kinds of list say of a product. They read the public's view, which holds nothing that its market forbids.

export const warningsIn = (site: SiteView, { id }: ProductView): string[] =>
  warningsOf(site, id).map(({ text, batches }) => (batches.length > 0 ? `${text} (${batches.join(", ")})` : text));

export const descriptionOf = ({ texts, header }: ProductView): string =>
  validText(texts.description?.text ?? "") || header;

/** Their paths. Other sites take no SVG. */
export function picturesOf({ image, morePictures }: ProductView): string[] {
  return [image ?? [], morePictures].flat().flatMap(({ src }) => {
    const [id, width] = [mediaIdOf(src), drawingWidths(src).at(-1)];
    if (src.endsWith(".svg")) return width ? renditionOf(src, width) : [];
    return id ? imageLink(id, 1920) : src;
  });
}
