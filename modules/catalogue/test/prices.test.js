import { test } from "vitest";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { follow, press, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
const pricesOf = async (id) => (await site.item("product", id)).data.markets.DE.packs.map(({ price }) => price);

test("prices are typed down a column, and never written over a colleague's", async () => {
  const page = await open("/de-DE/product-management", { as: "admin", expected: /status of 409/ });
  await follow(page, "Preise");
  const first = page.getByLabel(/^delima Pflegeöl, Deutschland, 30/);
  const [id] = (await first.getAttribute("name")).split(".");
  await first.fill("21,50");
  await first.press("Enter");
  await page.keyboard.type("51");
  await expectNoBarriers(page);
  await site.publish("product", id, ({ markets }) => (markets.DE.packs[0].price = 2000));
  await press(page, "Veröffentlichen");
  await expect(page.getByText(/^Inzwischen: 20,00/)).toBeVisible();
  expect(await pricesOf(id)).toEqual([2000, 4990]);

  await first.fill("21,60");
  await press(page, "Veröffentlichen");
  await expect.poll(() => pricesOf(id)).toEqual([2160, 5100]);
});

test("a card in an article obeys the market that reads it", async () => {
  const body =
    '<p>A</p><hr data-embed="product" data-target="aurelin"><ul><li><hr data-embed="product" data-target="betulan"></li></ul>';
  await site.publish("article", "destillation", (article) => (article.body = { "de-DE": body }));
  await site.publish("product", "aurelin", ({ markets }) => (markets.AT.status = "prescription"));
  const read = async (locale) =>
    (await site.text(`/${locale}/magazin-artikel/destillation`)) +
    (await site.text(`/api/magazine-article/detail/destillation?language=${locale}`));
  expect(await read("de-DE")).toMatch(/produkt-detail\/aurelin.*Zu Risiken und Nebenwirkungen/s);
  expect(await read("de-DE")).not.toContain("betulan");
  expect(await read("de-AT")).not.toMatch(/aurelin/i);
});
