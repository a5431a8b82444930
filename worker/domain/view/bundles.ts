import type { TypeName } from "../content-types/index.ts";
import { viewCore } from "./core.ts";
import { viewLexicon } from "./lexicon.ts";
import { viewLibrary } from "./library.ts";
import { viewMagazine } from "./magazine.ts";
import { viewFiles } from "./media.ts";
import type { Lens } from "./snapshot.ts";

/** Part of every KV key. Raise it whenever the shape of a bundle changes. */
export const BUNDLE_FORMAT = 1;

const CORE_TYPES: TypeName[] = [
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
  core: { types: CORE_TYPES, view: (lens: Lens) => viewCore(lens) },
  adminCore: { types: CORE_TYPES, view: (lens: Lens) => viewCore(lens, { wholeMenu: true }) },
  lexicon: { types: ["ingredient"], view: viewLexicon },
  magazine: { types: ["magazine", "article", "media"], view: viewMagazine },
  files: { types: ["media", "trackingLink"], view: viewFiles },
  library: { types: ["blog", "book", "newsletter", "video", "information", "category", "media"], view: viewLibrary },
} satisfies Record<string, { types: TypeName[]; view: (lens: Lens) => unknown }>;

export type BundleName = keyof typeof BUNDLES;
export type Bundle<Name extends BundleName> = ReturnType<(typeof BUNDLES)[Name]["view"]>;
