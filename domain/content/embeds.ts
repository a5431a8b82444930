// A video or another item's card stands in a story's body as `<hr data-embed="product" data-target="aurelin">`. A rule has
// no words, so translation, search and merging pass it through, and a program that knows nothing of it shows a line.

export interface Embed {
  /** `video`, or the type of the item whose card it is. */
  kind: string;
  /** The video's link, or the item's id. */
  target: string;
}

export const VIDEO = "video";

/** As the sanitiser writes it. */
const EMBED = /<hr data-embed="(\w+)" data-target="([^"]*)" \/>/g;

const embedOf = (kind = "", target = ""): Embed => ({ kind, target: target.replaceAll("&amp;", "&") });

export const embedKey = ({ kind, target }: Embed): string => `${kind} ${target}`;

export const embedsIn = (html: string): Embed[] =>
  [...html.matchAll(EMBED)].map(([, kind, target]) => embedOf(kind, target));

export const withoutEmbeds = (html: string, isDropped: (embed: Embed) => boolean): string =>
  html.replace(EMBED, (tag, kind: string, target: string) => (isDropped(embedOf(kind, target)) ? "" : tag));

/** A body's stretches of text and its embeds, in order. The sanitiser keeps embeds at the top level only, so each stretch is whole. */
export function partsOfBody(html: string): (string | Embed)[] {
  const pieces = html.split(EMBED);
  return pieces.flatMap((piece, index): (string | Embed)[] => {
    if (index % 3 === 1) return [embedOf(piece, pieces[index + 1])];
    return index % 3 === 0 && piece.trim() ? [piece] : [];
  });
}
