import { keysOf } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { contrast } from "../contrast.ts";
import { mediaIdOf, mediaLink } from "../pictures.ts";

/** What a brand's settings put on the `html` element and into its head. The brand's form applies the same to its preview. */
export interface Look {
  attributes: Record<`data-${string}`, string | undefined>;
  tokens: Record<`--${string}`, string>;
  fontFaces: string;
  /** The uploaded fonts that every page needs at once. */
  ownFonts: { heading: string | undefined; text: string | undefined };
}

/** These need no attribute. */
const PLAIN = { corners: "square", buttons: "filled", header: "light", hero: "panel" };

/** Only an id goes into the CSS, never a link as it was typed. */
function fontAddress(link: string): string | undefined {
  const id = mediaIdOf(link);
  return id ? mediaLink(id) : undefined;
}

const fontFace = (family: string, weight: string, address: string | undefined) =>
  address ? `@font-face{font-family:${family};font-weight:${weight};font-display:swap;src:url(${address})}` : "";

export function lookOf({
  colours,
  font,
  ownFonts,
  style,
}: Pick<Data<"brand">, "colours" | "font" | "ownFonts" | "style">): Look {
  const [heading, text, bold] = [ownFonts.heading, ownFonts.text, ownFonts.bold].map(fontAddress);
  const isDark = contrast(colours.paper, "#ffffff") > contrast(colours.ink, "#ffffff");
  return {
    attributes: {
      "data-font": font === "newsreader" ? undefined : font,
      "data-dark": isDark ? "true" : undefined,
      ...Object.fromEntries(
        keysOf(style).map((name) => [`data-${name}`, style[name] === PLAIN[name] ? undefined : style[name]]),
      ),
    },
    tokens: {
      ...Object.fromEntries(Object.entries(colours).map(([name, colour]) => [`--${name}`, colour])),
      ...(heading && { "--serif": "OwnHeading, serif" }),
      ...(text && { "--sans": "OwnText, sans-serif" }),
    },
    // Without a bold face, the browser thickens the regular one.
    fontFaces:
      fontFace("OwnHeading", "100 900", heading) +
      fontFace("OwnText", "100 500", text) +
      fontFace("OwnText", "501 900", text && bold),
    ownFonts: { heading, text },
  };
}
