import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contentType } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { LOCALES, marketOf, MARKETS } from "#domain/locales.ts";
import { composePage } from "#domain/view/compose.ts";
import { viewSite } from "#domain/view/site.ts";
import { Snapshot } from "#domain/view/snapshot.ts";

const item = (type, id, data) => ({ type, id, revision: 1, data: parseRevision({ type, id }, JSON.stringify(data)) });
const german = (text) => ({ "de-DE": text });
const text = (frontendId, language, content) =>
  item("text", `${frontendId}@${language}`, { frontendId, language, content });
const view = (items, locale, audience = "public") => viewSite({ content: new Snapshot(items), locale, audience });

const who = fc.constantFrom("nobody", "professional", "public");
const rule = fc.record({ audience: who, indications: who, factsOnly: fc.boolean() });
const reader = fc.constantFrom("public", "professional");

test("a view holds of a product just what its market's rule admits", async () => {
  const property = fc.property(
    fc.constantFrom(...LOCALES),
    fc.subarray([...MARKETS]),
    rule,
    reader,
    (locale, markets, authorised, audience) => {
      const facts = (market) => [
        market,
        {
          status: "authorised",
          indications: ["cough"],
          compulsoryText: { [locale]: "COMPULSORY" },
          packs: [{ articleNumber: `NUMBER-${market}` }],
        },
      ];
      const items = [
        item("rules", marketOf(locale), { authorised }),
        item("category", "cough", { name: german("AILMENT"), kind: "indication" }),
        item("product", "secret", {
          name: german("NAME"),
          header: german("PRAISE"),
          professionalInfo: german("EXPERTISE"),
          markets: Object.fromEntries(markets.map(facts)),
        }),
        item("product", "other", {
          name: german("Other"),
          linked: ["secret"],
          markets: { [marketOf(locale)]: { status: "goods" } },
        }),
        item("favourites", "home", { products: ["secret"] }),
        item("page", "home", {
          title: german("Start"),
          sections: [{ id: "a", kind: "products", products: ["secret"] }],
        }),
        item("navigation", "default", { legal: [{ label: german("Link"), target: "/produkt-detail/secret" }] }),
      ];
      const json = JSON.stringify(view(items, locale, audience));

      const admitted = (allowed) => allowed === "public" || allowed === audience;
      const isShown = markets.includes(marketOf(locale)) && admitted(authorised.audience);
      const isAdvertised = isShown && (!authorised.factsOnly || audience === "professional");
      expect(json.includes("secret"), "the product").toBe(isShown);
      expect(json.includes("PRAISE"), "its advertising").toBe(isAdvertised);
      expect(json.includes("AILMENT"), "its indications").toBe(isAdvertised && admitted(authorised.indications));
      expect(json.includes("EXPERTISE"), "its text for professionals").toBe(isShown && audience === "professional");
      expect(json.match(/NUMBER-\w+/g) ?? []).toEqual(isShown ? [`NUMBER-${marketOf(locale)}`] : []);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each([
  ["it-IT", { html: "Ciao" }],
  ["it-CH", { html: "Ciao" }],
  ["de-AT", { html: "Hallo" }],
  ["en-US", { html: "Hallo", lang: "de" }],
])("%s falls back to %j", (locale, block) => {
  const page = item("page", "home", { title: german("Start"), sections: [{ id: "a", kind: "text" }] });
  const site = view([page, text("home-a-text", "de-DE", "Hallo"), text("home-a-text", "it-IT", "Ciao")], locale);
  expect(composePage(site, site.pages[""]).sections[0].text).toEqual({ id: "home-a-text", ...block });
});

test("a block has the markets and the audience of its page", () => {
  const page = item("page", "kur", { title: german("Kur"), path: "kur", markets: ["DE"], audience: "professional" });
  const items = [page, text("kur-a-text", "de-DE", "Geheim")];
  const textsIn = (locale, audience) => Object.keys(view(items, locale, audience).texts);
  expect(textsIn("de-DE", "professional")).toEqual(["kur-a-text"]);
  expect(textsIn("de-DE", "public")).toEqual([]);
  expect(textsIn("de-AT", "professional")).toEqual([]);
});

test("a prescription medicine is never public, and is not handed to a pharmacy", () => {
  expect(contentType("rules").check({ prescription: { audience: "public" } })).toHaveProperty([
    "prescription.audience",
  ]);
  const channelOf = (status) => {
    const items = [
      item("market", "DE", { cart: true, pharmacy: { base: "https://pharmacy.test/" } }),
      item("product", "one", {
        name: german("Eins"),
        markets: { DE: { status, packs: [{ articleNumber: "03752864" }] } },
      }),
    ];
    return view(items, "de-DE", "professional").products.one.packs[0].channel;
  };
  expect(channelOf("authorised")).toBe("pharmacy");
  expect(channelOf("prescription")).toBeNull();
});
