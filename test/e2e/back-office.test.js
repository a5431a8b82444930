import { readFileSync } from "node:fs";
import { test } from "vitest";
import { wallClock } from "#domain/time.ts";
import { expectNoBarriers } from "../support/accessibility.js";
import { choose, fillIn, follow, hydrated, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  alertWith,
  changedWords,
  dataRows,
  dropZone,
  main,
  mainMenu,
  officeMenu,
  statusWith,
  unavailableLines,
} from "../support/parts.js";
import { pdf, png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

async function publish(page) {
  await hydrated(page);
  await press(page.getByRole("main"), "Veröffentlichen");
  await expect(statusWith(page, /^Gespeichert$/)).toBeVisible();
}

const asUpload = async (file) => ({
  name: file.name,
  mimeType: file.type,
  buffer: Buffer.from(await file.arrayBuffer()),
});
test("a new remedy is previewed, published for Austria only, and found there and nowhere in Germany", async () => {
  const page = await open("/de-DE/product-management", { as: "admin", expected: /status of 400/ });
  await follow(page, "Produkt anlegen");
  await fillIn(page, { "name.de-DE": "Alpenrosin" });
  await press(page, "Wählen");
  await dropZone(page).setInputFiles(await asUpload(await png()));
  await press(page, "Einfügen");
  await page.getByAltText("Das gewählte Bild").waitFor();
  await press(page, "Inhaltsstoff hinzufügen");
  await page.getByRole("checkbox", { name: "Österreich" }).check();
  await press(page, "Packung hinzufügen");
  await fillIn(page, {
    "composition.0.ingredient": "arnika",
    "markets.AT.status": "authorised",
    "markets.AT.compulsoryText.de-AT": "Pflichttext",
    "markets.AT.packs.0.size": "30",
    "markets.AT.packs.0.articleNumber": "2444239",
  });
  await press(page, "Vorschau");
  await expect(page.getByLabel("Artikelnummer")).toHaveAccessibleDescription(/Prüfziffer stimmt nicht/);
  await page.getByLabel("Artikelnummer").fill("2444244");
  await press(page, "Vorschau");
  await expect(page).toHaveURL(/de-AT\/produkt-detail\/alpenrosin\?preview=1/);
  await expect(page.getByRole("article")).toContainText(/Alpenrosin.*Arnika/);
  await expect(page.getByRole("article").getByRole("img").first()).toHaveAttribute("src", /^\/media\//);
  expect(await site.status("/de-AT/produkt-detail/alpenrosin")).toBe(404);
  await follow(page, "Zurück zum Formular");
  // The address changes before the form has taken the place of the preview, which has a Publish of its own.
  await page.getByRole("checkbox", { name: "Österreich" }).waitFor();
  await publish(page);

  const visitor = await open("/de-AT/suche?q=alpenrosin");
  await follow(visitor, "Alpenrosin");
  await press(visitor, "In den Warenkorb");
  await follow(visitor, "Zum Warenkorb");
  await expect(visitor.getByRole("link", { name: "In der Apotheke bestellen" })).toHaveAttribute(
    "href",
    "https://apotheke-at.example.com/bestellen?2444244=1",
  );
  const paths = (locale) =>
    ["arzneimittel", "suche?q=alpenros", "sitemap.xml", "signatur-detail/arnika"].map((path) => `/${locale}/${path}`);
  await site.expectText("alpenrosin", { on: paths("de-AT"), notOn: paths("de-DE") });
  expect((await site.json("/de-DE/cart-data?products=alpenrosin")).offer.products).toEqual({});
});

test("a new page is built, put in Austria's menu and published, and is nowhere in Germany", async () => {
  const page = await open("/de-DE/page-edit/new", { as: "admin" });
  await fillIn(page, { "title.de-DE": "Almsommer", path: "almsommer" });
  await page.getByLabel("Wo es erscheint").selectOption({ label: "Nur in: Österreich" });
  for (const [index, kind] of ["text", "intro"].entries()) {
    await press(page, "Abschnitt hinzufügen");
    await fillIn(page, { [`sections.${index}.kind`]: kind });
  }
  await page.getByRole("button", { name: "Nach oben: 2. Seitenkopf" }).press("Enter");
  await expect(page.getByRole("button", { name: "Nach oben: 1. Seitenkopf" })).toBeFocused();
  await press(page, "Vorschau");
  await press(page, /^Bearbeiten: almsommer.*-text$/);
  await retype(page, "Wir ziehen auf die Hochweide.");
  await press(page, "Speichern");
  await expect(main(page)).toContainText("Hochweide");
  await follow(page, "Zurück zum Formular");
  await page.waitForURL(({ pathname }) => pathname.includes("page-edit"));
  await publish(page);

  await officeMenu(page).getByText("Website", { exact: true }).click();
  await follow(page, "Navigation");
  await follow(page, "Standard");
  await press(page, "Menüpunkt hinzufügen");
  await fillIn(page, { "menu.7.target": "/almsommer" });
  await publish(page);

  const visitor = await open("/de-AT");
  await follow(mainMenu(visitor), "Almsommer");
  await expect(main(visitor)).toContainText("Wir ziehen auf die Hochweide.");
  const paths = (locale) => ["", "/suche?q=hochweide", "/sitemap.xml"].map((path) => `/${locale}${path}`);
  await site.expectText("/almsommer", { on: paths("de-AT"), notOn: paths("de-DE") });
});

test("a remedy that becomes registered in Austria leaves the pages and a basket's link, and the record still shows it", async () => {
  const visitor = await open("/de-AT/produkt-detail/aurelin");
  await press(visitor, "In den Warenkorb");
  const before = wallClock(Date.now(), "Europe/Berlin");
  await site.passTime(1000);

  const page = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  await page.getByRole("tab", { name: /^Österreich/ }).click();
  await fillIn(page, { "markets.AT.status": "registered", "markets.AT.compulsoryText.de-AT": "Aurelin, Tropfen." });
  await publish(page);

  await visit(visitor, "/de-AT/cart");
  await expect(unavailableLines(visitor)).toContainText("Aurelin");
  await expect(visitor.getByRole("link", { name: "In der Apotheke bestellen" })).toHaveCount(0);
  await site.expectText("produkt-detail/aurelin", {
    notOn: ["/de-AT", "/de-AT/arzneimittel", "/de-AT/herz_kreislauf_gefaesse"],
  });

  await officeMenu(page).getByText("Recht und Nachweise").click();
  await follow(page, "Nachweise");
  await fillIn(page, { subject: "product/aurelin", locale: "de-AT", at: before.replace(/:00$/, "") });
  await press(page, "Zeigen");
  await expect(main(page).getByRole("article")).toContainText(
    /Aurelin.*Über Wirkung und mögliche unerwünschte Wirkungen.*Herz, Kreislauf/,
  );
  await visit(page, "/de-DE/records?subject=product/aurelin&locale=de-AT");
  await expect(main(page)).toContainText(/dort nicht öffentlich.*admin@example.test/);
});

test("a form warns before typing is lost, keeps it while D1 is down, and shows both versions in a conflict", async () => {
  const page = await open("/de-DE/ingredient-edit/arnika", { as: "admin", expected: /status of (409|503)/ });
  await fillIn(page, { latinName: "Arnica mea" });
  await follow(page, "Produkte");
  await press(page, "Weiter bearbeiten");

  await site.faults({ d1: { down: true } });
  await press(page, "Veröffentlichen");
  await expect(alertWith(page, "Ein Fehler ist passiert")).toBeVisible();
  await site.faults({});
  await site.publish("ingredient", "arnika", (data) => (data.latinName = "Arnica aliena"));
  await press(page, "Veröffentlichen");
  await expect(changedWords(page.getByRole("alert"))).toHaveText(["aliena", "mea"]);
  await press(page, "Mit meiner Fassung weiter");
  await publish(page);
  expect((await site.item("ingredient", "arnika")).data.latinName).toBe("Arnica mea");

  await page.getByRole("button", { name: "Wiederherstellen" }).last().click();
  await expect(page.getByLabel("Wissenschaftlicher Name")).toHaveValue("Arnica montana");
});

test("a list keeps search and sorting in its address, and acts on what is ticked", async () => {
  const page = await open("/en-EN/product-management", { as: "admin" });
  await page.getByRole("searchbox").fill("hautbalsam");
  await expect(dataRows(page)).toHaveCount(7);
  await follow(page, "Name");
  await expect(page).toHaveURL(/\?q=hautbalsam&sort=title$/);
  await page.getByLabel("Select all").check();
  await press(page, "Withdraw");
  await expect(page.getByRole("cell", { name: "Draft", exact: true })).toHaveText(Array(7).fill("Draft"));
});

test("several files are uploaded at once, and a wrong one says why", async () => {
  const page = await open("/en-EN/media-library?q=stapel", { as: "admin", expected: /status of 415/ });
  const files = [await png("stapel.png"), new File(["text"], "stapel.txt"), pdf("x", "stapel.pdf")];
  await dropZone(page).setInputFiles(await Promise.all(files.map(asUpload)));
  await expect(page.locator("[aria-live]").getByRole("listitem")).toHaveText([
    /Uploaded/,
    /The file must be/,
    /Uploaded/,
  ]);
  await expect(page.getByRole("link", { name: /^stapel/ })).toHaveCount(2);
});

test("a file is checked first and then applied, and the mapping of its headers is remembered", async () => {
  const page = await open("/en-EN/csv-import/ingredient", { as: "admin" });
  const check = async (name) => {
    await fillIn(page, { file: new File([`Kennung;Binom;Lager\narnika;${name};7\n`], "a.csv", { type: "text/csv" }) });
    await press(page, "Check");
  };
  await check("Arnica nova");
  await expect(page.getByLabel("Kennung")).toHaveValue("id");
  await page.getByLabel("Binom").selectOption("latinName");
  await expect(page.getByRole("button", { name: "Apply all" })).toHaveCount(0);
  await press(page, "Check");
  await expect(page.getByRole("table").last()).toContainText(/Changed PubliclatinName Arnica montana → Arnica nova/);
  await expectNoBarriers(page);
  await press(page, "Apply all");
  await expect(main(page)).toContainText("The file has been applied.");

  await check("Arnica altera");
  await expect(page.getByRole("table").last()).toContainText("Arnica nova → Arnica altera");
});

test("chosen columns are exported as a workbook or as CSV", async () => {
  const page = await open("/en-EN/product-management", { as: "viewer" });
  await press(page, /^Choose columns/);
  await page.getByRole("checkbox", { name: "Price" }).check();
  await page.getByRole("checkbox", { name: "de-AT" }).check();
  await expectNoBarriers(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, /CSV/)]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    /^\uFEFFid;revision(;markets\.AT\.packs\.\d\.price)+\r\n/,
  );
});

test("a tracking link's QR code downloads as SVG and PNG", async () => {
  const page = await open("/en-EN/tracking-link-edit/wegweiser", { as: "viewer" });
  for (const [name, start] of [
    ["SVG", "<svg"],
    ["PNG", "\x89PNG"],
  ]) {
    const [download] = await Promise.all([page.waitForEvent("download"), follow(page, name)]);
    const [first] = await (await download.createReadStream()).toArray();
    expect(first.toString("latin1", 0, 4)).toBe(start);
  }
});

test("a picker that cannot offer everything finds the rest by search", async () => {
  const named = (index) => ({
    type: "ingredient",
    id: `kraut-${index}`,
    data: { name: { "de-DE": `Zierkraut ${index}` } },
  });
  await site.seed(Array.from({ length: 120 }, (_, index) => named(index)));
  const page = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  const picker = page.getByRole("combobox", { name: "Inhaltsstoff", exact: true }).first();
  await picker.click();
  await expect(page.getByText("Die Auswahl zeigt nicht alle. Suchen Sie, um weitere zu finden.")).toBeVisible();
  await expect(page.getByRole("option", { name: "Zierkraut 119" })).toHaveCount(0);
  await choose(picker, "kraut 119");
  await press(page, "Veröffentlichen");
  await expect
    .poll(async () => (await site.item("product", "aurelin")).data.composition[0].ingredient)
    .toBe("kraut-119");
});
