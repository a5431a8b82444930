import type { Directory } from "../addresses/directory.ts";
import type { Heads } from "../addresses/paths.ts";
import { unique } from "../collections.ts";
import type { Data, TypeName } from "../content-types/index.ts";
import { found } from "../errors.ts";
import { marketOf, type Locale } from "../locales.ts";
import { SHARDED, VIEWS } from "../module/views.ts";
import type { Picture } from "../pictures.ts";
import { viewDirectory, viewRouteHeads } from "./directory.ts";
import { type Destinations, resolveLink } from "./links.ts";
import { type Look, lookOf } from "./look.ts";
import { pictureOf } from "./media.ts";
import { type Navigation, MENU_LANGUAGE, settleLinks, viewNavigation } from "./navigation.ts";
import { type Editorial, viewEditorial } from "./pages.ts";
import { type ItemView, TYPES_WITH_PAGES, viewItems } from "./shown-fields.ts";
import type { ViewInput } from "./snapshot.ts";

export interface BrandView extends Pick<Data<"brand">, "name" | "colours" | "font" | "demo"> {
  logo: Picture | null;
  favicon: string;
  shareImage: string;
  look: Look;
}

/** All of a locale's site that is cached in one piece. Modules add to it. */
export interface SiteBase extends Editorial {
  locale: Locale;
  settings: Pick<Data<"site">, "live" | "ownDomain" | "activeLocales" | "formerLocales" | "analytics" | "timeZone">;
  brand: BrandView;
  market: Pick<Data<"market">, "professionals" | "company" | "social">;
  /** Its pages name their approval in the footer. */
  showsApprovalNumber: boolean;
  directory: Directory;
  heads: Heads;
  named: Destinations["named"];
  navigation: Navigation;
  /** By type, for those that declare `hasPages`. */
  items: Partial<Record<TypeName, ItemView[]>>;
}

/** What most pages of one locale need: the base, and what modules have joined to it. */
// oxlint-disable-next-line typescript/no-empty-object-type
export interface SiteView extends SiteBase {}

function viewBrand(input: ViewInput): BrandView {
  const brand = input.content.setting("brand");
  const { name, colours, font, demo, logo, favicon, shareImage } = brand;
  return {
    name,
    colours,
    font,
    demo,
    look: lookOf(brand),
    logo: pictureOf(input, logo, name),
    favicon: pictureOf(input, favicon)?.src.replace("/1024.", "/320.") ?? "/favicon.svg",
    shareImage: pictureOf(input, shareImage)?.src ?? "",
  };
}

export function viewBase(input: ViewInput, isWholeMenu = false): SiteBase {
  const { content, locale } = input;
  const { live, ownDomain, activeLocales, formerLocales, analytics, timeZone } = content.setting("site");
  const { professionals, company, social } = content.setting("market", marketOf(locale));
  const directory = viewDirectory(content);
  const { signOff, showsApprovalNumber } = content.setting("rules", marketOf(locale));
  const base = {
    locale,
    directory,
    ...viewItems(input),
    ...viewEditorial(input),
    settings: { live, ownDomain, activeLocales, formerLocales, analytics, timeZone },
    brand: viewBrand(input),
    showsApprovalNumber: signOff && showsApprovalNumber,
    market: { professionals, company, social },
    heads: viewRouteHeads(directory, locale),
  } as SiteBase;
  for (const view of VIEWS) Object.assign(base, view.base?.(input, base));
  return { ...base, navigation: viewNavigation(input, base, isWholeMenu) };
}

/** `sharded` holds the values of each sharded type. */
export function joinSite(base: SiteBase, sharded: (type: TypeName) => unknown[]): SiteView {
  const site = { ...base } as SiteView;
  for (const view of VIEWS)
    Object.assign(site, view.join?.(site, (view.shards ? sharded(view.shards.type) : []) as never[]));
  return withNavigation(site, base.navigation);
}

/** Menu entries that lead to an item which the locale lacks are dropped. */
export function withNavigation(site: SiteView, navigation: Navigation): SiteView {
  const itemLink = (target: string) => {
    const { href, route } = resolveLink(site, target, MENU_LANGUAGE);
    return route?.itemsByLocale ? href : undefined;
  };
  return { ...site, navigation: settleLinks(navigation, itemLink) };
}

/** The types that the base is made from, besides texts and the files that they use. */
export const BASE_TYPES: TypeName[] = [
  "site",
  "brand",
  "market",
  "rules",
  "addresses",
  "navigation",
  "page",
  "image",
  ...TYPES_WITH_PAGES,

  ...VIEWS.flatMap(({ types = [] }) => types),
];

/** The settings that an item's view may depend on. */
export const ITEM_SETTINGS = unique<TypeName>(["market", "rules", ...SHARDED.flatMap(({ settings }) => settings)]);

export const viewSite = (input: ViewInput): SiteView =>
  joinSite(viewBase(input), (type) => found(SHARDED.find((one) => one.type === type)).view(input));
