import { test } from "vitest";
import { follow, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { cards, main } from "#test/support/parts.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);

test("filters follow the address back, and one that the market lacks is said to be missing", async () => {
  const page = await open("/it-IT/arzneimittel?indication=husten");
  await expect(
    main(page).getByText("Questa selezione non è disponibile nel suo paese.", { exact: true }),
  ).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
  await follow(page, "Mostra tutti i medicinali");
  await expect(cards(page).first()).toBeVisible();
  const field = page.getByRole("searchbox");
  for (const word of ["arnica", "rosa"]) {
    await field.fill(word);
    await field.press("Enter");
    await expect(page).toHaveURL(`/it-IT/medicinali?q=${word}`);
    await expect(main(page).getByRole("link", { name: "Azzera i filtri" })).toBeVisible();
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
