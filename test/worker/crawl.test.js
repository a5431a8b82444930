import { expect, test } from "vitest";
import { crawl, visibleText } from "../support/crawl.js";
import { ADDRESS, startSite } from "../support/site.js";

const site = startSite({ shared: true });

const EVERYWHERE =
  "impressum agb datenschutz login register/x expert-re-register expert-register reset-password/x kontakt spagyrik signaturenlexikon signatur-detail/arnika unsere-haltung arzneimittel produktsuche ueber-uns engagement karriere kennenlernen qualitaetsstandards produkt-detail/aurelin suche wegweiser delima delima-oel data-link";
const MAGAZINE = "magazin-uebersicht magazin-artikel/destillation";
const CARE = "hautbalsam mundoele hautbalsam1 hautbalsam2 hautbalsam3 hautbalsam4 hautbalsam5 hautbalsam6 hautbalsam7";
const APPLICATIONS =
  "ausleitung allergien erkaeltungskrankheiten fieber halsschmerzen husten ohrenschmerzen schnupfen entzuendungen haut herz_kreislauf_gefaesse lymphsystem muskeln_knochen_gelenke unruhe_erschoepfung_schlaf harnwesinfekte prostata stoffwechsel magen_darm leber_galle zaehne";
const ROUTES = {
  "de-DE": [EVERYWHERE, MAGAZINE, CARE, "cart"],
  "de-AT": [EVERYWHERE, MAGAZINE, CARE, "cart", APPLICATIONS],
  "de-CH": [EVERYWHERE, MAGAZINE],
  "en-EN": [EVERYWHERE, MAGAZINE, CARE],
  "it-IT": [EVERYWHERE],
};

test.each(Object.keys(ROUTES))("%s has its routes and no others", async (locale) => {
  const own = ROUTES[locale].join(" ").split(" ");
  const answering = [];
  for (const path of ROUTES["de-AT"].join(" ").split(" "))
    if ((await site.status(`/${locale}/${path}`)) === 200) answering.push(path);
  expect(answering).toEqual(own);
});

test.each(Object.keys(ROUTES))(
  "%s has no broken link or picture, no missing message, and a title for each page",
  async (locale) => {
    const { pages, broken } = await crawl(site, locale);
    expect(broken).toEqual([]);
    const byTitle = Map.groupBy(
      [...pages.keys()].filter((path) => !path.includes("?")),
      (path) => /<title>([^<]+)/.exec(pages.get(path))[1],
    );
    expect([...byTitle].filter(([, paths]) => paths.length > 1)).toEqual([]);
    for (const [path, html] of pages) {
      expect(visibleText(html), path).not.toMatch(/undefined|\[object|NaN|\{\w+\}/);
      expect(html.match(/<h1\b/g), path).toHaveLength(1);
    }

    const listed = [...(await site.text(`/${locale}/sitemap.xml`)).matchAll(/<loc>([^<]+)/g)].map(([, address]) =>
      address.replace(ADDRESS, ""),
    );
    expect(listed.length).toBeGreaterThan(80);
    // A link to the shared address of a page that has its own would not be listed.
    const indexed = [...pages].filter(([path, html]) => !path.includes("?") && html.includes('rel="canonical"'));
    expect(indexed.map(([path]) => path).filter((path) => !listed.includes(path))).toEqual([]);
    for (const path of listed) {
      const html = pages.get(path) ?? (await site.text(path));
      expect(html, path).toContain(`<link rel="canonical" href="${ADDRESS}${path}"`);
      expect(html, path).toMatch(/<meta name="description" content="[^"]{20}/);
    }
  },
);

test("every alternate points back, and the language switcher meets no dead end or redirect", async () => {
  const alternates = new Map();
  const switches = new Set();
  for (const locale of Object.keys(ROUTES))
    for (const [path, html] of (await crawl(site, locale)).pages) {
      const found = [...html.matchAll(/hrefLang="[^x][^"]*" href="([^"]+)"/g)].map(([, href]) =>
        href.replace(ADDRESS, ""),
      );
      if (!path.includes("?")) alternates.set(path, found);
      for (const [, href] of html.matchAll(/href="([^"?]+)\?remember"/g)) switches.add(href);
    }
  for (const [path, others] of alternates)
    for (const other of others) expect(alternates.get(other), path).toEqual(others);
  for (const href of switches.difference(alternates)) expect(await site.status(href), href).toBe(200);
});

test("search engines get alternates where a page exists, and structured data", async () => {
  const alternates = async (path) => [...(await site.text(path)).matchAll(/hrefLang="([^"]+)"/g)].map(([, tag]) => tag);
  expect(await alternates("/de-DE")).toEqual(["de-DE", "de-AT", "de-CH", "en", "it-IT", "x-default"]);
  expect(await alternates("/de-AT/husten")).toEqual(["de-AT", "x-default"]);
  expect(await alternates("/de-DE/produkt-detail/equisan")).toEqual(["de-DE", "x-default"]);

  const types = async (path) =>
    [...(await site.text(path)).matchAll(/ld\+json">(.*?)<\/script>/g)].map(([, json]) => JSON.parse(json)["@type"]);
  expect(await types("/de-DE")).toEqual(["Organization"]);
  expect(await types("/de-DE/produkt-detail/aurelin")).toEqual(["BreadcrumbList", "Drug"]);
  expect(await types("/de-DE/produkt-detail/delima-creme")).toEqual(["BreadcrumbList", "Product", "FAQPage"]);
  expect(await types("/de-DE/magazin-artikel/destillation")).toEqual(["BreadcrumbList", "Article"]);
  expect(await site.text("/robots.txt")).toContain(`Sitemap: ${ADDRESS}/sitemap.xml`);
});

test("an article of another market says so", async () => {
  const { status, text } = await site.ask("/de-DE/magazin-artikel/almwiesen");
  expect(status).toBe(404);
  expect(visibleText(text)).toContain("in Ihrem Land leider nicht verfügbar");
});
