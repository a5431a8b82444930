import { type Directory, findPage, joinSegments, ownSegments, sharedSegments } from "../addresses/directory.ts";
import { isExternal, isPageLink, pathOf } from "../addresses/links.ts";
import { byName, type NamedItem } from "../addresses/names.ts";
import { inLocale } from "../addresses/paths.ts";
import { localeInPath, segmentsAfterLocale } from "../addresses/redirects.ts";
import type { Route } from "../addresses/routes.ts";
import { getOrInsert, isRecord, own } from "../collections.ts";
import type { TypeName } from "../content-types/index.ts";
import { withLinksInHtml } from "../html.ts";
import { fallbackChain, languageOf, type Locale } from "../locales.ts";

// Stored text is never rewritten. A link in it is understood afresh for each locale that shows it.

/** What a locale has, as far as links care. */
export interface Destinations {
  locale: Locale;
  directory: Directory;
  pages: Record<string, unknown>;
  /** A type is left out while its items are not known. */
  named: Partial<Record<TypeName, readonly NamedItem[]>>;
}

export interface ResolvedLink {
  /** Empty if it leads to nothing that is shown here. */
  href: string;
  /** Otherwise `href` is a guess, which the site's origin, its redirects or a look-up of the item may correct. */
  isSure: boolean;
  route?: Route | undefined;
  /** The target's address that all locales share. */
  path?: string;
}

const byItsNames = new WeakMap<readonly NamedItem[], Map<string, NamedItem>>();

export function findNamed({ named }: Pick<Destinations, "named">, type: TypeName, name: string): NamedItem | undefined {
  const items = named[type];
  return items && getOrInsert(byItsNames, items, () => byName(items)).get(name.toLowerCase());
}

/**
 * An address that was copied from the browser names the locale that its text was written in, and follows whoever reads
 * that text. One that names any other locale means it.
 */
function localeMeant(link: string, reader: Locale, language: string): Locale {
  const named = /^\/[^/?#]{5}(?![^/?#])/.test(link) ? localeInPath(link) : undefined;
  return !named || (fallbackChain(reader).includes(named) && languageOf(named) === language) ? reader : named;
}

/** `language` is that of the text around the link. */
export function resolveLink(
  site: Destinations,
  link: string,
  language: string = languageOf(site.locale),
): ResolvedLink {
  if (!isPageLink(link)) return { href: link, isSure: !isExternal(link) };
  const { directory } = site;
  const locale = localeMeant(link, site.locale, language);
  const isHere = locale === site.locale;
  const wanted = sharedSegments(directory, segmentsAfterLocale(link));
  const suffix = link.slice(pathOf(link).length);

  const route = findPage(directory, locale, wanted);
  const stored = own(directory.pages, wanted.join("/"));
  if (!route || (isHere && stored?.professional && !own(site.pages, route.path)))
    return { href: "", isSure: Boolean(stored), path: joinSegments(wanted) };

  const item = route.item && findNamed(site, route.item, wanted[1] ?? "");
  const shared = item ? wanted.with(1, item.id) : wanted;
  const href = inLocale(locale, joinSegments(ownSegments(directory, locale, shared, item)) + suffix);
  const found = { route, path: joinSegments(shared) };
  // An old site's `/?p=12` is not the start page.
  if (!route.item) return { href, isSure: !link.startsWith("/?"), ...found };

  const isKnown = site.named[route.item] && (isHere || !route.itemsByLocale);
  const isShown = item?.locales.includes(locale) ?? false;
  return { href: isShown || !isKnown ? href : "", isSure: isShown, ...found };
}

const RICH_TEXTS = new Set(["html", "text", "answer"]);

/** A view with every link in it resolved: those in rich texts, and each `href` and `link`. What has none is not copied. */
export function mapLinks<View>(
  view: View,
  resolve: (link: string, language?: string) => string,
  language?: string,
): View {
  if (!Array.isArray(view) && !isRecord(view)) return view;
  const lang = (view as { lang?: string }).lang ?? language;
  let copy: Record<string, unknown> | undefined;
  for (const [key, part] of Object.entries(view)) {
    let mapped: unknown = part;
    if (typeof part !== "string") mapped = mapLinks(part, resolve, lang);
    else if (part && (key === "href" || key === "link")) mapped = resolve(part, lang);
    else if (RICH_TEXTS.has(key)) mapped = withLinksInHtml(part, (link) => resolve(link, lang));
    if (mapped !== part)
      (copy ??= Object.assign(Array.isArray(view) ? [] : {}, view) as Record<string, unknown>)[key] = mapped;
  }
  return (copy ?? view) as View;
}

/** For a view of another time, or of unsaved values: what the site alone tells of its links. */
export const withGuessedLinks = <View>(site: Destinations, view: View): View =>
  mapLinks(view, (link, language) => resolveLink(site, link, language).href);
