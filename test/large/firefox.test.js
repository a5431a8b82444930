import { launch } from "puppeteer-core";
import { beforeAll, expect, test } from "vitest";
import { ensureFirefox } from "#cli/tools.ts";
import { MINUTE } from "#domain/time.ts";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
let browser;

beforeAll(async () => {
  browser = await launch({ browser: "firefox", executablePath: ensureFirefox() });
  return () => browser.close();
}, 5 * MINUTE);

async function open(path, script) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.goto(site.url + path);
  await page.waitForSelector(`html[data-started*="${script}"]`);
  await page.locator(".consent [value=true]").click();
  return page;
}

const textOf = (page, selector) => page.$eval(selector, ({ innerText }) => innerText);

test("in Firefox, a double click puts one pack in the basket, which hands it to the pharmacy", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin", "order");
  await page.locator(".order [data-add]").click({ count: 2 });
  expect(await textOf(page, ".order [role=status]")).toContain("Liegt im Warenkorb");
  await page.goto(`${site.url}/de-DE/cart`);
  const link = await page.waitForSelector(".cart-summary a.button");
  expect(await link.evaluate(({ href }) => href)).toMatch(/27580899=1$/);
});

test("in Firefox, a form marks what is missing, keeps its typing, and is sent", async () => {
  const page = await open("/de-DE/kontakt", "form");
  const { email, terms: _, ...values } = message("fuchs@example.test");
  for (const [name, value] of Object.entries(values)) await page.locator(`main [name=${name}]`).fill(value);
  await page.locator("main [name=terms]").click();
  await page.locator("main form > button").click();
  await page.waitForSelector("[name=email][aria-invalid]");
  expect(await page.$eval("[name=message]", ({ value }) => value)).toBe(values.message);

  await page.locator("main [name=email]").fill(email);
  await page.locator("main form > button").click();
  await page.waitForSelector("main .note.good");
  expect(await site.stored.messages({ email })).toHaveLength(1);
});
