import * as fc from "fast-check";
import { expect, test } from "vitest";
import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { joinSegments, ownSegments } from "#domain/addresses/directory.ts";
import { returnAddress } from "#domain/addresses/links.ts";
import { byName } from "#domain/addresses/names.ts";
import { negotiateLocale } from "#domain/addresses/negotiation.ts";
import { fillPath, inLocale } from "#domain/addresses/paths.ts";
import { applyRules, applyWildcards, redirectKey } from "#domain/addresses/redirects.ts";
import { resolveAddress } from "#domain/addresses/resolve.ts";
import { countedAddress } from "#domain/addresses/unknown.ts";
import { contentType } from "#domain/content-types/index.ts";
import { LOCALES, MARKETS, translate } from "#domain/locales.ts";
import { viewDirectory, viewRouteHeads } from "#domain/view/directory.ts";
import { Snapshot } from "#domain/view/snapshot.ts";

const ACTIVE = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];

test.each([
  [{ acceptLanguage: "ja" }, ["de-DE", "de-AT"], "de-DE"],
  [{ acceptLanguage: "ja", country: "AT" }, ["de-DE", "de-AT"], "de-AT"],
  [{ acceptLanguage: "de", country: "CH" }, ACTIVE, "de-CH"],
  [{ acceptLanguage: "de-AT", country: "CH" }, ACTIVE, "de-AT"],
  [{ acceptLanguage: "de-Latn-CH" }, ACTIVE, "de-CH"],
  [{ acceptLanguage: "de-CH-1996" }, ACTIVE, "de-CH"],
  [{ acceptLanguage: "de", chosen: "it-IT" }, ACTIVE, "it-IT"],
  [{ acceptLanguage: "sv", chosen: "sv-SE" }, ACTIVE, "en-EN"],
])("%j with %j active lands in %s", (preferences, active, locale) => {
  expect(negotiateLocale(preferences, active)).toBe(locale);
});

const WORDS = [
  ...LOCALES,
  "de-de",
  "DE-AT",
  "kontakt",
  "Kontakt",
  "husten",
  "alt",
  "cart",
  "produkt-detail",
  "aurelin",
  "",
  ".",
  "%5Cother.example",
  "%2F",
  "%E0%A4%A",
  "gr%C3%BCn",
  "old",
  "older",
  "api",
  "404",
];
const path = fc
  .array(fc.oneof(fc.constantFrom(...WORDS), fc.webSegment()), { maxLength: 4 })
  .map((segments) => `/${segments.join("/")}`);
const address = fc.tuple(path, fc.constantFrom("", "?id=12", "?q=a&utm_source=x")).map((parts) => parts.join(""));

test("any address settles, on this site, within two redirects", async () => {
  const redirects = fc.array(
    fc.tuple(
      address,
      path.filter((to) => !to.startsWith("//")),
    ),
    { maxLength: 3 },
  );
  const property = fc.asyncProperty(
    address,
    fc.subarray(LOCALES),
    fc.string(),
    redirects,
    async (start, others, acceptLanguage, rules) => {
      const reachable = ["de-DE", ...others];
      const directory = {
        pages: { husten: { locales: ["de-AT"], professional: false } },
        ownHeads: { husten: { "de-AT": "hustenzeit" } },
        sharedHeads: { alt: "husten", hustenzeit: "husten" },
        features: { cart: ["de-DE", "de-AT"], professionals: ["de-DE"] },
      };
      const stored = {
        "/old": "/older",
        "/older": "/Kontakt/",
        ...Object.fromEntries(rules.filter(([from]) => from.length > 8).map(([from, to]) => [redirectKey(from), to])),
      };
      const visit = {
        directory,
        reachable,
        former: [],
        findItem: async () => undefined,
        redirect: async (asked) => applyRules(stored, asked),
        lastResort: async (asked) => applyWildcards({ "/older/*": "/older/more/*", "/api/*": "/kontakt" }, asked),
        negotiate: () => negotiateLocale({ acceptLanguage }, reachable),
      };
      let step = await resolveAddress(start, visit);
      for (let hops = 0; hops < 2 && step.kind === "redirect"; hops++) {
        expect(new URL(step.to, "https://site.test").host).toBe("site.test");
        step = await resolveAddress(step.to, visit);
      }
      expect(step.kind).not.toBe("redirect");
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

/** Each locale's name for something, made its own by a suffix, and one that it had before. */
const names = (suffix) =>
  fc
    .dictionary(fc.constantFrom(...LOCALES), fc.constantFrom("a", "b", "c"), { noNullPrototype: true })
    .map((words) => Object.fromEntries(Object.entries(words).map(([locale, word]) => [locale, `${word}-${suffix}`])));

const itemOf = (type, id, values) => ({ type, id, revision: 1, data: contentType(type).schema.parse(values) });

test("an address that code or a link makes leads back to its page at once, and any other spelling in one step", async () => {
  const routes = [...CODE_ROUTES, { name: "editorial", path: "ueber-uns" }];
  const isNameable = (one) => /^(produkt-detail|kontakt|suche|ueber-uns)/.test(one.path);
  const route = fc.oneof(fc.constantFrom(...routes), fc.constantFrom(...routes.filter(isNameable)));
  const slugs = fc.record({
    about: names("about"),
    contact: names("contact"),
    product: names("product"),
    search: names("search"),
    item: names("item"),
  });
  const locales = fc.tuple(fc.constantFrom(...LOCALES), fc.constantFrom(...LOCALES));
  const property = fc.asyncProperty(route, slugs, locales, async (wanted, slug, [locale, other]) => {
    const title = { "de-DE": "Seite" };
    const directory = viewDirectory(
      new Snapshot([
        itemOf("page", "about", { title, path: "ueber-uns", slug: slug.about }),
        itemOf("page", "kontakt", { title, path: "kontakt", slug: slug.contact }),
        itemOf("addresses", "addresses", { product: slug.product, search: slug.search }),
        ...MARKETS.map((id) =>
          itemOf("market", id, {
            ...contentType("market").fixed[id],
            cart: true,
            professionals: true,
            stockists: true,
          }),
        ),
      ]),
    );
    const item = { id: "aurelin", slug: slug.item, formerSlugs: [], locales: LOCALES };
    const visit = {
      directory,
      reachable: LOCALES,
      former: [],
      findItem: async (_, name) => byName([item]).get(name),
      redirect: async () => undefined,
      lastResort: async () => undefined,
    };
    const fill = (id) => fillPath(wanted.path, { id, magazine: "m", from: "de-DE", head: "h" });
    const shared = fill("aurelin");
    const ownIn = (one) => joinSegments(ownSegments(directory, one, shared.split("/"), wanted.item && item));
    const id = (wanted.item && translate(item.slug, locale)) || "aurelin";
    const linked = inLocale(locale, fill(id), viewRouteHeads(directory, locale));

    const page = { kind: "page", locale, path: shared, ownPath: ownIn(locale), route: { name: wanted.name } };
    for (const spelling of [inLocale(locale, shared), inLocale(locale, ownIn(locale)), linked])
      expect(await resolveAddress(spelling, visit)).toMatchObject(page);
    expect(linked).toBe(inLocale(locale, wanted.name === "editorial" ? shared : ownIn(locale)));
    const foreign = await resolveAddress(inLocale(locale, ownIn(other)), visit);
    expect(foreign.to ? await resolveAddress(foreign.to, visit) : foreign).toMatchObject(page);
  });
  await fc.assert(property, { seed: 1, numRuns: 500 });
});

const keyed = (rules) => Object.fromEntries(Object.entries(rules).map(([from, to]) => [redirectKey(from), to]));

test.each([
  ["/index.php?id=42&L=1&fbclid=xy", "/it-IT/kontakt?fbclid=xy"],
  ["/index.php?l=1&id=42", "/it-IT/kontakt"],
  ["/index.php?id=42&L=0", "/de-DE/kontakt?L=0"],
  ["/index.php?id=7", "/de-DE?id=7"],
  ["/aktion?gclid=a%26b&form=x", "/arzneimittel?form=salbe&gclid=a%26b#liste"],
  ["/fileadmin/100%25%20Natur.pdf", "/natur"],
  ["/fileadmin/100%%20Natur.pdf", "/natur"],
  ["/anderes", undefined],
])("the rule for %s leads to %s", (asked, to) => {
  const rules = {
    "/index.php": "/de-DE",
    "/index.php?id=42": "/de-DE/kontakt",
    "/index.php?id=42&L=1": "/it-IT/kontakt",
    "/aktion": "/arzneimittel?form=salbe#liste",
    "/fileadmin/100% Natur.pdf": "/natur",
  };
  expect(applyRules(keyed(rules), asked)).toBe(to);
});

test.each([
  ["/blog/2019/ernte?utm_source=x", "/magazin?utm_source=x"],
  ["/blog/", "/magazin"],
  ["/Blog/Pflanzen/Gr%C3%BCn", "/signatur-detail/Gr%C3%BCn"],
  ["/alt/%2Fother.example", "/other.example"],
  ["/alt/%5Cother.example", "/%5Cother.example"],
  ["/irgendwo/seite.html", "/irgendwo/seite"],
  ["/blogger", undefined],
])("the most exact wildcard takes %s to %s", (asked, to) => {
  const rules = { "/blog/*": "/magazin", "/blog/pflanzen/*": "/signatur-detail/*", "/alt/*": "/*", "/*.html": "/*" };
  expect(applyWildcards(rules, asked)).toBe(to);
});

test.each([
  ["/Alte-Seite/", "/alte-seite"],
  ["/shop;jsessionid=AB12", "/shop"],
  ["/news/2019/03/12/ernte", "/news/2019/03/12/ernte"],
  ["/abmelden/anna%40example.test", undefined],
  ["/reset/9f8e7d6c5b4a39281706f5e4", undefined],
  ["/tel/089-9999-8000", undefined],
  ["/.env", undefined],
])("the list of unknown addresses holds %s as %s", (asked, held) => {
  expect(countedAddress(asked)).toBe(held);
});

test("no return address leads off this site", async () => {
  const pieces = fc.array(
    fc.constantFrom("/", "\\", "\t", "\n", "%5C", "%2f", "other.example", "https:", "@", " ", "."),
    { maxLength: 6 },
  );
  const property = fc.property(pieces, (parts) => {
    expect(new URL(returnAddress(parts.join(""), "/de-DE"), "https://site.test").host).toBe("site.test");
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
