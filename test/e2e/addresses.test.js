import { test } from "vitest";
import { follow, fromItemMenu, hydrated, press, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  basketLines,
  disclosure,
  editingTools,
  field,
  footer,
  main,
  mainHeading,
  richEditor,
  sidePanel,
  statusWith,
} from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test("staff move between a locale's own addresses without a new document, and follow one that has been renamed", async () => {
  const page = await open("/it-IT/kontakt", { as: "admin" });
  await page.evaluate(() => (window.isSameDocument = true));
  await follow(footer(page), "Medicinali");
  await follow(main(page), "Aurelin");
  await expect(page).toHaveURL("/it-IT/prodotto/aurelin");
  await expect(mainHeading(page)).toContainText("Aurelin");
  expect(await page.evaluate(() => window.isSameDocument)).toBe(true);

  await site.publish("page", "kontakt", (data) => (data.slug["it-IT"] = "scriveteci"));
  await follow(footer(page), "Contatti");
  await page.waitForURL("/it-IT/scriveteci");
  await expect(field(page, "Il suo messaggio")).toBeVisible();
});

test("a link is chosen by searching, and its editor is told where it is lacking", async () => {
  const page = await open("/de-DE", { as: "admin" });
  await press(page, "Bearbeiten: home-hero-button");
  await page.getByLabel("Link des Knopfs").fill("equisa");
  await page.getByRole("option", { name: "Equisan Produkt" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(page.getByLabel("Link des Knopfs")).toHaveValue("/produkt-detail/equisan");
  await expect(statusWith(page, "gibt es in de-AT, de-CH nicht")).toBeVisible();
});

test("an unknown address becomes a redirect, and a form shows its search result while one types", async () => {
  await site.ask("/unser-team");
  const page = await open("/en-EN/page-edit/karriere", { as: "admin" });
  await disclosure(page, "Address and search engines").click();
  await field(page, "Own address de-DE").fill("stellen");
  await field(page, "Meta title de-DE").fill("Arbeiten am Hof");
  await expect(page.getByText(/de-DE\/stellen$/).locator("..")).toContainText(
    /de-DE\/stellen.*Arbeiten am Hof · Musterhof/,
  );
  page.on("dialog", (dialog) => dialog.accept());

  await visit(page, "/en-EN/site-check?tab=unknown");
  await follow(page, "Make a redirect");
  await page.getByRole("combobox", { name: "New address" }).fill("meet");
  await page.getByRole("option", { name: "Meet us Page" }).click();
  await press(page, "Publish");
  await expect.poll(async () => (await site.ask("/unser-team")).location).toBe("/kennenlernen");
});

test("an empty basket says that another market's is filled", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin");
  await press(page, /In den Warenkorb/);
  await page.getByText("Zum Warenkorb").waitFor();
  await visit(page, "/de-AT/cart");
  await follow(page, "Ihr Warenkorb für Deutsch (Deutschland) ist gefüllt.");
  await hydrated(page);
  await expect(basketLines(page).first()).toContainText("Aurelin");
});

test("a link that is chosen with no text selected is inserted under its title", async () => {
  const page = await open("/de-DE/agb", { as: "admin" });
  await press(page, "Bearbeiten: footer-disclaimer");
  await press(editingTools(page), "Link");
  await page.keyboard.type("equis");
  await page.getByRole("option", { name: "Equisan Produkt" }).click();
  await press(page, "Übernehmen");
  await expect(richEditor(page).getByRole("link")).toHaveText("Equisan");
});

test("a page whose address is changed in place moves there without a warning", async () => {
  const page = await open("/de-DE/karriere", { as: "admin" });
  const warnings = [];
  page.on("dialog", (dialog) => warnings.push(dialog.type()));
  await fromItemMenu(page, "Adresse");
  await sidePanel(page)
    .getByLabel(/^Adresse/)
    .first()
    .fill("stellen");
  await press(page, "Speichern");
  await page.waitForURL("/de-DE/stellen");
  expect(warnings).toEqual([]);
});
