import { inLocale } from "../addresses/paths.ts";
import { own } from "../collections.ts";
import { labelOf } from "../locales.ts";
import { composePage } from "./compose.ts";
import { menuLinks } from "./navigation.ts";
import type { SiteView } from "./site.ts";

const asText = (words: string) => words.replace(/\s+/g, " ").replace(/[[\]\\<>]/g, "\\$&");

/** `llms.txt` (llmstxt.org). It names pages and says nothing of products, since each market has its own rules for that. */
export function siteInBrief(site: SiteView, origin: string, feeds: { name: string; about: string }[]): string {
  const { brand, locale, pages, navigation, settings } = site;
  const home = own(pages, "");
  const link = (label: string, path: string) => `- [${asText(label)}](${origin}${path})`;
  const inMenus = new Map(
    menuLinks(navigation)
      .filter(({ href, isOpen }) => !isOpen && href.startsWith(`/${locale}/`))
      .map(({ href, label }) => [href, label]),
  );
  const parts = [
    [`# ${asText(brand.name)}`],
    [`> ${asText(home ? composePage(site, home).seo.description : "")}`],
    ["Each country has its own rules for medicines. What a page says holds for the country in its address alone."],
    [`## ${labelOf(locale)}`],
    [...inMenus].map(([href, label]) => link(label, href)),
    ["## Countries and languages"],
    settings.activeLocales.map(
      (one) => `${link(labelOf(one), inLocale(one, ""))}: all pages are in ${origin}/${one}/sitemap.xml`,
    ),
    ...(feeds.length > 0
      ? [["## Optional"], feeds.map(({ name, about }) => link(about, `/${locale}/feeds/${name}`))]
      : []),
  ];
  return `${parts.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}
