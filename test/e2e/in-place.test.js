import { test } from "vitest";
import { expectNoBarriers } from "../support/accessibility.js";
import { fillIn, fromItemMenu, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  editingTools,
  field,
  footer,
  invalidFields,
  itemForm,
  mainHeading,
  openEditors,
  pageSections,
  richEditor,
  sidePanel,
  statusWith,
} from "../support/parts.js";
import { png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

const PRODUCT = "/de-DE/produkt-detail/aurelin";
const closed = (page) => expect(openEditors(page)).toHaveCount(0);

test("from a product's page, a new dosage is live in two clicks, and leaves the product's draft aside", async () => {
  await site.save("product", "aurelin", ({ header }) => (header["de-DE"] = "Noch geheim"), { step: "draft" });
  const page = await open(PRODUCT, { as: "admin" });
  await page.getByText("dreimal täglich 20 Tropfen").click();
  await retype(page, "Zweimal 10 Tropfen.");
  await expectNoBarriers(page);
  await press(page, "Speichern");
  await closed(page);
  const live = await site.text(PRODUCT);
  expect(live).toContain("Zweimal 10 Tropfen.");
  expect(live).not.toContain("Noch geheim");
  expect(await site.text(`${PRODUCT}?preview=1`, { as: "admin" })).toContain("Noch geheim");
});

test("of two people in one field, the second sees the first's words before overwriting them", async () => {
  const page = await open(PRODUCT, { as: "admin", expected: /status of 409/ });
  await press(page, "Bearbeiten: Name");
  await retype(page, "Aurelin forte");
  await site.publish("product", "aurelin", (data) =>
    Object.assign(data.name, { "de-DE": "Aurelin mild", "it-IT": "Aurelina" }),
  );
  await press(page, "Speichern");
  await expect(sidePanel(page).getByRole("deletion")).toContainText("mild");
  await press(page, "Speichern");
  await closed(page);
  expect((await site.item("product", "aurelin")).data.name).toMatchObject({
    "de-DE": "Aurelin forte",
    "it-IT": "Aurelina",
  });
});

test("a field is not edited over a conflict that the page does not show", async () => {
  const { data } = await site.item("product", "aurelin");
  await site.save("product", "aurelin", ({ header }) => (header["de-DE"] = "Im Entwurf"), { step: "draft" });
  data.header["de-DE"] = "Korrigiert";
  await site.ask("/api/content/product/aurelin", { as: "admin", method: "PUT", json: { data } });
  const page = await open(`${PRODUCT}?preview=1`, { as: "admin", expected: /status of 409/ });
  await press(page, "Bearbeiten: Name");
  await expect(statusWith(page, "zuerst im ganzen Formular")).toBeVisible();
});

test("a correction in the preview of a scheduled page goes live with it, at its time", async () => {
  const publishAt = Date.now() + 86_400_000;
  const data = {
    title: { "de-DE": "Fest" },
    path: "fest",
    sections: [
      { id: "a", kind: "text" },
      { id: "b", kind: "quote" },
    ],
  };
  await site.seed([{ type: "page", id: "fest", data, publishAt }]);
  const page = await open("/de-DE/fest?preview=1", { as: "admin" });
  await expect(pageSections(page, "text")).toHaveCount(1);
  await press(page, "Entfernen: 1. Text");
  await press(page, /^Überall/);
  await expect(pageSections(page, "text")).toHaveCount(0);
  const [{ release, revision }] = await site.stored.releaseChanges({ id: "fest", waits: true });
  expect(await site.stored.releases.one({ id: release })).toMatchObject({ state: "scheduled", publishAt });
  expect(
    JSON.parse((await site.stored.revisions.one({ type: "page", id: "fest", number: revision })).data).sections,
  ).toHaveLength(1);
});

test("a field of a product that was withdrawn meanwhile does not bring it back", async () => {
  const page = await open("/de-DE/produkt-detail/betulan", { as: "admin", expected: /status of 409/ });
  await press(page, "Bearbeiten: Name");
  await retype(page, "Betulan neu");
  await site.ask("/de-DE/product-edit/betulan", { as: "admin", form: { intent: "withdraw" } });
  await press(page, "Speichern");
  await expect(sidePanel(page).getByRole("alert")).toContainText(/zurückgezogen/);
  expect(await site.status("/de-DE/produkt-detail/betulan")).toBe(404);
});

test.each([
  ["/de-DE/signatur-detail/arnika", "Bearbeiten: Name"],
  ["/de-DE/magazin-artikel/destillation", "Bearbeiten: Titel"],
  ["/de-DE/presentation-material", "Bearbeiten: Titel"],
])("%s is edited in place", async (path, pin) => {
  const page = await open(path, { as: "admin" });
  await page.getByRole("button", { name: pin, exact: true }).first().click();
  await retype(page, "Ganz neu");
  await page.keyboard.press("Enter");
  await closed(page);
  await expect(page.getByRole("heading", { name: "Ganz neu" })).toBeVisible();
  await expectNoBarriers(page);
});

test("a picture in a text follows the library's alt text unless it has its own, and Enter and Escape then do what they should", async () => {
  const { id } = (await site.upload("beet.png", await png())).json;
  await site.publish("media", id, (media) => (media.alt = { "de-DE": "Ein Beet" }));
  const page = await open("/de-DE/agb", { as: "admin" });
  await press(page, "Bearbeiten: footer-disclaimer");
  await expect(richEditor(page)).toBeFocused();
  for (const alt of ["", "Mein Beet"]) {
    await press(editingTools(page), "Bild einfügen");
    await press(page, "beet.png");
    await page.keyboard.type(alt);
    await page.keyboard.press("Enter");
    await expect(richEditor(page)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(editingTools(page)).toBeVisible();
  }
  await page.keyboard.press("Escape");
  await closed(page);
  await press(page, "Bearbeiten: footer-disclaimer");
  await press(page, "Speichern");
  await closed(page);

  await site.publish("media", id, (media) => (media.alt = { "de-DE": "Ein Kräuterbeet" }));
  const visitor = await open("/de-DE/agb");
  expect(
    await footer(visitor)
      .getByRole("paragraph")
      .getByRole("img")
      .evaluateAll((all) => all.map(({ alt }) => alt)),
  ).toEqual(["Ein Kräuterbeet", "Mein Beet"]);
});

test("the picker reaches every picture, and marks those for professionals", async () => {
  const file = (index) => ({
    fileName: `bild-${index}.png`,
    blob: "x",
    audience: index === 0 ? "professional" : "public",
  });
  await site.seed(Array.from({ length: 130 }, (_, index) => ({ type: "media", id: `m${index}`, data: file(index) })));
  const page = await open("/de-DE", { as: "admin", expected: /status of 404/ });
  await press(page, "Bearbeiten: home-hero-image");
  const files = page
    .getByRole("dialog")
    .last()
    .getByRole("button", { name: /^bild-/ });
  for (const count of [60, 120]) {
    await expect(files).toHaveCount(count);
    await press(page, "Mehr zeigen");
  }
  await expect(files).toHaveCount(130);
  await expect(page.getByRole("button", { name: /bild-0.png.*Nur für Fachkreise/ })).toBeDisabled();
});

test("unsaved typing is gone after sign-out, and is never shown to somebody else", async () => {
  const page = await open("/de-DE/agb", { as: "admin" });
  await press(page, "Bearbeiten: footer-disclaimer");
  await retype(page, "Vertraulich");
  await page.keyboard.press("Escape");

  await site.addStaff("editor", "content_editor");
  await page
    .context()
    .addCookies([{ name: "staff_session", value: (await site.newSession("editor")).token, url: site.url }]);
  await visit(page, "/de-DE/agb");
  await press(page, "Bearbeiten: footer-disclaimer");
  await expect(richEditor(page)).toContainText("Musterhof");
  await page.keyboard.press("Escape");
  await press(page, "Abmelden");
  await page.waitForURL("/de-DE");
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Vertraulich");
});

test("a form shows its typing beside it, folds inactive locales away, and gives a product several pictures", async () => {
  await site.publish("product", "aurelin", (data) => (data.morePictures = [{ image: "/demo/ingredients/arnika.svg" }]));
  expect(await site.text("/de-DE/product-edit/aurelin", { as: "admin" })).not.toMatch(/<textarea[^>]*>&lt;p/);
  const page = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  await expect(page.getByRole("radio", { name: /^\w\w-\w\w$/ })).toHaveCount(5);
  await fillIn(page, { "name.de-DE": "Aurelin forte" });
  await expect(mainHeading(page.getByRole("img", { name: /^So sieht es aus/ }))).toHaveText("Aurelin forte");
  expect((await itemForm(page).boundingBox()).height).toBeLessThan(4000);
  await expectNoBarriers(page);
  expect(await site.text(PRODUCT)).not.toContain("Aurelin forte");

  const visitor = await open(PRODUCT, { javaScriptEnabled: false });
  await visitor.getByRole("radio", { name: "Bild 2" }).check();
  await expect(visitor.getByRole("article").getByRole("img").first()).toHaveAttribute("src", /arnika/);
});

test("changing a section's kind says what it would hide", async () => {
  const page = await open("/de-DE/page-edit/agb", { as: "admin" });
  await press(page, /^2\. Text/);
  await fillIn(page, { "sections.1.kind": "hero" });
  await expect(field(page, "Art")).toHaveAccessibleDescription(/nicht mehr zu sehen: Überschrift, Text/);
});

test("Ctrl-K finds a screen, an item and a sentence, and goes there", async () => {
  const page = await open("/de-DE/office", { as: "admin" });
  const find = async (words, hit) => {
    // The shortcut listens from a moment after hydration on.
    await expect(async () => {
      await page.keyboard.press("Control+k");
      await expect(page.getByRole("combobox", { expanded: true })).toBeFocused({ timeout: 1000 });
    }).toPass();
    await page.keyboard.type(words);
    await expect(page.getByRole("option", { selected: true, name: hit })).toBeVisible();
    await expectNoBarriers(page);
    await page.keyboard.press("Enter");
  };
  await find("kurzlinks", "Kurzlinks");
  await expect(page).toHaveURL("/de-DE/tracking-links");
  await find("dieselbe Weißdornhecke", /^Aurelin.*Weißdornhecke/);
  await expect(page).toHaveURL("/de-DE/product-edit/aurelin?tab=de-DE");
  await find("beginnt im garten alles", /Alles beginnt im Garten/);
  await expect(page.getByRole("button", { name: "Bearbeiten: home-hero-header" })).toBeFocused();
});

test("under a dark palette, the back office, the editor and a public form stay readable", async () => {
  const colours = { paper: "#14181c", tint: "#222a31", ink: "#f2f2ee", leaf: "#bfe3c8", accent: "#ffc77d" };
  await site.publish("brand", "brand", (brand) => (brand.colours = colours));
  const visitor = await open("/de-DE/kontakt", { expected: /status of 400/ });
  await fillIn(visitor, { firstName: "Ada" });
  await press(visitor, "Nachricht senden");
  await expect(invalidFields(visitor).first()).toBeVisible();
  await expectNoBarriers(visitor);
  const page = await open(PRODUCT, { as: "admin" });
  await press(page, "Bearbeiten: Name");
  await richEditor(page).waitFor();
  await expectNoBarriers(page);
  await press(page, "Abbrechen");
  await fromItemMenu(page, "Ganzes Formular");
  await itemForm(page).waitFor();
  await expectNoBarriers(page);
});
