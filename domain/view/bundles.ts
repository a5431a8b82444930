import type { TypeName } from "../content-types/index.ts";
import { viewLexicon } from "./lexicon.ts";
import { viewLibrary } from "./library.ts";
import { viewMagazine } from "./magazine.ts";
import { viewFiles } from "./media.ts";
import { viewSite } from "./site.ts";
import type { ViewInput } from "./snapshot.ts";

/** Part of every KV key. Raise it whenever the shape of a bundle changes. */
export const BUNDLE_FORMAT = 1;

const SITE_TYPES: TypeName[] = [
  "site",
  "brand",
  "market",
  "rules",
  "shopPrices",
  "navigation",
  "redirect",
  "page",
  "text",
  "image",
  "media",
  "product",
  "category",
  "favourites",
  "ingredient",
];

/** Each bundle with the types that it is made from. */
export const BUNDLES = {
  site: { types: SITE_TYPES, view: (input: ViewInput) => viewSite(input) },
  adminSite: { types: SITE_TYPES, view: (input: ViewInput) => viewSite(input, { wholeMenu: true }) },
  lexicon: { types: ["ingredient"], view: viewLexicon },
  magazine: { types: ["magazine", "article", "media"], view: viewMagazine },
  files: { types: ["media", "trackingLink"], view: viewFiles },
  library: { types: ["blog", "book", "newsletter", "video", "information", "category", "media"], view: viewLibrary },
} satisfies Record<string, { types: TypeName[]; view: (input: ViewInput) => unknown }>;

export type BundleName = keyof typeof BUNDLES;
export type Bundle<Name extends BundleName> = ReturnType<(typeof BUNDLES)[Name]["view"]>;
