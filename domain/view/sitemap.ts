import { CODE_ROUTES } from "../addresses/code-routes.ts";
import { routePath } from "../addresses/paths.ts";
import { findPage } from "../addresses/resolve.ts";
import { unique } from "../collections.ts";
import type { SiteView } from "./site.ts";

/** Every page of a locale that search engines should know, as paths after the locale. */
export function indexedPaths(site: SiteView, articleIds: string[]): string[] {
  const paths = [
    ...CODE_ROUTES.map(({ path }) => path).filter((path) => !path.includes(":")),
    ...Object.keys(site.pages),
    ...Object.keys(site.products).map((id) => routePath("product", { id })),
    ...Object.keys(site.ingredients).map((id) => routePath("ingredient", { id })),
    ...articleIds.map((id) => routePath("article", { id })),
  ];
  return unique(paths).filter((path) => findPage(site.directory, site.locale, path.split("/"))?.indexed);
}
