import { isPageLink, localiseLink, withoutOrigin } from "#domain/addresses/links.ts";
import { mergeTables, unique } from "#domain/collections.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import { ID } from "#domain/content/fields.ts";
import { type Destinations, mapLinks, type ResolvedLink, resolveLink } from "#domain/view/links.ts";
import { MENU_LANGUAGE, menuLinks, type Navigation, settleLinks } from "#domain/view/navigation.ts";
import type { SiteView } from "#domain/view/site.ts";
import { modulePages } from "#worker/module/loading.ts";
import type { AppContext } from "../context.ts";
import { anyRedirect } from "./redirects.ts";

// Finishes what the view cannot tell of a link: whether its host is ours, which story it names, and where a redirect takes it.

export type Followed = ResolvedLink & { isRedirected: boolean };
type Resolver = (link: string, language?: string) => Followed;

const MAX_REDIRECTS = 5;

/** For a type whose items the site's view does not name. */
export const finderOf = async (type: TypeName) => mergeTables((await modulePages()).map(({ named }) => named))[type];

/** Adds the items that some links name and the site's view does not. While they cannot be read, those links stay as they are. */
async function withNamedItems(context: AppContext, known: Destinations, links: ResolvedLink[]): Promise<Destinations> {
  const named = { ...known.named };
  for (const [type, ofType] of Map.groupBy(links, ({ route }) => route?.item)) {
    const names = unique(ofType.map(({ path = "" }) => path.split("/")[1]?.toLowerCase() ?? "")).filter((name) =>
      ID.test(name),
    );
    const finder = type && names.length > 0 && (await finderOf(type));
    const items = finder && (await finder.many(context, names.toSorted()).catch(() => undefined));
    if (items) named[type] = [...(named[type] ?? []), ...items];
  }
  return { ...known, named };
}

/** Reads all that some links depend on, in a number of steps that does not grow with theirs. */
export async function resolverFor(
  context: AppContext,
  site: Destinations,
  links: readonly string[],
): Promise<Resolver> {
  const asPath = (link: string) => withoutOrigin(link, context.env.SITE_ADDRESS);
  const redirected = new Map<string, string>();
  let destinations: Destinations = site;

  let open = unique(links.map(asPath)).filter(isPageLink);
  for (let steps = 0; open.length > 0 && steps < MAX_REDIRECTS; steps++) {
    const known = await withNamedItems(
      context,
      destinations,
      open.map((link) => resolveLink(site, link)),
    );
    destinations = known;
    const next = open
      .filter((link) => !resolveLink(known, link).isSure)
      .map(async (link) => {
        const to = (await anyRedirect(context, link)) ?? (await anyRedirect(context, localiseLink(link, site.locale)));
        if (to) redirected.set(link, asPath(to));
        return to ? [asPath(to)] : [];
      });
    open = unique((await Promise.all(next)).flat()).filter((link) => isPageLink(link) && !redirected.has(link));
  }

  return (link, language) => {
    let current = asPath(link);
    for (let steps = 0; steps < MAX_REDIRECTS; steps++) {
      const to = redirected.get(current);
      if (to) current = to.includes("#") ? to : to + (/#.*/.exec(current)?.[0] ?? "");
    }
    return { ...resolveLink(destinations, current, language), isRedirected: current !== asPath(link) };
  };
}

/** A view as its page shows it: each link leads to this locale's own address of its target, or is none. */
export async function withLinks<View>(context: AppContext, site: SiteView, view: View): Promise<View> {
  const open: string[] = [];
  const guessed = mapLinks(view, (link, language) => {
    const { href, isSure } = resolveLink(site, withoutOrigin(link, context.env.SITE_ADDRESS), language);
    if (!isSure && (!href || isPageLink(href))) open.push(link);
    return href;
  });
  if (open.length === 0) return guessed;
  const resolve = await resolverFor(context, site, open);
  return mapLinks(view, (link, language) => resolve(link, language).href);
}

export async function navigationOf(context: AppContext, site: SiteView): Promise<Navigation> {
  const open = menuLinks(site.navigation).flatMap(({ href, isOpen }) =>
    isOpen && withoutOrigin(href, context.env.SITE_ADDRESS).startsWith("/") ? [href] : [],
  );
  if (open.length === 0) return site.navigation;
  const resolve = await resolverFor(context, site, open);
  return settleLinks(site.navigation, (target) => resolve(target, MENU_LANGUAGE).href);
}
