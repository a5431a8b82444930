import { permissions as ofModules } from "#site/modules.ts";
import { unique } from "./collections.ts";
import { AppError, found } from "./errors.ts";
import { type Locale, LOCALES, localesOf, type Market, MARKETS } from "./locales.ts";
import { fromManifests } from "./module/manifests.ts";

const countryOf = (locale: Locale) => locale.slice(3).toLowerCase();

const MARKET_ROLES_OF_MODULES = Object.keys(fromManifests("marketRoles"));

/** The roles that each market has for itself. */
const MARKET_ROLES = ["approver", ...MARKET_ROLES_OF_MODULES];

/** Named like the reviewers: `approver_de`, and `approver_en` for the international site. */
export const marketRole = (kind: string, market: Market): string =>
  `${kind}_${countryOf(found(localesOf([market])[0]))}`;

export const marketsWithRole = (kind: string, roles: readonly string[] = []): Market[] =>
  MARKETS.filter((market) => roles.includes(marketRole(kind, market)));

const inEachMarket = (kind: string) => MARKETS.map((market) => marketRole(kind, market));

export const approverRole = (market: Market): string => marketRole("approver", market);
export const approvedMarkets = (roles?: readonly string[]): Market[] => marketsWithRole("approver", roles);

export const SITE_ROLES = [
  "Admin",
  "content_editor",
  "view_only",
  "privacy_officer",
  ...Object.keys(fromManifests("roles")),
];

export const reviewerRole = (locale: Locale): string => `reviewer_${countryOf(locale)}`;
const REVIEWER_ROLES = unique(LOCALES.map(reviewerRole));

export const ROLES = [...SITE_ROLES, ...REVIEWER_ROLES, ...MARKET_ROLES.flatMap(inEachMarket)];

/** A program cannot answer for what is advertised, and has no use for people's data. */
export const TOKEN_ROLES = [
  "Admin",
  "content_editor",
  "view_only",
  ...Object.keys(fromManifests("tokenKinds")),
  ...REVIEWER_ROLES,
];

const ROLES_WITHOUT_PERSONAL_DATA = ["content_editor", "view_only", ...REVIEWER_ROLES, ...inEachMarket("approver")];

export const seesPersonalData = (roles: readonly string[]): boolean =>
  roles.some((role) => !ROLES_WITHOUT_PERSONAL_DATA.includes(role));

/** `member` is a professional with an account, `staff` anyone with a staff session, and `reviewer` or a market role anyone who has it for any country. */
const GRANTS = {
  "content:read": ["Admin", "content_editor", "view_only", "approver"],
  "releases:read": ["Admin", "content_editor", "view_only", "approver", "reviewer"],
  "releases:write": ["Admin", "content_editor", "reviewer"],
  "releases:approve": ["approver"],
  "content:write": ["Admin", "content_editor"],
  "texts:write": ["Admin", "content_editor", "reviewer"],
  "settings:manage": ["Admin"],
  "users:manage": ["Admin"],
  "people:manage": ["Admin", "privacy_officer"],
  "mail:manage": ["Admin"],
  "professional:read": ["professional", "Admin", "content_editor", "view_only", "approver"],
  "professional:self": ["member"],
  "staff:self": ["staff"],
  ...ofModules,
} as const;

export type Permission = keyof typeof GRANTS;
export type AccountKind = "staff" | "professional";

export interface Account {
  id: string;
  email: string;
  name: string;
}

/** Whoever makes a request. One browser can hold a staff and a professional session at once. */
export interface Viewer {
  /** A named API token acts as the one who made it, with a role of its own. */
  staff?: Account & {
    roles: string[];
    /** The id of the token. */
    token?: string;
    /** The site requires a second factor, and they have no roles until they have one. */
    lacksTwoFactor?: true;
  };
  /** A guest has come through an outside login, and has neither name nor address. */
  professional?: Account & { isGuest?: boolean };
}

export function can({ staff, professional }: Viewer, permission: Permission): boolean {
  return GRANTS[permission].some((holder) => {
    if (holder === "professional") return professional !== undefined;
    if (holder === "member") return professional !== undefined && !professional.isGuest;
    if (holder === "staff") return staff !== undefined;
    if (MARKET_ROLES.includes(holder)) return marketsWithRole(holder, staff?.roles).length > 0;
    if (holder === "reviewer") return reviewedLocales(staff?.roles).length > 0;
    return staff?.roles.includes(holder) ?? false;
  });
}

export function forbidden(): AppError {
  return new AppError("forbidden", "errors.forbidden");
}

export function requirePermission(viewer: Viewer, permission: Permission): void {
  if (can(viewer, permission)) return;
  if (viewer.staff?.lacksTwoFactor) throw new AppError("forbidden", "errors.twoFactorRequired");
  const signedIn = permission.startsWith("professional:") ? viewer.professional : viewer.staff;
  throw signedIn ? forbidden() : new AppError("unauthenticated", "errors.pleaseSignIn");
}

/** `reviewer_ch` covers de-CH, it-CH and fr-CH; `reviewer_en` covers en-EN. */
export function reviewedLocales(roles: readonly string[] = []): Locale[] {
  return LOCALES.filter((locale) => roles.includes(reviewerRole(locale)));
}

/** Whether a role is only for what is not active. */
export function isInactiveRole(role: string, active: readonly Locale[]): boolean {
  const locales = [
    ...reviewedLocales([role]),
    ...localesOf(MARKET_ROLES.flatMap((kind) => marketsWithRole(kind, [role]))),
  ];
  return locales.length > 0 && !locales.some((locale) => active.includes(locale));
}

export function editableLocales(viewer: Viewer): Locale[] {
  return can(viewer, "content:write") ? LOCALES : reviewedLocales(viewer.staff?.roles);
}

/** The locales that this viewer may open, the inactive ones that they work on included. */
export function reachableLocales(viewer: Viewer, active: readonly Locale[]): readonly Locale[] {
  if (!viewer.staff) return active;
  if (can(viewer, "settings:manage")) return LOCALES;
  const reviewed = reviewedLocales(viewer.staff.roles);
  return LOCALES.filter((locale) => active.includes(locale) || reviewed.includes(locale));
}

/** The locales that the switcher offers: a mere reviewer gets their own only. */
export function offeredLocales(viewer: Viewer, active: readonly Locale[]): readonly Locale[] {
  const reviewed = reviewedLocales(viewer.staff?.roles);
  return reviewed.length > 0 && !can(viewer, "content:read") ? reviewed : reachableLocales(viewer, active);
}

/** Who is signed in, as a form carries it. */
export const accountsOf = ({ staff, professional }: Viewer): string =>
  staff || professional ? `${staff?.id ?? ""} ${professional?.id ?? ""}` : "";

/** Refuses what was typed while someone else was signed in. Whether nobody may send it is for the permissions to say. */
export function requireSameAccounts(viewer: Viewer, shownFor: string): void {
  const now = accountsOf(viewer).split(" ");
  if (shownFor.split(" ").some((id, kind) => id && now[kind] && id !== now[kind]))
    throw new AppError("forbidden", "form.otherAccount");
}
