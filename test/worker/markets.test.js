import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { inGerman } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const read = async (path, options) => visibleText(await site.text(path, options));

test("the default rules are those of each market", async () => {
  const registered = await read("/de-DE/produkt-detail/betulan", { as: "professional" });
  expect(registered).toContain(
    "Registriertes homöopathisches Arzneimittel, daher ohne Angabe einer therapeutischen Indikation.",
  );
  expect(registered).not.toContain("Anwendungsgebiete");
  expect(await read("/de-DE/produkt-detail/aurelin")).toContain(
    "Zu Risiken und Nebenwirkungen lesen Sie die Packungsbeilage und fragen Sie Ihre Ärztin, Ihren Arzt oder in Ihrer Apotheke.",
  );
  expect(await read("/de-AT/produkt-detail/aurelin")).toContain(
    "Über Wirkung und mögliche unerwünschte Wirkungen informieren Gebrauchsinformation, Arzt oder Apotheker.",
  );
  expect(await read("/de-CH/produkt-detail/aurelin")).toContain(
    "Dies ist ein zugelassenes Arzneimittel. Lesen Sie die Packungsbeilage.",
  );
  expect((await site.json("/api/product/detail/aurelin?language=it-IT")).facts["it-IT"]).toMatchObject({
    indications: [],
    faq: [],
    linked: [],
  });
  for (const id of ["calendrin", "dorvalin"]) expect(await site.status(`/de-AT/produkt-detail/${id}`)).toBe(404);
  expect(await read("/de-DE/produkt-detail/hautbalsam-1")).toMatch(/298,00\s€\/l.*inkl\. MwSt/);
});

test("a product is not published in a market that lacks what its status needs, though it can be a draft", async () => {
  const data = { name: inGerman("Lücke"), markets: { AT: { status: "authorised", packs: [{ size: 50 }] } } };
  const { status, text } = await site.save("product", "new", data);
  expect(status).toBe(400);
  expect(text).toMatch(
    /Publishing in Austria needs an article number \(PZN\)\.\sPublishing in Austria needs a compulsory text/,
  );
  await site.publish("product", "new", data, { step: "draft" });
  expect((await read("/en-EN/market-overview?show=gaps", { as: "viewer" })).replace(/\s+/g, " ")).toMatch(
    /Lücke.*Lacks ?: an article number \(PZN\), a compulsory text/,
  );
});

test("an article number belongs to one pack in its market, until that product is withdrawn", async () => {
  const product = (...numbers) => ({
    name: inGerman("Doppel"),
    markets: {
      DE: {
        status: "goods",
        packs: numbers.map((articleNumber, index) => ({ size: 5 + index, articleNumber, variantId: "1", price: 1 })),
      },
    },
  });
  const known = async (data) =>
    /(\d+) already belongs to a pack of &quot;(\w+)/.exec((await site.save("product", "new", data)).text)?.slice(1);
  expect(await known(product("3752864"))).toEqual(["03752864", "aurelin"]);
  expect(await known(product("17", "17"))).toEqual(["00000017", "doppel"]);

  const id = await site.publish("product", "new", product("17"), { publishAt: "2099-01-01T08:00" });
  expect(await known(product("17"))).toEqual(["00000017", id]);
  await site.seed([{ type: "product", id, action: "withdraw" }]);
  await site.publish("product", "new", product("17"));
});

test("a page about an ailment lists only medicines that may name one", async () => {
  await site.publish("page", "husten", (data) => data.markets.push("DE", "IT"));
  const listed = async (locale) =>
    [...(await site.text(`/${locale}/husten`)).matchAll(/href="[^"]*produkt-detail\/(\w+)/g)].map(([, id]) => id);
  expect(await listed("de-AT")).toContain("thymarel");
  expect(await listed("de-DE")).not.toContain("thymarel");
  expect(await listed("it-IT")).toEqual([]);
});

test("a composition is never shown in part", async () => {
  expect(await site.ask("/en-EN/ingredient-edit/fenchel", { as: "admin", form: { intent: "withdraw" } })).toMatchObject(
    { status: 400, text: expect.stringContaining("Still used in") },
  );
  const ingredient = await site.publish("ingredient", "new", { name: inGerman("Neukraut") }, { step: "draft" });
  expect((await site.save("product", "almarit", (data) => data.composition.push({ ingredient }))).text).toContain(
    "Publish this ingredient first",
  );
});

test("the wording check reads untranslated fields and menus too", async () => {
  expect(
    (await site.save("product", "betulan", (data) => (data.composition[0].amount = "D4, bei Husten"))).text,
  ).toContain("Names an indication");
  expect(
    (await site.save("navigation", "default", (data) => (data.menu[0].label["de-DE"] = "Wundermittel"))).text,
  ).toContain("A healing promise");
});

test("a healing promise needs a reason, which goes in the audit log", async () => {
  expect((await site.saveText("footer-disclaimer", "Das <b>heilt</b> alles")).json.fields.content).toContain(
    '"heilt": A healing promise',
  );
  expect((await site.saveText("footer-disclaimer", "Nichts heilt alles", { reason: "Verneinung" })).status).toBe(200);
  expect(await site.text("/de-DE/audit-log?q=verneinung", { as: "admin" })).toContain("“heilt”: Verneinung");
});

test("an indication is found in wording that reaches a stricter market by fallback", async () => {
  const { data } = await site.item("product", "aurelin");
  const findings = (description) =>
    site.json("/api/wording/check", {
      as: "admin",
      json: {
        type: "product",
        data: {
          ...data,
          markets: { DE: data.markets.DE, AT: { ...data.markets.AT, status: "registered", compulsoryText: {} } },
          faq: [],
          forWhom: {},
          professionalInfo: {},
          particularities: {},
          description,
        },
      },
    });
  expect(await findings(inGerman("Bei Husten"))).toMatchObject([
    { path: "description.de-DE", phrase: "Husten", why: { en: expect.stringContaining("de-AT") } },
  ]);
  expect(await findings({ "de-DE": "Bei Husten", "de-AT": "Mit Weißdorn" })).toEqual([]);
});

test("a product's translation goes stale when its source changes, and current when it follows", async () => {
  const workbench = () => site.text("/de-DE/translations?locale=it-IT", { as: "admin" });
  expect(await workbench()).not.toContain("product-edit/aurelin");
  await site.publish("product", "aurelin", (data) => (data.header["de-DE"] = "Tropfen mit Weißdorn"));
  expect(await workbench()).toContain("product-edit/aurelin");
  await site.publish("product", "aurelin", (data) => (data.header["it-IT"] = "Gocce al biancospino"));
  expect(await workbench()).not.toContain("product-edit/aurelin");
});
