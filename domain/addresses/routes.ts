import { routes as ofModules } from "#site/modules.ts";
import { LIST_SCREEN, OPEN_PAGE } from "../module/manifest.ts";
import type { Permission } from "../permissions.ts";
import type { RouteSpec } from "./route-spec.ts";

// prettier-ignore
const CORE_ROUTES = {
  home: { path: "", file: "editorial", ...OPEN_PAGE },
  editorial: { path: ":path", ...OPEN_PAGE },
  document: { path: "data-link", allowsAnalytics: true },
  consent: { path: "consent-settings", allowsAnalytics: true },
  "release-preview": { path: "release-preview/:id", openWhileHolding: true },
  switched: { path: "switched-from/:from/:head/:id?", allowsAnalytics: true },
  "not-found": { path: "404", allowsAnalytics: true },

  "accounts/login": { path: "login", openWhileHolding: true },
  "accounts/staff-login": { path: "admin-login", openWhileHolding: true, file: "accounts/login" },
  "accounts/professional-login": { path: "expert-login", file: "accounts/login" },
  "accounts/login-data": { path: "login-data", download: true },
  "accounts/logout": { path: "logout" },
  "accounts/register": { path: "register/:id", openWhileHolding: true },
  "accounts/reset-password": { path: "reset-password/:id", openWhileHolding: true },

  "office/start": { path: "office", access: "staff:self" },
  "office/palette-data": { path: "palette-data", download: true, access: "staff:self" },
  "office/in-place-data": { path: "in-place-data", download: true, access: "content:write" },
  "office/link-data": { path: "link-data", download: true, access: "texts:write" },
  "office/preview-data": { path: "preview-data", download: true, access: "content:read" },
  "office/new-page": { path: "page-create", access: "content:write" },
  "office/account": { path: "account", access: "staff:self" },

  "office/releases": { path: "release-management", access: "releases:read", menu: ["releases", "menu.releases", 10] },
  "office/release": { path: "release-management/:id", access: "releases:read" },

  "office/pages": { path: "page-management", ...LIST_SCREEN, menu: ["content", "menu.pages", 10] },
  "office/media": { path: "media-library", ...LIST_SCREEN, menu: ["content", "menu.media", 60] },
  "office/site-check": { path: "site-check", access: "content:read", menu: ["marketing", "menu.siteCheck", 50] },
  "office/item-import": { path: "csv-import/:id", access: "content:write" },
  "office/item-export": { path: "csv-export/:id", download: true, access: "content:read" },
  "office/translation-data": { path: "translation-data", download: true, access: "texts:write" },

  "office/records": { path: "records", access: "content:read", menu: ["compliance", "menu.records", 20] },
  "office/reviews": { path: "approval-reviews", access: "content:read", menu: ["compliance", "menu.reviews", 22] },
  "office/audit-export": { path: "audit-export", download: true, access: "users:manage" },
  "office/outbox": { path: "outbox", access: "mail:manage", menu: ["mail", "menu.outbox", 40] },
  "office/personal-data": { path: "personal-data", access: "people:manage", menu: ["compliance", "menu.personalData", 30] },
  "office/personal-data-export": { path: "personal-data-export", download: true, access: "people:manage" },

  "office/settings": { path: "settings", access: "settings:manage", menu: ["site", "menu.settings", 10] },
  "office/navigation": { path: "navigation-management", ...LIST_SCREEN, menu: ["site", "menu.navigation", 20] },
  "office/redirects": { path: "redirects", ...LIST_SCREEN, menu: ["site", "menu.redirects", 30] },
  "office/users": { path: "user-management", access: "users:manage", menu: ["site", "menu.staff", 40] },
  "office/user": { path: "user-management/:id", access: "users:manage" },
  "office/registration-links": { path: "registration-links", access: "users:manage", menu: ["site", "menu.registrationLinks", 50] },
  "office/api-tokens": { path: "token-management", access: "users:manage", menu: ["site", "menu.apiTokens", 60] },
  "office/audit": { path: "audit-log", access: "users:manage", menu: ["compliance", "menu.auditLog", 40] },
  "office/launch": { path: "launch", access: "settings:manage", menu: ["site", "menu.launchChecklist", 80] },
} as const;

/**
 * Every address under a locale. The router, the edge, the menus, the sitemap and `pathTo` derive from this table.
 * A name's folder chooses its layout. Each content type adds the address of its edit form in its declaration.
 */
export const ROUTES = { ...CORE_ROUTES, ...ofModules } satisfies Record<string, RouteSpec<Permission>>;

export type RouteName = keyof typeof ROUTES;

export interface Route extends RouteSpec<Permission> {
  /** `office/item` is any content type's edit form. */
  name: RouteName | "office/item";
}
