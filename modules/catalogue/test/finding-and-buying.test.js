import { test } from "vitest";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { follow, press, startBrowser, visit } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { hitsIn } from "#test/support/markup.js";
import { main } from "#test/support/parts.js";
import { inGerman } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { isValidGtin } from "../domain/article-numbers.ts";

const site = startSite();
const open = startBrowser(site);
const PHONE = { viewport: { width: 390, height: 750 } };

test.each([
  ["4006381333931", true],
  ["96385074", true],
  ["036000291452", true],
  ["4006381333932", false],
  ["400638133393", false],
  ["00000000", false],
])("the GTIN %s is valid: %s", (gtin, isValid) => {
  expect(isValidGtin(gtin)).toBe(isValid);
});

test("goods have their own headings, and what an older product says of its dose stands under them", async () => {
  expect(
    (await site.save("product", "delima-creme", ({ markets }) => (markets.DE.packs[0].gtin = "4006381333932"))).status,
  ).toBe(400);
  await site.publish("product", "delima-creme", (data) => (data.dosage = inGerman("<p>Erbsengroß.</p>")));
  const page = await site.text("/de-DE/produkt-detail/delima-creme");
  for (const part of [
    "<h2>Anwendung</h2>",
    "Erbsengroß.",
    "Bestandteile (INCI)",
    "Reife Haut",
    "Vom Kern zur Creme",
    '"gtin":"952',
    '"FAQPage"',
  ])
    expect(page).toContain(part);
  expect(page).not.toMatch(/Dosierung|Einnahme/);
});

test("a free section is advertising, and where facts only are allowed those stand beside the picture", async () => {
  await site.publish("product", "aurelin", (data) => (data.sections = [{ heading: inGerman("Aus der Hecke") }]));
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain("Aus der Hecke");
  const facts = await site.text("/it-IT/prodotto/aurelin");
  expect(facts).not.toContain("Aus der Hecke");
  expect(facts).toContain("<dt>Forma farmaceutica</dt>");
});

test.each([true, false])("with script %s, facets count what each choice would show", async (javaScriptEnabled) => {
  const page = await open("/de-DE/arzneimittel", { javaScriptEnabled });
  await follow(main(page), "Pflege (12)");
  await page.waitForURL(/kind=goods/);
  await page.getByLabel("Linie").selectOption("Hautbalsame (7)");
  await press(page, "Anzeigen");
  await page.waitForURL(/kind=goods&line=linie-balsam/);
  await expect(page.getByLabel("Hauttyp").getByRole("option", { name: "Reife Haut" })).toHaveText("Reife Haut (1)");
  await expect(page.getByLabel("Linie").getByRole("option", { name: "Mundöle" })).toHaveText("Mundöle (3)");
  await expect(page.getByLabel("Linie")).toHaveValue("linie-balsam");
  await expect(main(page)).toContainText("Gefundene Produkte: 7");
});

test("on a phone the catalogue's first screen has a product, and a product's buy bar stays", async () => {
  const page = await open("/de-DE/arzneimittel", PHONE);
  await expect(main(page).getByRole("listitem").getByRole("presentation").first()).toBeInViewport({ ratio: 0.9 });
  await visit(page, "/de-DE/produkt-detail/aurelin");
  await follow(page.getByRole("navigation", { name: "Auf dieser Seite" }), "Bezugsquelle");
  await expect(page.getByRole("heading", { name: "Bezugsquelle" })).toBeInViewport();
  await expect(page.getByRole("button", { name: "In den Warenkorb" })).toBeInViewport();
  await press(page, "In den Warenkorb");
  await expect(main(page).getByRole("link", { name: /Warenkorb/ })).toBeInViewport();
});

test("with several pharmacies the visitor chooses, on the product and in the basket, and each is counted", async () => {
  const second = { name: "Tal-Apotheke", base: `${site.url}/robots.txt?`, item: "n={pzn}", separator: "&" };
  expect((await site.save("market", "DE", (data) => data.morePharmacies.push(second))).status).toBe(400);
  await site.publish("market", "DE", (data) => {
    data.pharmacy.name = "Berg-Apotheke";
    data.morePharmacies.push(second);
  });
  const page = await open("/de-DE/produkt-detail/aurelin", {
    userAgent: "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0",
    expected: /404/,
  });
  async function orderAt(name) {
    const [tab] = await Promise.all([page.context().waitForEvent("page"), follow(page, name)]);
    await tab.waitForURL(/robots\.txt\?n=27580899$/);
  }
  await expectNoBarriers(page);
  await orderAt(/^Tal-Apotheke/);
  await press(page, "In den Warenkorb");
  await visit(page, "/de-DE/cart");
  await expect(page.getByRole("link", { name: /^Berg-Apotheke/ })).toHaveAttribute(
    "href",
    /apotheke\.example\.com.*27580899=1/,
  );
  await orderAt(/^Tal-Apotheke/);
  await expect
    .poll(() => site.stored.figures.values("count", { kind: "byPharmacy", subject: "Tal-Apotheke" }))
    .toEqual([2]);
});

test("a product's own page is no second hit, and another language does not get the words that were searched", async () => {
  const page = await site.text("/de-DE/suche?q=hautbalsam+ringelblume");
  expect(hitsIn(page)).toContain("/de-DE/produkt-detail/hautbalsam-1");
  expect(hitsIn(page)).not.toContain("/de-DE/hautbalsam1");
  expect(page).toMatch(/de-AT\/suche\?q=hautbalsam/);
  expect(page).not.toMatch(/it-IT\/\w+\?q=/);
});

test("the launch checklist asks for an accessibility statement until its outline has been published", async () => {
  const isAsked = async () => (await site.text("/en-EN/launch", { as: "admin" })).includes("Start from the outline");
  expect(await isAsked()).toBe(true);
  const { location } = await site.ask("/de-DE/launch", { as: "admin", form: { intent: "statement" } });
  expect(await site.text(location, { as: "admin" })).toContain("Bekannte Barrieren");
  expect(await site.status("/de-DE/barrierefreiheit")).not.toBe(200);
  await site.publish("page", "barrierefreiheit", () => {});
  expect(await site.text("/de-DE/barrierefreiheit")).toContain("Bekannte Barrieren");
  expect(await site.text("/de-DE")).toContain('href="/de-DE/barrierefreiheit"');
  expect(await isAsked()).toBe(false);
});
