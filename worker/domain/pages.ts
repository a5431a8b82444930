import type { Permission } from "./permissions.ts";

/** What a market switches on or off in its settings. */
export type Feature = "cart" | "professionals";

/** One entry of the list of pages, which the edge, the menus and the sitemap all read. */
export interface PageRule {
  /** The path after the locale. A segment that starts with a colon stands for an id. */
  path: string;
  /** Who may open it; everyone, if missing. */
  access?: Permission;
  needs?: Feature;
  /** The query parameters that change the page. A kept page never sees any other. */
  query?: string[];
  /** A bundle that the page needs besides the core. A cold isolate fetches the two side by side. */
  reads?: "lexicon" | "magazine";
  /** Finished pages are kept in memory for anonymous visitors. */
  kept?: boolean;
  /** Listed in the sitemap, and open to search engines. */
  indexed?: boolean;
}

const OPEN = { kept: true, indexed: true };

const PUBLIC_PAGES: PageRule[] = [
  { path: "", ...OPEN },
  { path: "arzneimittel", query: ["indication", "form", "q"], ...OPEN },
  { path: "produktsuche", ...OPEN },
  { path: "produkt-detail/:id", ...OPEN },
  { path: "signaturenlexikon", ...OPEN },
  { path: "signatur-detail/:id", reads: "lexicon", ...OPEN },
  { path: "magazin-uebersicht", reads: "magazine", ...OPEN },
  { path: "magazin-artikel/:id", reads: "magazine", ...OPEN },
  { path: "kontakt", ...OPEN },
  { path: "cart", needs: "cart", kept: true },
  { path: "suche" },
  { path: "therapeutensuche", needs: "professionals" },
  { path: "data-link" },
  { path: "404" },
  { path: "newsletter", kept: true },
  { path: "newsletter-confirm/:id" },
  { path: "newsletter-unsubscribe/:id" },
  { path: "login" },
  { path: "admin-login" },
  { path: "expert-login" },
  { path: "logout" },
  { path: "register/:id" },
  { path: "reset-password/:id" },
  { path: "expert-register" },
  { path: "expert-re-register" },
  { path: "expert-confirm/:id" },
  { path: "expert-proof/:id" },
];

const guarded = (access: Permission, paths: string[]): PageRule[] => paths.map((path) => ({ path, access }));

const PROFESSIONAL_PAGES = [
  ...guarded("professional:read", [
    "fachkreise",
    "fachkreis-videos",
    "fachkreis-blog",
    "fachkreis-faq",
    "fachkreis-termine",
    "fachkreis-online-seminare",
    "fachkreis-kalender/:id",
    "blog-article/:id",
    "books-links",
    "book-detail/:id",
    "presentation-material",
    "newsletter-archive",
  ]),
  ...guarded("professional:self", [
    "kasuistik",
    "kasuistik/:id",
    "fachkreis-bestellung",
    "fachkreis-profil",
    "fachkreis-daten",
  ]),
].map((page): PageRule => ({ ...page, needs: "professionals" }));

const OFFICE_PAGES = [
  ...guarded("staff:self", ["office", "account"]),
  ...guarded("texts:write", ["translations"]),
  ...guarded("content:read", [
    "page-management",
    "page-edit/:id",
    "image-edit/:id",
    "product-management",
    "product-edit/:id",
    "ingredient-management",
    "ingredient-edit/:id",
    "indexing-management",
    "category-edit/:id",
    "favourites-edit/:id",
    "magazine-management",
    "magazine-edit/:id",
    "magazine-edit/:magazineId/:id",
    "blog-management",
    "blog-edit/:id",
    "information-management",
    "information-edit/:id",
    "book-edit/:id",
    "newsletter-edit/:id",
    "app-mediathek",
    "mediathek-edit/:id",
    "media-library",
    "media-edit/:id",
    "tracking-links",
    "tracking-link-edit/:id",
    "market-overview",
    "records",
    "csv-export/:id",
  ]),
  ...guarded("content:write", ["csv-import/:id"]),
  ...guarded("professionals:manage", ["expert-management", "expert-import", "expert-management/:id", "expert-export"]),
  ...guarded("people:manage", [
    "inbox",
    "inbox/:id",
    "subscribers",
    "subscriber-export",
    "outbox",
    "personal-data",
    "personal-data-export",
  ]),
  ...guarded("users:manage", ["user-management", "user-management/:id", "registration-links", "audit-log"]),
  ...guarded("settings:manage", [
    "settings",
    "site-edit/:id",
    "brand-edit/:id",
    "market-edit/:id",
    "rules-edit/:id",
    "wording-edit/:id",
    "navigation-management",
    "navigation-edit/:id",
    "redirects",
    "redirect-edit/:id",
    "launch",
  ]),
];

/** Pages that do something. Editorial pages are stored items, and join this list in the directory. */
export const CODE_PAGES: readonly PageRule[] = [...PUBLIC_PAGES, ...PROFESSIONAL_PAGES, ...OFFICE_PAGES];

const shapeOf = (segments: readonly string[]) => `${segments[0] ?? ""}/${Math.max(1, segments.length)}`;
const BY_SHAPE = new Map(CODE_PAGES.map((page) => [shapeOf(page.path.split("/")), page]));

export function findCodePage(segments: readonly string[]): PageRule | undefined {
  return BY_SHAPE.get(shapeOf(segments));
}

/** Code pages whose head and markets come from a stored page, by that page's id. */
export const BUILT_IN_PAGES: Readonly<Record<string, string>> = {
  home: "",
  arzneimittel: "arzneimittel",
  produktsuche: "produktsuche",
  signaturenlexikon: "signaturenlexikon",
  "magazin-uebersicht": "magazin-uebersicht",
  kontakt: "kontakt",
};
