import { findPage, sharedSegments } from "#domain/addresses/directory.ts";
import { pathOf } from "#domain/addresses/links.ts";
import { findRoute } from "#domain/addresses/match.ts";
import { inLocale } from "#domain/addresses/paths.ts";
import { own } from "#domain/collections.ts";
import type { Locale } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import { resolveLink } from "#domain/view/links.ts";
import type { NavLink } from "#domain/view/navigation.ts";
import type { SiteView } from "#domain/view/site.ts";
import { modulePages } from "#worker/module/loading.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";
import { resolverFor } from "./links.ts";

const MOST_OFFERED = 3;

/** The pages that stand beside one in the menu of the locale that has it. */
function neighbours(from: SiteView, site: SiteView, path: string): NavLink[] {
  const sharedPath = ({ href }: NavLink) => resolveLink(from, href).path ?? "";
  const group = from.navigation.menu.find(({ links }) => links.some((link) => sharedPath(link) === path));
  return (group?.links ?? []).map(sharedPath).flatMap((beside) => {
    const page = beside && own(site.pages, beside);
    return page ? [{ label: page.title, href: resolveLink(site, `/${beside}`).href }] : [];
  });
}

/**
 * For a visitor who has switched to a locale that may lack their page: its address here, or else the nearest things.
 * None of them names the page, whose title may be an indication that this market forbids.
 */
export async function nearestTo(context: AppContext, t: Translator, origin: Locale, asked: string[]) {
  const [site, from] = await Promise.all([readSite(context), readSite(context, origin)]);
  const { directory, locale, heads } = site;
  const segments = sharedSegments(directory, asked);
  const path = segments.map(encodeURIComponent).join("/");
  const [here, there] = await Promise.all(
    [site, from].map(async (view) => (await resolverFor(context, view, [`/${path}`]))(`/${path}`).href),
  );

  const item = findRoute(segments)?.item;
  const lists = (await modulePages())
    .flatMap((pages) => pages.nearest?.({ site, from, segments, t }) ?? [])
    .filter((list) => findPage(directory, locale, [pathOf(list.path)]))
    .map((list) => ({ label: list.label, href: inLocale(locale, list.path, heads) }));
  const offers = [...(item ? [] : neighbours(from, site, path)), ...lists];
  return { here, there, kind: item ?? "page", offers: offers.slice(0, MOST_OFFERED) };
}
