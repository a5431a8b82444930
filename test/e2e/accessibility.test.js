import { test } from "vitest";
import { barriers } from "../support/accessibility.js";
import { follow, press, startBrowser, visit, visitExactly } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { basketLines, disclosure, invalidFields, mainMenu } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite({ shared: true });
const open = startBrowser(site);
const firstId = async (type) => (await site.stored.items.one({ type })).id;

async function barriersOn(paths, options) {
  const page = await open("/de-DE/agb", { expected: /\/(404|almwiesen): .*status of 404/, ...options });
  const found = [];
  for (const path of paths.split(" ")) {
    await visitExactly(page, path.startsWith("/") ? path : `/de-DE/${path}`);
    found.push(...(await barriers(page)));
  }
  return found;
}

test.each([
  [
    "editorial pages",
    "/de-DE spagyrik ueber-uns karriere kennenlernen qualitaetsstandards wegweiser hautbalsam1 datenschutz /de-AT/husten",
  ],
  [
    "the catalogue and reading",
    "arzneimittel?q=arnika produktsuche produkt-detail/aurelin signaturenlexikon signatur-detail/arnika magazin-uebersicht magazin-artikel/destillation magazin-artikel/almwiesen suche?q=weissdorn",
  ],
  [
    "forms and notices",
    "kontakt newsletter login expert-register expert-re-register reset-password/x therapeutensuche?q=8 data-link?code=wegweiser 404",
  ],
])("%s have no barriers", async (_, paths) => {
  expect(await barriersOn(paths)).toEqual([]);
});

test.each(["/de-DE", "/de-DE/magazin-artikel/destillation"])("%s has none before it is scrolled", async (path) => {
  expect(await barriers(await open(path), [412], { scrolled: false })).toEqual([]);
});

test("the professional area has no barriers", async () => {
  const paths = `fachkreise fachkreis-videos fachkreis-blog blog-article/${await firstId("blog")} fachkreis-faq fachkreis-termine fachkreis-online-seminare books-links book-detail/${await firstId("book")} presentation-material newsletter-archive kasuistik fachkreis-bestellung fachkreis-profil`;
  expect(await barriersOn(paths, { as: "professional" })).toEqual([]);
});

test("the banner, a full cart, the menus and the dialogs have no barriers", async () => {
  const page = await open("/de-DE/produkt-detail/hautbalsam-1", { consented: false });
  const found = [];
  const check = async (widths) => found.push(...(await barriers(page, widths)));
  await press(page, "In den Warenkorb");
  await follow(page, "Zum Warenkorb");
  await basketLines(page).first().waitFor();
  await check();
  await press(page, "Ablehnen");
  await page.getByRole("dialog").waitFor();
  await check();
  await press(page, "Auswahl speichern");

  await press(page, "Menü");
  await disclosure(mainMenu(page), "Produkte").click();
  await check([390, 1440]);

  await visit(page, "/de-DE/agb?login=1");
  await press(page.getByRole("dialog"), "Anmelden");
  await invalidFields(page).waitFor();
  await check();
  await press(page.getByRole("dialog"), "Schließen");
  await follow(page, "Newsletter abonnieren");
  await press(page, /Anwenderin/);
  await check();
  await page.keyboard.press("Escape");
  await follow(page, "Suche");
  await page.getByRole("searchbox").fill("arnika");
  await page.getByRole("dialog").getByRole("list").first().waitFor();
  await check();
  expect(found).toEqual([]);
});
