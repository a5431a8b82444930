import { test } from "vitest";
import { startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { main, mainHeading, staffBar } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test.each([1280, 390])("at %i px, a page for staff does not move when its script comes", async (width) => {
  async function layoutOf(page) {
    // A reload scrolls to where the content stood, which would hide a jump.
    await page.evaluate(() => document.fonts.ready.then(() => scrollTo(0, 0)));
    return { heading: await mainHeading(page).boundingBox(), main: await main(page).boundingBox() };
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
