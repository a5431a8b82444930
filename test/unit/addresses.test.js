import * as fc from "fast-check";
import { expect, test } from "vitest";
import { returnAddress } from "#domain/addresses/links.ts";
import { negotiateLocale } from "#domain/addresses/negotiation.ts";
import { redirectKey } from "#domain/addresses/redirects.ts";
import { resolveAddress } from "#domain/addresses/resolve.ts";
import { redirectShard } from "#domain/content/shards.ts";
import { LOCALES } from "#domain/locales.ts";

const ACTIVE = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];

test.each([
  [{ acceptLanguage: "ja" }, ["de-DE", "de-AT"], "de-DE"],
  [{ acceptLanguage: "ja", country: "AT" }, ["de-DE", "de-AT"], "de-AT"],
  [{ acceptLanguage: "de", country: "CH" }, ACTIVE, "de-CH"],
  [{ acceptLanguage: "de-AT", country: "CH" }, ACTIVE, "de-AT"],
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
        moved: { alt: "husten" },
        features: { cart: ["de-DE", "de-AT"], professionals: ["de-DE"] },
      };
      const stored = {
        "/old": "/older",
        "/older": "/Kontakt/",
        ...Object.fromEntries(rules.filter(([from]) => from.length > 8).map(([from, to]) => [redirectKey(from), to])),
      };
      const redirectsFor = async (asked) =>
        Object.fromEntries(Object.entries(stored).filter(([from]) => redirectShard(from) === redirectShard(asked)));
      const visit = {
        directory,
        reachable,
        redirectsFor,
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
