import { test } from "vitest";
import { follow, press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { header, mainHeading } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test.each([undefined, "professional"])("Back from a hit shows %s the header's search again", async (as) => {
  const page = await open("/de-DE/agb", { as });
  await follow(page, "Suche");
  await page.keyboard.type("arnika");
  const hit = page.getByRole("dialog").getByRole("link", { name: "Arnika", exact: true });
  await hit.click();
  await expect(mainHeading(page)).toHaveText("Arnika");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await page.goBack();
  await expect(hit).toBeVisible();
});

test("a dialog opens again at once after Escape, and gives the focus to the burger that it came from", async () => {
  const page = await open("/de-DE/agb", { width: 390 });
  await follow(page, "Suche");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await header(page)
    .getByRole("link", { name: "Suche", exact: true })
    .evaluate(async (link) => {
      document.querySelector("dialog[open]").requestClose();
      await Promise.resolve();
      link.click();
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    });
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.press("Escape");

  await press(page, "Menü");
  await follow(header(page), "Fachkreise");
  await press(page.getByRole("dialog"), "Schließen");
  await expect(page.getByRole("button", { name: "Menü", exact: true })).toBeFocused();
});
