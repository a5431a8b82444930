import { isPageLink, localiseLink, pathOf, segmentsAfterLocale } from "../addresses/links.ts";
import { findPage, type Directory } from "../addresses/resolve.ts";
import { own } from "../collections.ts";
import type { Data } from "../content-types/index.ts";
import { DEFAULT_NAVIGATION } from "../content-types/navigation.ts";
import { LOCALES, isLocale, translate, type Locale } from "../locales.ts";
import type { ViewInput } from "./snapshot.ts";

export interface NavLink {
  label: string;
  href: string;
}

export interface NavGroup extends NavLink {
  links: NavLink[];
}

export interface Navigation {
  menu: NavGroup[];
  footer: NavGroup[];
  legal: NavLink[];
  bubbles: (NavLink & { icon: string })[];
}

/** What a locale has, as far as links care. */
export interface Destinations {
  locale: Locale;
  directory: Directory;
  pages: Record<string, unknown>;
  /** Left out while they are not known yet. `withoutLinksTo` then follows. */
  products?: Record<string, unknown>;
  ingredients: Record<string, unknown>;
}

const segmentsOf = (link: string) => pathOf(link).split("/").filter(Boolean);

/** The address for a link that an editor wrote, or nothing if it leads to something that is not shown here. */
export function resolveLink({ locale, directory, pages, products, ingredients }: Destinations, link: string): string {
  if (!isPageLink(link)) return link;
  const written = segmentsOf(link);
  const named = isLocale(written[0]) ? written[0] : undefined;
  const [name = "", id = ""] = named ? written.slice(1) : written;
  const moved = own(directory.moved, name);

  const route = findPage(directory, named ?? locale, [moved ?? name, id].filter(Boolean));
  if (!route) return "";
  if (named && named !== locale) return link;
  if (own(directory.pages, route.path)?.professional && !own(pages, route.path)) return "";
  if (route.name === "product" && products && !own(products, id)) return "";
  if (route.name === "ingredient" && !own(ingredients, id)) return "";
  return localiseLink(moved ? link.replace(`/${name}`, `/${moved}`) : link, locale);
}

type StoredLink = Data<"navigation">["legal"][number];

/** With `everything`, as admins see it: hidden links show, and pages of other markets lead there. */
export function viewNavigation(
  { content, locale }: ViewInput,
  destinations: Destinations,
  everything = false,
): Navigation {
  const ofLocale = content.all("navigation").find(({ data }) => data.locales.includes(locale));
  const stored = (ofLocale ?? content.find("navigation", DEFAULT_NAVIGATION))?.data;
  const titles = new Map(
    content.all("page").flatMap(({ data }) => [...data.formerPaths, data.path].map((path) => [path, data.title])),
  );

  const elsewhere = (target: string) => {
    const other = LOCALES.find((one) => findPage(destinations.directory, one, segmentsOf(target)));
    return other ? localiseLink(target, other) : "";
  };
  const viewLink = ({ label, target }: StoredLink): NavLink => ({
    label: translate(label, locale) || translate(titles.get(segmentsAfterLocale(target).join("/")) ?? {}, locale),
    href: target && (resolveLink(destinations, target) || (everything ? elsewhere(target) : "")),
  });
  const shown = <Link extends StoredLink>(links: Link[] = []) =>
    links.filter(({ hiddenIn }) => everything || !hiddenIn.includes(locale));
  const viewGroups = (groups: Data<"navigation">["menu"] = []) =>
    shown(groups).map((group) => ({ ...viewLink(group), links: shown(group.links).map(viewLink) }));

  const navigation = {
    menu: viewGroups(stored?.menu),
    footer: viewGroups(stored?.footer),
    legal: shown(stored?.legal).map(viewLink),
    bubbles: shown(stored?.bubbles).map((bubble) => ({ ...viewLink(bubble), icon: bubble.icon })),
  };
  return withoutLinksTo((href) => !href, navigation);
}

/** Leaves out the links that lead nowhere or say nothing, and the groups that are then empty. */
export function withoutLinksTo(
  isDead: (href: string) => boolean,
  { menu, footer, legal, bubbles }: Navigation,
): Navigation {
  const isWhole = ({ label, href }: NavLink) => label && !isDead(href);
  const groups = (all: NavGroup[]) =>
    all
      .map(({ label, href, links }) => ({ label, href: isDead(href) ? "" : href, links: links.filter(isWhole) }))
      .filter(({ label, href, links }) => label && (href || links.length > 0));
  return { menu: groups(menu), footer: groups(footer), legal: legal.filter(isWhole), bubbles: bubbles.filter(isWhole) };
}
