import { test } from "vitest";
import { barriers } from "../support/accessibility.js";
import { openSidePanel, press, startBrowser, visitExactly } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { dropZone, main, richEditor } from "../support/parts.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);
const idIn = async (kind) => (await site.stored[kind].one()).id;

test.each([
  [
    "content",
    () =>
      "office product-management?q=arnika product-edit/equisan page-edit/home media-library tracking-link-edit/wegweiser csv-import/product market-overview?q=ca translations?locale=de-AT records?subject=product/aurelin",
  ],
  [
    "people",
    async () =>
      `inbox inbox/${await idIn("messages")} expert-management expert-management/${await idIn("professionals")} subscribers outbox personal-data?email=a@example.test user-management user-management/${await idIn("staff")} registration-links account`,
  ],
  [
    "settings",
    () =>
      "settings site-edit/site brand-edit/brand market-edit/DE rules-edit/DE navigation-edit/default audit-log?q=brand launch",
  ],
])("the back office's %s screens have no barriers", async (_, paths) => {
  await site.ask("/de-DE/kontakt", { form: message("a@example.test") });
  const page = await open("/de-DE/office", { as: "admin" });
  const found = [];
  for (const path of (await paths()).split(" ")) {
    await visitExactly(page, `/de-DE/${path}`);
    await expect(main(page).locator("[data-kind=html] textarea")).toHaveCount(0);
    found.push(...(await barriers(page)));
  }
  expect(found).toEqual([]);
});

test("editing in place has no barriers", async () => {
  const page = await open("/de-AT/hautbalsam1", { as: "admin" });
  const found = await barriers(page);
  await press(page, "Bearbeiten: hautbalsam1-hero-header, de-DE");
  await richEditor(page).waitFor();
  found.push(...(await barriers(page)));
  await openSidePanel(page);
  await press(page, "Bild einfügen");
  await dropZone(page.getByRole("dialog").last()).waitFor();
  expect([...found, ...(await barriers(page))]).toEqual([]);
});
