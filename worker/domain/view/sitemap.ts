import { findPage } from "../addresses.ts";
import { unique } from "../collections.ts";
import { CODE_PAGES } from "../pages.ts";
import type { Core } from "./core.ts";
import type { Magazine } from "./magazine.ts";

/** Every page of a locale that search engines should know, as paths after the locale. */
export function indexedPaths(core: Core, magazine: Magazine): string[] {
  const paths = [
    ...CODE_PAGES.map(({ path }) => path).filter((path) => !path.includes(":")),
    ...Object.keys(core.pages),
    ...Object.keys(core.products).map((id) => `produkt-detail/${id}`),
    ...Object.keys(core.ingredients).map((id) => `signatur-detail/${id}`),
    ...magazine.articles.map(({ id }) => `magazin-artikel/${id}`),
  ];
  return unique(paths).filter((path) => findPage(core.directory, core.locale, path.split("/"))?.indexed);
}
