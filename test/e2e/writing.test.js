import { test } from "vitest";
import { expectNoBarriers } from "../support/accessibility.js";
import {
  choose,
  hydrated,
  openSidePanel,
  press,
  pressKey,
  renderLate,
  retype,
  startBrowser,
} from "../support/browser.js";
import { expect } from "../support/expect.js";
import { editingTools, mainHeading, openEditors, richEditor, sidePanel, staffBar } from "../support/parts.js";
import { png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);
const ARTICLE = "/de-DE/magazin-artikel/destillation";

async function emptyArticle() {
  const { id } = (await site.upload("beet.png", await png())).json;
  await site.publish("media", id, (media) => (media.alt = { "de-DE": "Ein Beet" }));
  await site.publish("article", "destillation", (article) => (article.body = { "de-DE": "<p>Anfang.</p>" }));
  return open(ARTICLE, { as: "admin" });
}

async function expectWrittenArticle() {
  const visitor = await open(ARTICLE);
  const article = visitor.getByRole("article");
  await expect(mainHeading(article)).toHaveText("Vom Beet");
  await expect(article.getByRole("img", { name: "Ein Beet" })).toBeVisible();
  await expect(article.getByRole("columnheader").first()).toHaveText("Monat");
  await expect(article.getByRole("link", { name: "Aurelin", exact: true })).toBeVisible();
  await expect(article).toContainText("Zu Risiken und Nebenwirkungen");
  await expectNoBarriers(visitor);
}

test("an article is written on its page with the mouse", async () => {
  const page = await emptyArticle();
  const insert = async (name) => {
    await page.keyboard.type("/");
    await page.getByRole("option", { name, exact: true }).click();
  };
  await mainHeading(page).click();
  await retype(page, "Vom Beet");
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);

  await page.getByText("Anfang.").click();
  await expect(richEditor(page)).toBeFocused();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await insert("Bild");
  await press(page, "beet.png");
  await press(page, "Einfügen");
  await expect(richEditor(page)).toBeFocused();
  await page.keyboard.press("Enter");
  await insert("Tabelle");
  await page.keyboard.type("Monat");
  await richEditor(page).getByRole("paragraph").last().click();
  await insert("Produktkarte");
  await choose(page.getByRole("combobox", { name: "Produktkarte" }), "Aurelin");
  await expectNoBarriers(page);
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);
  await expectWrittenArticle();
});

test("an article is written on its page with the keyboard alone", async () => {
  const page = await emptyArticle();
  const { keyboard } = page;
  const writingIn = (name) => expect(page.getByRole("textbox", { name: `${name} auf der Seite` })).toBeFocused();
  const tabTo = async (control) => {
    await control.waitFor();
    while (!(await control.evaluate((element) => element === document.activeElement))) await keyboard.press("Tab");
  };
  const insert = async (letters) => {
    await keyboard.type(`/${letters}`);
    await page.getByRole("listbox").getByRole("option", { selected: true }).waitFor();
    await keyboard.press("Enter");
  };
  await tabTo(page.getByRole("button", { name: "Bearbeiten: Titel" }));
  await keyboard.press("Enter");
  await writingIn("Titel");
  await retype(page, "Vom Beet");
  await keyboard.press("Tab");
  await writingIn("Anriss");
  await keyboard.press("Tab");
  await writingIn("Text");
  await keyboard.press("Enter");
  await insert("bild");
  await tabTo(page.getByRole("button", { name: "beet.png" }));
  await keyboard.press("Enter");
  await expect(page.getByLabel(/^Was zeigt das Bild/)).toBeFocused();
  await keyboard.press("Enter");
  await writingIn("Text");
  await keyboard.press("Enter");
  await insert("tab");
  await keyboard.type("Monat");
  for (let row = 0; row < 3; row++) await pressKey(page, "ArrowDown");
  await insert("prod");
  await expect(page.getByRole("combobox", { name: "Produktkarte" })).toBeFocused();
  await keyboard.type("Aurelin");
  await expect(page.getByRole("option").first()).toHaveText("Aurelin");
  await keyboard.press("Enter");
  await writingIn("Text");
  await keyboard.press("Control+Enter");
  await expect(openEditors(page)).toHaveCount(0);
  await expectWrittenArticle();
});

test.each([390, 1280])("at %i px a text is typed in its own place and type, and nothing covers it", async (width) => {
  const page = await open("/de-DE", { as: "admin", width });
  const headline = page.getByText("Alles beginnt im Garten");
  const lookOf = (text) =>
    text.evaluate((element) => {
      const range = document.createRange();
      range.selectNodeContents(element);
      const { left, top, right, bottom } = range.getBoundingClientRect();
      const { fontSize, fontFamily } = getComputedStyle(element);
      const isFree = [left + 2, right - 2].every((x) =>
        element.contains(document.elementFromPoint(x, (top + bottom) / 2)),
      );
      return { left: Math.round(left), top: Math.round(top + scrollY), fontSize, fontFamily, isFree };
    });
  await headline.scrollIntoViewIfNeeded();
  const { isFree: _, ...before } = await lookOf(headline);
  await headline.click();
  await expect(richEditor(page)).toBeFocused();
  expect(await lookOf(richEditor(page).getByRole("paragraph"))).toMatchObject(before);
  await openSidePanel(page);
  await press(sidePanel(page), "HTML-Quelltext");
  await sidePanel(page).getByLabel("Text (HTML)").fill("<p>Aus der <em>Quelle</em></p>");
  await expect(richEditor(page).getByRole("emphasis")).toHaveText("Quelle");
  await expectNoBarriers(page);
});

test("a field's typing outlasts a reload, and another text asks to save it first", async () => {
  const page = await open(ARTICLE, { as: "admin" });
  await press(page, "Bearbeiten: Titel");
  await retype(page, "Halb getippt");
  await page.reload();
  await hydrated(page);
  await press(page, "Bearbeiten: Titel");
  await expect(richEditor(page)).toHaveText("Halb getippt");
  page.once("dialog", (question) => question.accept());
  await press(page, "Bearbeiten: Anriss");
  await expect(page.getByRole("textbox", { name: "Anriss auf der Seite" })).toBeFocused();
  expect(await site.text(ARTICLE)).toContain("Halb getippt");
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});

test.each([
  ["another pencil", (page) => press(page, "Bearbeiten: Anriss"), 1],
  ["Tab", (page) => page.keyboard.press("Tab"), 0],
])("on a busy computer, %s saves and goes on without asking about the saved text", async (_, goOn, questions) => {
  const page = await open(ARTICLE, { as: "admin" });
  await press(page, "Bearbeiten: Titel");
  await retype(page, "Fertig getippt");
  await renderLate(page);
  const asked = [];
  page.on("dialog", (question) => asked.push(question.message()) && question.accept());
  await goOn(page);
  await expect(page.getByRole("textbox", { name: "Anriss auf der Seite" })).toBeFocused();
  expect(asked).toHaveLength(questions);
  expect(await site.text(ARTICLE)).toContain("Fertig getippt");
});

test("one sees that a colleague has the item open, until they leave", async () => {
  await site.addStaff("kollegin", "content_editor");
  const colleague = await open("/de-DE/product-edit/aurelin", { as: "kollegin" });
  const others = async () =>
    site.json("/api/presence", {
      as: "admin",
      json: { tab: crypto.randomUUID(), type: "product", id: "aurelin", isOpen: false },
    });
  await expect.poll(others).toEqual(["kollegin"]);
  const page = await open("/de-DE/produkt-detail/aurelin", { as: "admin" });
  await press(page, "Bearbeiten: Name");
  await expect(editingTools(page)).toBeVisible();
  await expect(sidePanel(page)).toContainText("kollegin hat dies auch geöffnet");
  await colleague.goto("/de-DE/office");
  await expect.poll(others).toEqual([]);
});

test("a page is added to the menu from its bar, once", async () => {
  const page = await open("/de-DE/agb", { as: "admin", expected: /status of 400/ });
  const add = async () => {
    await press(staffBar(page), "Seite bearbeiten");
    await page.getByRole("menuitem", { name: "Ins Menü aufnehmen" }).click();
    await press(page, "Hinzufügen");
  };
  await add();
  await expect(page.getByRole("banner").getByRole("link", { name: /AGB|Geschäftsbedingungen/ })).toBeVisible();
  await add();
  await expect(page.getByRole("dialog")).toContainText("steht dort schon");
});

test("a menu is ordered by keyboard and by dragging, and an entry is kept to Austria with one choice", async () => {
  const labels = async () => (await site.item("navigation", "default")).data.menu.map(({ label }) => label["de-DE"]);
  const [first, second, third, ...others] = await labels();
  const page = await open("/de-DE/navigation-edit/default", { as: "admin" });
  const handle = (name) => page.getByRole("button", { name: new RegExp(`^Ziehen: ${name}`) }).first();
  await handle(`1. ${first}`).focus();
  await pressKey(page, "Space");
  await expect(page.getByText(/Platz 1 von/)).toBeAttached();
  await pressKey(page, "ArrowDown");
  await expect(page.getByText(/Platz 2 von/)).toBeAttached();
  await page.keyboard.press("Space");
  await handle(`3. ${third}`).hover();
  await page.mouse.down();
  const { x, y } = await handle(`1. ${second}`).boundingBox();
  await page.mouse.move(x + 10, y + 10, { steps: 5 });
  await page.mouse.up();
  await expect(async () => {
    await press(page, `1. ${third}`);
    await page.getByLabel("Wo es erscheint").first().selectOption({ label: "Nur in: Österreich" }, { timeout: 1000 });
  }).toPass();
  await press(page, "Veröffentlichen");
  await expect.poll(labels).toEqual([third, second, first, ...others]);
  const [{ hiddenIn }] = (await site.item("navigation", "default")).data.menu;
  expect(hiddenIn).toHaveLength(9);
  expect(hiddenIn).not.toContain("de-AT");
});

test("a form's preview opens at the top", async () => {
  const page = await open("/de-DE/product-edit/aurelin", { as: "admin" });
  await press(page.getByRole("navigation", { name: "Abschnitte des Formulars" }), "Gebrauch");
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(500);
  await expect(page.getByRole("navigation", { name: "Abschnitte des Formulars" })).toBeInViewport();
  await press(page, "Vorschau");
  await expect(staffBar(page)).toContainText("Zurück zum Formular");
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});
