import { test } from "vitest";
import { fillIn, follow, hydrated, press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { cards, header, languageSwitcher, main, staffBar } from "../support/parts.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test.each([1280, 390])("at %i px, menus, filters, search, language and ordering work without script", async (width) => {
  const page = await open("/de-DE", { width, javaScriptEnabled: false });
  const menu = page.locator("#menu");
  const openMenu = () => width < 980 && press(page, "Menü");
  await openMenu();
  await menu.getByText("Produkte", { exact: true }).click();
  await follow(menu, "Arzneimittel");
  await fillIn(page, { q: "weissdorn" });
  await press(page, "Anzeigen");
  await expect(page.getByRole("link", { name: "Betulan" })).toHaveCount(0);

  await openMenu();
  await languageSwitcher(page).click();
  await follow(menu, "Deutsch (Österreich)");
  await expect(page).toHaveURL("/de-AT/arzneimittel?q=weissdorn");
  await follow(page, "Suche");
  await fillIn(page, { q: "aurelin" });
  await press(page, "Suchen");
  await follow(main(page), "Aurelin");
  await expect(page.getByRole("link", { name: /Direkt in der Apotheke bestellen/ })).toHaveAttribute(
    "href",
    "https://apotheke-at.example.com/bestellen?0838973=1",
  );
});

test("without script, a form keeps what was typed and says what is missing", async () => {
  const page = await open("/de-DE/kontakt", { javaScriptEnabled: false, expected: /status of 400/ });
  await fillIn(page, message("", { message: "Ohne Skript" }));
  await press(page, "Nachricht senden");
  await expect(page.getByLabel("E-Mail")).toHaveAccessibleDescription("Bitte füllen Sie dieses Feld aus.");
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Ohne Skript");
  await fillIn(page, { email: "plain@example.test" });
  await press(page, "Nachricht senden");
  await expect(page.getByText("Vielen Dank für Ihre Nachricht")).toBeVisible();
});

test("neither a dialog without a connection nor a stray click costs a form its typing", async () => {
  const page = await open("/de-DE/kontakt");
  await fillIn(page, { message: "Halb fertig" });
  await Promise.all([page.waitForEvent("dialog").then((question) => question.dismiss()), follow(page, "Impressum")]);
  await page.getByRole("link", { name: "Suche", exact: true }).hover();
  await page.waitForTimeout(1000);
  await page.context().setOffline(true);
  await follow(page, "Suche");
  await expect(page.locator("#notice")).toContainText("Keine Verbindung");
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Halb fertig");
});

test("filters follow the address back, and one that the market lacks is said to be missing", async () => {
  const page = await open("/it-IT/arzneimittel?indication=husten");
  await expect(page.locator("#results")).toHaveText("Questa selezione non è disponibile nel suo paese.");
  await follow(page, "Mostra tutti i medicinali");
  await expect(cards(page).first()).toBeVisible();
  const field = page.getByRole("searchbox");
  for (const word of ["arnica", "rosa"]) {
    await field.fill(word);
    await field.press("Enter");
    await expect(page).toHaveURL(`/it-IT/medicinali?q=${word}`);
    await expect(page.locator("#reset")).toHaveText(/\w/);
    await expect(field).toHaveValue(word);
    await expect(field).toBeFocused();
  }
  await page.goBack();
  await expect(field).toHaveValue("arnica");
});

test("the catalogue's own field reports what was searched, and whether it found anything", async () => {
  const page = await open("/de-DE/arzneimittel");
  await page.evaluate(() => (navigator.sendBeacon = (_, report) => (window.reports ??= []).push(report)));
  for (const word of ["arnika", "xqzzyv"]) {
    await page.getByRole("searchbox").fill(word);
    await page.keyboard.press("Enter");
    await expect(page).toHaveURL(`/de-DE/arzneimittel?q=${word}`);
  }
  expect(await page.evaluate(() => window.reports)).toEqual([
    "search\n/de-DE/arzneimittel\narnika",
    "noHit\n/de-DE/arzneimittel\nxqzzyv",
  ]);
});

test.each(["de-DE", "de-AT", "it-IT"])("the header of %s is one row at 980 px", async (locale) => {
  const page = await open(`/${locale}`, { width: 980 });
  expect((await header(page).boundingBox()).height).toBeLessThan(70);
});

test("staff's fuller menu never wraps where the bar takes over from the burger", async () => {
  const page = await open("/de-DE", { as: "admin" });
  await page.evaluate(() => document.fonts.ready);
  for (let width = 980; width <= 1060; width += 4) {
    await page.setViewportSize({ width, height: 900 });
    expect((await header(page).boundingBox()).height, `${width} px`).toBeLessThan(80);
  }
});

test("a longer menu stays one row at 1280 px, and one that cannot becomes the burger's", async () => {
  const id = "default";
  const page = await open("/de-DE");
  for (const [count, isBar] of [
    [2, true],
    [6, false],
  ]) {
    await site.publish("navigation", id, ({ menu }) => {
      for (let index = 0; index < count; index++)
        menu.push({ ...menu.at(-1), id: `mehr-${menu.length}`, label: { "de-DE": `Für Apotheken ${menu.length}` } });
    });
    await page.reload();
    await expect(page.getByRole("link", { name: /^Für Apotheken/ })).toHaveCount(isBar ? count : 0);
    await expect(page.getByRole("button", { name: "Menü", exact: true })).toBeVisible({ visible: !isBar });
    expect((await header(page).boundingBox()).height).toBeLessThan(80);
  }
});

test("Tab stays in the open burger menu, both ways", async () => {
  const page = await open("/de-DE", { width: 390 });
  await press(page, "Menü");
  for (const key of ["Tab", "Shift+Tab"])
    for (let count = 0; count < 12; count++) {
      await page.keyboard.press(key);
      await expect(page.locator("#menu :focus")).toHaveCount(1);
    }
});

test.each([390, 980, 1440])(
  "at %i px, neither bubbles nor the consent banner lie over the page's text",
  async (width) => {
    const page = await open("/de-DE/arzneimittel", { width, consented: false });
    await page.evaluate(() => scrollTo(0, 600));
    await expect(page.getByRole("button", { name: "Nach oben" })).toBeVisible();
    const list = await main(page)
      .getByRole("list")
      .filter({ has: page.getByRole("heading") })
      .boundingBox();
    for (const other of await page.locator(".bubble:visible, .consent").all()) {
      const { x, y, height } = await other.boundingBox();
      expect(x >= list.x + list.width || y + height <= list.y || y >= list.y + list.height).toBe(true);
    }
  },
);

test("offline, a link or a filter leaves the page as it is, and says why in its language", async () => {
  for (const as of [undefined, "admin"]) {
    const page = await open("/it-IT/arzneimittel", { as });
    await page.context().setOffline(true);
    await main(page).getByRole("combobox").last().selectOption({ index: 1 });
    await expect(page.locator("#notice")).toContainText("Nessuna connessione");
    await cards(page).getByRole("link").first().dispatchEvent("click");
    await expect(page).toHaveURL("/it-IT/arzneimittel");
    await expect(cards(page).first()).toBeVisible();
  }
});

test("when the router's request fails, the error page speaks the page's language and leads on", async () => {
  const page = await open("/it-IT/agb", { as: "admin", expected: /Failed to (load|fetch)/ });
  await page.route("**/*.data*", (route) => route.abort());
  await header(page).getByRole("link").first().click();
  await follow(page, "Riprova");
  await expect(page).toHaveURL("/it-IT");
  await expect(main(page).locator("section").first()).toBeVisible();
});

test.each([undefined, "professional"])("Back from a hit shows %s the header's search again", async (as) => {
  const page = await open("/de-DE/agb", { as });
  await follow(page, "Suche");
  await page.keyboard.type("arnika");
  const hit = page.getByRole("dialog").getByRole("link", { name: "Arnika", exact: true });
  await hit.click();
  await expect(page.locator("h1")).toHaveText("Arnika");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(hit).toBeVisible();
});

test("Back to a long list lands where the visitor left it", async () => {
  const page = await open("/de-DE/arzneimittel", { width: 390 });
  const link = cards(page).getByRole("heading").getByRole("link").nth(50);
  await page.mouse.wheel(0, 300);
  await page.waitForFunction(() => scrollY > 0);
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  await link.click();
  await expect(page.getByRole("article")).toBeVisible();
  await page.goBack();
  await expect.poll(async () => (await link.boundingBox()).y).toBeCloseTo(y, -1);
});

test("menus and search work by keyboard, and the focus comes back", async () => {
  const page = await open("/de-DE");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab");
  await expect(page.getByRole("link", { name: "Zum Inhalt" })).toBeFocused();
  await keys("Tab", "Tab", "Enter", "Tab", "Escape");
  await expect(page.locator("#menu summary").first()).toBeFocused();
  await keys("Enter", "Tab", "Tab", "Enter");
  await expect(page).toHaveURL("/de-DE/spagyrik");
  await hydrated(page);

  const search = page.getByRole("link", { name: "Suche", exact: true });
  await search.press("Enter");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await keys("Escape");
  await expect(search).toBeFocused();
  await keys("Enter");
  await page.getByRole("searchbox").pressSequentially("loewenz");
  await expect(page.getByRole("dialog").getByRole("link").first()).toHaveText("Löwenzahn");
  await keys("ArrowDown", "Enter");
  await expect(page.locator("h1")).toHaveText("Löwenzahn");
});

test("a dialog opens again at once after Escape, and gives the focus to the burger that it came from", async () => {
  const page = await open("/de-DE/agb", { width: 390 });
  await follow(page, "Suche");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.evaluate(async () => {
    document.querySelector("dialog[open]").requestClose();
    await Promise.resolve();
    document.querySelector(".tools a").click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.press("Escape");

  await press(page, "Menü");
  await follow(header(page), "Fachkreise");
  await press(page.getByRole("dialog"), "Schließen");
  await expect(page.getByRole("button", { name: "Menü", exact: true })).toBeFocused();
});

test.each([true, false])("the switcher's choice is remembered, with script: %s", async (javaScriptEnabled) => {
  const page = await open("/de-DE/karriere", { javaScriptEnabled });
  await languageSwitcher(page).click();
  await follow(page, "Italiano (Italia)");
  await page.waitForURL("/it-IT/lavora-con-noi");
  await page.goto("/");
  await expect(page).toHaveURL("/it-IT");
});

test("the way to the top shows after 300 px", async () => {
  const page = await open("/de-DE/karriere");
  const toTop = page.getByRole("button", { name: "Nach oben" });
  await page.evaluate(() => scrollTo(0, 290));
  await expect(toTop).toBeHidden();
  await page.evaluate(() => scrollTo(0, 310));
  await toTop.click();
  await expect(toTop).toBeHidden();
});

test.each([1280, 390])("at %i px, a page for staff does not move when its script comes", async (width) => {
  async function layoutOf(page) {
    // A reload scrolls to where the content stood, which would hide a jump.
    await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
    return { heading: await page.locator("h1").boundingBox(), main: await page.locator("main").boundingBox() };
  }
  for (const [as, path] of [
    ["admin", "/de-DE"],
    ["admin", "/de-DE/produkt-detail/aurelin"],
    ["admin", "/de-DE/office"],
    ["reviewer-it", "/it-IT/chi-siamo"],
  ]) {
    const page = await open(path, { as, width, expected: /ERR_FAILED|Failed to fetch|preloaded/ });
    await page.waitForLoadState("networkidle");
    const withScript = await layoutOf(page);
    await page.route("**/*.js", (route) => route.abort());
    await page.reload();
    expect(await layoutOf(page), `${as} at ${path}`).toEqual(withScript);
  }
});

test.each(["de-DE", "it-IT", "en-EN"])("the staff bar is one row on a laptop in %s", async (locale) => {
  const page = await open(`/${locale}`, { as: "admin", width: 1280 });
  expect((await staffBar(page).boundingBox()).height).toBeLessThan(50);
});
