import { CODE_ROUTES } from "../addresses/code-routes.ts";
import { findPage, joinSegments, ownSegments } from "../addresses/directory.ts";
import { inLocale } from "../addresses/paths.ts";
import { own, unique } from "../collections.ts";
import type { SiteView } from "./site.ts";

/** The pages of a locale that search engines should know, at their own addresses. Modules add those of other items. */
export function indexedPages({ directory, locale, heads, pages, items }: SiteView): string[] {
  const paths = [...CODE_ROUTES.map(({ path }) => path).filter((path) => !path.includes(":")), ...Object.keys(pages)];
  const ofItems = Object.values(items)
    .flat()
    .map(({ path }) => inLocale(locale, path, heads));
  const ofPages = unique(paths)
    .filter((path) => findPage(directory, locale, [path])?.indexed && !own(pages, path)?.seo?.isHidden)
    .map((path) => inLocale(locale, joinSegments(ownSegments(directory, locale, [path]))));
  return [...ofPages, ...ofItems];
}
