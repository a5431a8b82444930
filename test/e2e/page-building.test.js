import { test } from "vitest";
import { expectNoBarriers } from "../support/accessibility.js";
import { fillIn, fromItemMenu, hydrated, press, retype, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import {
  cards,
  disclosure,
  main,
  openEditors,
  pageSections,
  richEditor,
  staffBar,
  statusWith,
} from "../support/parts.js";
import { releasesOf } from "../support/releases.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

const kindsOn = (page) => pageSections(page).evaluateAll((all) => all.map(({ dataset }) => dataset.kind));
const expectKinds = (page, ...kinds) => expect.poll(() => kindsOn(page), { timeout: 10_000 }).toEqual(kinds);
const button = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" });
/** The pencil of a text, whose key ends in `name`. */
const pencilIn = (scope, name) => button(scope, new RegExp(`^Bearbeiten: .*-${name}$`)).first();
const stepTitles = (page) => pageSections(page, "steps").getByRole("heading", { level: 3 });

/** By the colour that the browser paints, in whichever notation the styles give it. */
const isDark = (part) =>
  part.evaluate((element) => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d");
    for (const fillStyle of ["white", getComputedStyle(element).backgroundColor])
      Object.assign(canvas, { fillStyle }).fillRect(0, 0, 1, 1);
    return Math.max(...canvas.getImageData(0, 0, 1, 1).data.slice(0, 3)) < 128;
  });

const mouse = (page) => ({
  choose: (control) => control.click(),
  save: () => press(page, "Speichern"),
});

/** Only keys are pressed: Tab until the control has the focus, and then Enter. */
const keyboard = (page) => ({
  async choose(control) {
    await control.waitFor();
    const whereIs = () =>
      control.evaluate((element) =>
        element === document.activeElement
          ? "here"
          : element.compareDocumentPosition(document.activeElement) & 4
            ? "Shift+Tab"
            : "Tab",
      );
    for (let key = await whereIs(), left = 200; key !== "here"; key = await whereIs()) {
      expect(left--).toBeGreaterThan(0);
      await page.keyboard.press(key);
    }
    await page.keyboard.press("Enter");
  },
  save: () => page.keyboard.press("Control+Enter"),
});

test.each([
  ["mouse", mouse],
  ["keyboard", keyboard],
])("a page of five sections is built and filled on the page, by %s", { timeout: 180_000 }, async (_, by) => {
  const page = await open("/de-DE/agb", { as: "admin" });
  const { choose, save } = by(page);
  const closed = () => expect(openEditors(page)).toHaveCount(0);
  async function write(pin, text) {
    await choose(pin);
    await expect(richEditor(page)).toBeFocused();
    await page.keyboard.type(text);
    await save();
    await closed();
  }
  async function add(where, name, kind) {
    await choose(button(page, where));
    await choose(button(page.getByRole("dialog"), name));
    await expect(
      pageSections(page, kind)
        .getByRole("button", { name: /^Bearbeiten|^Bild/ })
        .first(),
    ).toBeFocused();
  }

  await choose(disclosure(staffBar(page), "Verwaltung"));
  await choose(page.getByRole("link", { name: "Neue Seite" }));
  await expect(page.getByLabel(/^Titel/)).toBeFocused();
  await page.keyboard.type("Sommerfest");
  await choose(button(page, "Anlegen und gestalten"));
  await page.waitForURL("/de-DE/sommerfest?preview=1");
  await expect(pencilIn(main(page), "header")).toHaveAccessibleDescription("Titel der Seite");
  await write(pencilIn(main(page), "header"), "Ein Fest im Garten");

  await add("Abschnitt am Ende hinzufügen", "Text", "text");
  await write(pencilIn(pageSections(page, "text"), "text"), "Kommen Sie vorbei.");
  await add("Abschnitt am Ende hinzufügen", "Fragen und Antworten", "faq");
  await write(pencilIn(pageSections(page, "faq"), "title"), "Darf der Hund mit?");
  await add(/^Abschnitt einfügen vor: 3\./, "Zitat", "quote");
  await write(pencilIn(pageSections(page, "quote"), "text"), "Es war schön.");
  await add("Abschnitt am Ende hinzufügen", "Newsletter-Anmeldung", "newsletter");
  await choose(button(page, "Nach oben: 3. Zitat"));
  await expect(button(page, "Nach oben: 2. Zitat")).toBeFocused();
  await expect.poll(() => isDark(pageSections(page, "quote"))).toBe(false);
  await choose(button(page, /^Hintergrund Dunkel.*Zitat/));
  await expect.poll(() => isDark(pageSections(page, "quote"))).toBe(true);
  await expectNoBarriers(page);

  expect(await site.status("/de-DE/sommerfest")).toBe(302);
  await choose(button(page, "Veröffentlichen"));
  await expect(button(page, "Veröffentlichen")).toHaveCount(0);
  const visitor = await open("/de-DE/sommerfest");
  await expectKinds(visitor, "quote", "text", "faq", "newsletter");
  await expect(main(visitor)).toContainText(/Ein Fest im Garten.*Es war schön.*Kommen Sie vorbei.*Darf der Hund mit/);
});

async function withPage(sections, options) {
  await site.seed([{ type: "page", id: "fest", data: { title: { "de-DE": "Fest" }, path: "fest", sections } }]);
  return open("/de-DE/fest", { as: "admin", ...options });
}

const THREE = [
  { id: "a", kind: "text" },
  { id: "b", kind: "quote" },
  { id: "c", kind: "steps", entries: [{ id: "x" }, { id: "y" }] },
];

test("sections and entries are dragged, duplicated with their texts and removed, and each step is undone", async () => {
  await site.saveText("fest-c-x-title", "Säen");
  await site.saveText("fest-c-y-title", "Ernten");
  const page = await withPage(THREE);
  await pageSections(page, "text")
    .getByTitle(/ziehen/i)
    .hover();
  await page.mouse.down();
  await pageSections(page, "text").getByRole("heading", { level: 2 }).hover();
  for (let moves = 0; moves < 2; moves++) await pageSections(page, "quote").locator("figcaption").hover();
  await page.mouse.up();
  await expectKinds(page, "quote", "text", "steps");
  await press(page, /^Nach oben: Eintrag 2/);
  await expect(stepTitles(page)).toHaveText(["Ernten", "Säen"]);
  await press(page, "Duplizieren: 3. Schritte");
  await expect(stepTitles(page)).toHaveText(["Ernten", "Säen", "Ernten", "Säen"]);
  await press(page, "Entfernen: 3. Schritte");
  await press(page, /^Überall: .*AT/);
  await expect(page.getByRole("status").getByRole("button", { name: "Rückgängig" })).toBeFocused();
  await expectKinds(page, "quote", "text", "steps");

  await page.keyboard.press("Enter");
  await expectKinds(page, "quote", "text", "steps", "steps");
  await page.keyboard.press("Control+z");
  await expectKinds(page, "quote", "text", "steps");
  await press(main(page), "Rückgängig");
  await expect(stepTitles(page)).toHaveText(["Säen", "Ernten"]);
});

test("a step from a stale tab keeps a colleague's, undo takes back only one's own, and a section that is gone says so", async () => {
  const page = await withPage(THREE, { expected: /status of 409/ });
  await site.publish("page", "fest", ({ sections }) => sections.push({ id: "d", kind: "callout" }));
  await press(page, "Entfernen: 1. Text");
  await press(page, /^Überall/);
  await expectKinds(page, "quote", "steps", "callout");
  await site.publish("page", "fest", ({ sections }) => sections.pop());
  await press(page.getByRole("status").filter({ hasText: /./ }), "Rückgängig");
  await expectKinds(page, "text", "quote", "steps");

  await site.publish("page", "fest", ({ sections }) => sections.shift());
  await press(page, "Nach unten: 1. Text");
  await expect(statusWith(page, "inzwischen jemand entfernt")).toBeVisible();
  await expectKinds(page, "quote", "steps");
});

test("quick steps are all taken, and Ctrl-Z after writing a text leaves its section alone", async () => {
  const page = await withPage(THREE);
  const bothPressed = Promise.withResolvers();
  await page.route("**/in-place-data*", (route) => bothPressed.promise.then(() => route.continue()));
  await press(page, "Duplizieren: 1. Text");
  await press(page, "Nach unten: 2. Zitat");
  bothPressed.resolve();
  await expectKinds(page, "text", "text", "steps", "quote");

  await pencilIn(pageSections(page, "text"), "text").click();
  await retype(page, "Bleibt.");
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Rückgängig" })).toHaveCount(0);
});

test("under sign-off, steps gather in a draft that is submitted once", async () => {
  const page = await withPage(THREE);
  await releasesOf(site).requireSignOff("DE");
  await visit(page, "/de-DE/fest");
  await press(page, "Nach unten: 1. Text");
  await expectKinds(page, "quote", "text", "steps");
  await press(page, "Nach unten: 2. Text");
  await expectKinds(page, "quote", "steps", "text");
  await press(page, "Veröffentlichen oder vorlegen");
  await expect(statusWith(page, "Freigabe")).toBeVisible();
  expect(await site.stored.releases.values("name", { state: "submitted", isAutomatic: true })).toEqual(["Fest"]);
});

test("products and a video are chosen on the page, and a visitor plays the video and sends the contact form", async () => {
  const page = await withPage([
    { id: "a", kind: "products" },
    { id: "b", kind: "video" },
    { id: "c", kind: "contactForm" },
  ]);
  await press(page, /^Produkte wählen/);
  await page.getByRole("combobox", { name: "Produkte" }).fill("Aurelin");
  await page.keyboard.press("Enter");
  await press(page, "Speichern");
  await expect(cards(page).getByRole("heading")).toHaveText("Aurelin");
  await press(page, /^Video wählen/);
  await fillIn(page, { "sections.1.videoLink": "https://youtu.be/abcdefghijk" });
  await press(page, "Speichern");
  await expect(openEditors(page)).toHaveCount(0);

  const before = (context) =>
    context.route("https://www.youtube-nocookie.com/**", (route) => route.fulfill({ body: "" }));
  const visitor = await open("/de-DE/fest", { before, expected: /^Asked https:\/\/www.youtube-nocookie/ });
  await expect(visitor.locator("iframe")).toHaveCount(0);
  await press(visitor, /^Video laden/);
  await expect(visitor.locator("iframe")).toHaveAttribute("src", /embed\/abcdefghijk/);
  await expectNoBarriers(visitor);
  await fillIn(visitor, message("gast@example.test"));
  await press(visitor, "Nachricht senden");
  await expect(visitor.getByText("Vielen Dank für Ihre Nachricht")).toBeVisible();
  expect(await site.stored.messages({ email: "gast@example.test" })).toHaveLength(1);
});

test.each(["contactForm", "newsletter"])(
  "a %s section looks ready, and fetches React only once it is used",
  async (kind) => {
    await site.seed([
      { type: "page", id: "fest", data: { title: { "de-DE": "Fest" }, path: "fest", sections: [{ id: "a", kind }] } },
    ]);
    const visitor = await open("/de-DE/fest");
    await visitor.waitForLoadState("networkidle");
    const asleep = main(visitor).locator("[data-asleep] form");
    await expect(asleep).toHaveCSS("opacity", "1");

    const email = main(visitor).getByLabel(/^E-Mail/);
    await email.fill("gast@example.test");
    await expect(asleep).toHaveCount(0);
    await expect(email).toHaveValue("gast@example.test");
  },
);

test("a new page starts as a copy with its texts, and is edited at a phone's width and as professionals see it", async () => {
  const page = await open("/de-DE/page-create", { as: "admin", expected: /status of 400/ });
  await fillIn(page, { title: "Spagyrik", start: "copy", source: "spagyrik" });
  await press(page, "Anlegen und gestalten");
  await expect(page.getByLabel("Adresse")).toHaveAttribute("aria-invalid", "true");
  await fillIn(page, { path: "herstellung" });
  await press(page, "Anlegen und gestalten");
  await expect(main(page)).toContainText("Trennen und wieder vereinen");

  await press(page, "Handy-Ansicht");
  const phone = page.getByRole("dialog").getByTitle("Handy-Ansicht").contentFrame();
  await expect(button(phone, "Menü")).toBeVisible();
  await expect(staffBar(phone)).toBeHidden();
  const count = (await kindsOn(page)).length;
  await button(phone, /^Entfernen: 2\./).click();
  await button(phone, /^Überall/).click();
  await expect(statusWith(phone, /./)).toBeVisible();
  await press(page.getByRole("dialog"), "Schließen");
  await expect.poll(async () => (await kindsOn(page)).length).toBe(count - 1);

  await page.goto("/de-DE/produkt-detail/aurelin");
  await hydrated(page);
  await staffBar(page).getByRole("combobox").nth(1).selectOption("professional");
  await page.waitForURL(/audience=professional/);
  await fromItemMenu(page, "Ganzes Formular");
  await expect(page).toHaveURL("/de-DE/product-edit/aurelin");
});

/** Runs in the page. Tells which of these controls are clipped or lie over text. */
function misplaced(controls) {
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode())
    if (!walker.currentNode.parentElement.closest("button, option, script, details:not([open])"))
      texts.push(walker.currentNode);
  const range = new Range();
  const boxes = texts.flatMap((text) => (range.selectNodeContents(text), [...range.getClientRects()]));
  return controls.flatMap((control) => {
    const { left, right, top, bottom } = control.getBoundingClientRect();
    const covers = boxes.some(
      (box) => box.left < right - 1 && box.right > left + 1 && box.top < bottom - 1 && box.bottom > top + 1,
    );
    return covers || left < 0 || right > innerWidth ? [control.outerHTML.slice(0, 120)] : [];
  });
}

test.each([390, 1440])("at %i px, no pencil is clipped or lies over text", async (width) => {
  for (const path of ["", "/ueber-uns", "/produkt-detail/aurelin"]) {
    const page = await open(`/de-DE${path}`, { as: "admin", width });
    // The pencil of something empty stands in its place, and says what belongs there.
    const pencils = button(main(page), /^(Bearbeiten|Bild)/).and(page.locator(":not([aria-description])"));
    const toolGroups = button(main(page), /^(Nach oben|Hintergrund).*: /).locator("..");
    await expect(pencils.first()).toBeVisible();
    expect(await pencils.or(toolGroups).evaluateAll(misplaced), path).toEqual([]);
    const onPictures = pencils.and(page.locator(":has(> img, > picture) > button"));
    for (const pencil of await onPictures.all()) await pencil.click({ trial: true });
  }
});
