import { findPage, sharedSegments } from "../addresses/directory.ts";
import { localiseLink } from "../addresses/links.ts";
import { segmentsAfterLocale } from "../addresses/redirects.ts";
import type { Data } from "../content-types/index.ts";
import { DEFAULT_NAVIGATION } from "../content-types/navigation.ts";
import { DEFAULT_LOCALE, LOCALES, type Translated, languageOf, translate } from "../locales.ts";
import { type Destinations, resolveLink } from "./links.ts";
import type { ViewInput } from "./snapshot.ts";

export interface NavLink {
  label: string;
  href: string;
  /** `href` is still the stored target, since the view alone cannot tell where that leads. */
  isOpen?: true;
}

export interface NavGroup extends NavLink {
  /** Those with the same `heading` stand together under it. */
  links: (NavLink & { heading?: string })[];
}

export interface Navigation {
  menu: NavGroup[];
  footer: NavGroup[];
  legal: NavLink[];
  bubbles: (NavLink & { icon: string })[];
}

/** One target serves all locales, so a pasted address of the default locale follows each reader. */
export const MENU_LANGUAGE = languageOf(DEFAULT_LOCALE);

type StoredLink = Data<"navigation">["legal"][number];

/** With `everything`, as admins see it: hidden links show, and pages of other markets lead there. */
export function viewNavigation(
  { content, locale }: ViewInput,
  destinations: Destinations,
  everything = false,
): Navigation {
  const ofLocale = content.all("navigation").find(({ data }) => data.locales.includes(locale));
  const stored = (ofLocale ?? content.find("navigation", DEFAULT_NAVIGATION))?.data;
  const titles = new Map(content.all("page").map(({ data }) => [data.path, data.title]));

  const viewLink = ({ label: labels, target }: StoredLink): NavLink => {
    const { directory } = destinations;
    const segments = sharedSegments(directory, segmentsAfterLocale(URL.parse(target)?.pathname ?? target));
    const label = translate(labels, locale) || translate(titles.get(segments.join("/")) ?? {}, locale);
    if (!target) return { label, href: "" };
    const { href, isSure } = resolveLink(destinations, target, MENU_LANGUAGE);
    const other = everything && !href && LOCALES.find((one) => findPage(directory, one, segments));
    if (other) return { label, href: localiseLink(`/${segments.join("/")}`, other) };
    return isSure ? { label, href } : { label, href: target, isOpen: true };
  };
  const shown = <Link extends StoredLink>(links: Link[] = []) =>
    links.filter(({ hiddenIn }) => everything || !hiddenIn.includes(locale));
  function underHeading(link: StoredLink & { heading?: Translated }) {
    const heading = translate(link.heading ?? {}, locale);
    return { ...viewLink(link), ...(heading && { heading }) };
  }
  const viewGroups = (groups: Data<"navigation">["footer"] = []) =>
    shown(groups).map((group) => ({ ...viewLink(group), links: shown(group.links).map(underHeading) }));

  const navigation = {
    menu: viewGroups(stored?.menu),
    footer: viewGroups(stored?.footer),
    legal: shown(stored?.legal).map(viewLink),
    bubbles: shown(stored?.bubbles).map((bubble) => ({ ...viewLink(bubble), icon: bubble.icon })),
  };
  return settleLinks(navigation, () => undefined);
}

export const menuLinks = ({ menu, footer, legal, bubbles }: Navigation): NavLink[] => [
  ...[...menu, ...footer].flatMap((group) => [group, ...group.links]),
  ...legal,
  ...bubbles,
];

/** Gives open links their address, if it is known. Then leaves out those that lead nowhere or say nothing, and empty groups. */
export function settleLinks(
  { menu, footer, legal, bubbles }: Navigation,
  resolve: (target: string) => string | undefined,
): Navigation {
  function settle<Link extends NavLink>(link: Link): Link {
    const href = link.isOpen && resolve(link.href);
    return href === undefined ? link : { ...link, href, isOpen: undefined };
  }
  const whole = <Link extends NavLink>(links: Link[]) => links.map(settle).filter(({ label, href }) => label && href);
  const groups = (all: NavGroup[]) =>
    all
      .map((group) => ({ ...settle(group), links: whole(group.links) }))
      .filter(({ label, href, links }) => label && (href || links.length > 0));
  return { menu: groups(menu), footer: groups(footer), legal: whole(legal), bubbles: whole(bubbles) };
}
