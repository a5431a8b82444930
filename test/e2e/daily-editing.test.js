import { test } from "vitest";
import { fillIn, follow, hydrated, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { editingTools, field, richEditor } from "../support/parts.js";
import { picture } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);
const RECOVERED = /zuletzt|nicht gespeichert hatten/;

async function reload(page) {
  page.once("dialog", (question) => question.accept());
  await page.reload();
  await hydrated(page);
}

test("a form's typing outlasts a reload, joins a colleague's change, and is gone once it is saved", async () => {
  const page = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  const [name, header] = [field(page, "Name de-DE"), field(page, "Kurzzeile de-DE")];
  await name.fill("Aurelin Neu");
  await site.publish("product", "aurelin", (product) => (product.header["de-DE"] = "Von der Kollegin"));
  await reload(page);
  await expect(name).toHaveValue("Aurelin Neu");
  await expect(header).toHaveValue("Von der Kollegin");
  await expect(page.getByText(RECOVERED)).toBeVisible();

  await press(page, "Veröffentlichen");
  await expect(page.getByText("Gespeichert", { exact: true })).toBeVisible();
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("typing that is saved as a new item, or discarded on leaving, does not come back", async () => {
  const page = await open("/de-DE/category-edit/new", { as: "admin" });
  const name = field(page, "Name de-DE");
  await name.fill("Zäpfchen");
  await press(page, "Als Entwurf speichern");
  await page.waitForURL(/zaepfchen/);
  await visit(page, "/de-DE/category-edit/new");
  await expect(name).toHaveValue("");

  await name.fill("Pulver");
  await follow(page, "Produkte");
  await press(page.getByRole("dialog"), /erwerfen/);
  await page.waitForURL(/product-management/);
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test("a text has redo, and Cancel asks before it discards", async () => {
  const page = await open("/de-DE/agb", { as: "admin" });
  await press(page, "Bearbeiten: footer-disclaimer");
  await retype(page, "Neu");
  await press(editingTools(page), "Rückgängig");
  await expect(richEditor(page)).not.toHaveText("Neu");
  await press(editingTools(page), "Wiederholen");
  page.once("dialog", (question) => question.dismiss());
  await press(page, "Abbrechen");
  await expect(richEditor(page)).toHaveText("Neu");
});

test.each([
  ["Einstelungen", /settings/],
  ["Aurlein", /product-edit\/aurelin/],
])("the palette takes Enter at once after %s", async (typed, address) => {
  const page = await open("/de-DE/office", { as: "admin" });
  await page.keyboard.press("Control+k");
  await page.getByRole("combobox", { name: /./ }).last().fill(typed);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(address);
});

test("a new page is offered an address", async () => {
  const page = await open("/de-DE/page-create", { as: "admin" });
  await fillIn(page, { title: "Frühling 2027" });
  await expect(page.getByLabel("Adresse")).toHaveAttribute("placeholder", "fruehling-2027");
});

test("a picture's focal point is set by mouse and keys, and a crop on the site keeps it", async () => {
  const { id, link } = (await site.upload("feld.jpg", await picture(1200, 600).jpeg().toBuffer())).json;
  await site.publish("image", "home-hero-image", (slot) => (slot.link = link));
  const page = await open(`/de-DE/media-edit/${id}`, { as: "admin" });
  const target = page.getByRole("button", { name: /^Bildschwerpunkt/ });
  await target.click();
  await target.press("ArrowUp");
  await press(page, "Veröffentlichen");
  await expect.poll(() => site.text("/de-DE")).toContain("object-position:50% 45%");
});
