import { sharedSegments } from "#domain/addresses/directory.ts";
import { findRoute } from "#domain/addresses/match.ts";
import { NO_NAMES, type NamedItem } from "#domain/addresses/names.ts";
import { localeInPath, segmentsAfterLocale } from "#domain/addresses/redirects.ts";
import type { Visit } from "#domain/addresses/resolve.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import { type Locale, LOCALES } from "#domain/locales.ts";
import { reachableLocales } from "#domain/permissions.ts";
import { findNamed } from "#domain/view/links.ts";
import type { SiteView } from "#domain/view/site.ts";
import type { AppContext } from "../context.ts";
import { readSite } from "../site.ts";
import { finderOf } from "./links.ts";
import { exactRedirect, lastResort, toSuccessor } from "./redirects.ts";

async function findItem(context: AppContext, type: TypeName, name: string): Promise<NamedItem | undefined> {
  const finder = await finderOf(type);
  if (!finder) return findNamed(await readSite(context), type, name);
  // If it cannot be read, its page says so.
  return finder.one(context, name).catch(() => ({ id: name, ...NO_NAMES, locales: LOCALES }));
}

/** No redirect leads away from such a page, under any of its names. */
function isMandatory(site: SiteView, address: string): boolean {
  if (localeInPath(address) !== site.locale) return false;
  const segments = sharedSegments(site.directory, segmentsAfterLocale(address));
  const route = findRoute(segments);
  const item = route?.item && findNamed(site, route.item, segments[1] ?? "");
  return Boolean(route?.mandatory ?? item?.isMandatory);
}

/** Without a locale, the start page and a stored page's path would be negotiated. An old site's `/?p=12` or `/team` knows its own. */
function mayBeOldAddress({ directory }: SiteView, address: string): boolean {
  const path = sharedSegments(directory, segmentsAfterLocale(address)).join("/");
  const isPage = path !== "" && Object.hasOwn(directory.pages, path) && !findRoute([path]);
  return !localeInPath(address) && (isPage || /^\/\?(.*&)?(p|page_id|attachment_id)=/.test(address));
}

/** All that resolving an address asks of the site. `site` is that of the locale which the address names. */
export function visitOf(context: AppContext, site: SiteView, negotiate: () => Locale): Visit {
  return {
    directory: site.directory,
    reachable: reachableLocales(context.viewer, site.settings.activeLocales),
    former: site.settings.formerLocales,
    negotiate,
    findItem: (type, name, locale) => findItem({ ...context, locale }, type, name),
    async redirect(address) {
      const to = await exactRedirect(context, address);
      if (to) return isMandatory(site, address) ? undefined : to;
      return mayBeOldAddress(site, address) ? toSuccessor(context, address) : undefined;
    },
    lastResort: (address) => lastResort(context, address),
  };
}
