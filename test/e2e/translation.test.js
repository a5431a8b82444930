import { test } from "vitest";
import { staleTranslations } from "#domain/translation/staleness.ts";
import { follow, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { main, mainHeading, openEditors, sidePanel, statusWith } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test("a reviewer translates a field at the workbench, is warned of its numbers, and edits another on the page", async () => {
  await site.publish("ingredient", "arnika", (data) => (data.parts["de-DE"] = "20 Blüten"));
  const page = await open("/it-IT/translations", { as: "reviewer-it" });
  await follow(page, "Arnica");
  const parts = page.getByRole("group").filter({ has: page.getByRole("textbox"), hasText: "Da aggiornare" });
  await parts.getByRole("textbox").fill("30 fiori");
  await expect(parts).toContainText("Originale: 20. Traduzione: 30.");
  await parts.getByRole("textbox").fill("20 fiori");
  await press(page, "Salva");
  await expect(page.getByRole("row").filter({ hasText: "Da aggiornare" })).toHaveCount(0);

  await visit(page, "/it-IT/lessico/arnica");
  await expect(main(page)).toContainText("20 fiori");
  await expect(page.getByRole("button", { name: /^Modifica: (Immagine|Nome scientifico)/ })).toHaveCount(0);
  await mainHeading(page).click();
  await sidePanel(page).getByRole("textbox").first().fill("Arnica di monte");
  await press(page, "Salva");
  await expect(mainHeading(page)).toContainText("Arnica di monte");
});

test("a translator who turns to another text is asked about the typing, and then gets there", async () => {
  const page = await open("/it-IT/lessico/arnica", { as: "reviewer-it" });
  await mainHeading(page).click();
  const box = sidePanel(page).getByRole("textbox").first();
  await box.fill("Arnica a metà");
  const another = page.getByRole("button", { name: "Modifica: Testo breve" });

  page.once("dialog", (question) => question.dismiss());
  await another.press("Enter");
  await expect(box).toHaveValue("Arnica a metà");

  const asked = [];
  page.once("dialog", (question) => asked.push(question.message()) && question.accept());
  await another.press("Enter");
  expect(asked).toEqual(["Scartare le modifiche?"]);
  await expect(box).not.toHaveValue("Arnica a metà");
});

test("publishing from a list says first who would see it in another language", async () => {
  const values = { title: { "de-DE": "Linde" }, date: "2026-06-01", markets: ["DE", "IT"] };
  await site.publish("article", "new", values, { step: "draft" });
  const page = await open("/en-EN/magazine-management?q=Linde", { as: "admin" });
  await page.getByRole("checkbox", { name: "Linde", exact: true }).check();
  await press(page, "Publish");
  await expect(page.getByText("it-IT will see this, at least in part, in another language.")).toBeVisible();
  expect((await site.item("article", "linde")).published).toBeNull();
  await press(page, "Publish anyway");
  await expect.poll(async () => (await site.item("article", "linde")).published).toBe(1);
});

test("the dialog for a dose shows every other locale's own text, to correct or to confirm", async () => {
  const dosage = {
    "de-DE": "<p>20 Tropfen</p>",
    "de-AT": "<p>Laut Arzt</p>",
    "it-IT": "<p>20 gocce</p>",
    "it-CH": "<p>Venti gocce</p>",
  };
  await site.publish("product", "aurelin", (data) => (data.dosage = dosage));
  const page = await open("/de-DE/produkt-detail/aurelin", { as: "admin" });
  await press(page, /^Bearbeiten: .*Dosierung/);
  await retype(page, "5 Tropfen");
  await expect(statusWith(page, "geschrieben: de-AT, it-IT, it-CH.")).toBeVisible();
  await expect(page.getByText("Übersetzung: 20 gocce")).toBeVisible();

  await page.getByLabel("Der Text für de-AT stimmt weiterhin").check();
  await page.getByRole("textbox", { name: "Dosierung it-IT" }).click();
  await retype(page, "5 gocce");
  await expect(statusWith(page, "geschrieben: it-CH.")).toBeVisible();
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);

  const { data } = await site.item("product", "aurelin");
  expect(staleTranslations({ type: "product", data })).toEqual(["dosage.it-CH"]);
});
