import { test } from "vitest";
import { follow, hydrated, press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { disclosure, header, languageSwitcher, mainHeading, mainMenu } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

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
      await expect(header(page).locator(":popover-open :focus")).toHaveCount(1);
    }
});

test("menus and search work by keyboard, and the focus comes back", async () => {
  const page = await open("/de-DE");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab");
  await expect(page.getByRole("link", { name: "Zum Inhalt" })).toBeFocused();
  await keys("Tab", "Tab", "Enter", "Tab", "Escape");
  await expect(disclosure(mainMenu(page), "Gesundheit denken")).toBeFocused();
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
  await expect(mainHeading(page)).toHaveText("Löwenzahn");
});

test.each([true, false])("the switcher's choice is remembered, with script: %s", async (javaScriptEnabled) => {
  const page = await open("/de-DE/karriere", { javaScriptEnabled });
  await languageSwitcher(page).click();
  await follow(page, "Italiano (Italia)");
  await page.waitForURL("/it-IT/lavora-con-noi");
  await page.goto("/");
  await expect(page).toHaveURL("/it-IT");
});
