import { test } from "vitest";
import { startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { consentBanner, main, quickLinks } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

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
    const bubbles = quickLinks(page).getByRole("link").or(quickLinks(page).getByRole("button"));
    for (const other of [...(await bubbles.all()), consentBanner(page)]) {
      const { x, y, height } = await other.boundingBox();
      expect(x >= list.x + list.width || y + height <= list.y || y >= list.y + list.height).toBe(true);
    }
  },
);

test("the way to the top shows after 300 px", async () => {
  const page = await open("/de-DE/karriere");
  const toTop = page.getByRole("button", { name: "Nach oben" });
  await page.evaluate(() => scrollTo(0, 290));
  await expect(toTop).toBeHidden();
  await page.evaluate(() => scrollTo(0, 310));
  await toTop.click();
  await expect(toTop).toBeHidden();
});
