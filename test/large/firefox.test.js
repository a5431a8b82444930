import { launch } from "puppeteer-core";
import { beforeAll, expect, test } from "vitest";
import { ensureFirefox } from "#cli/tools.ts";
import { MINUTE } from "#domain/time.ts";
import { hydrated } from "../support/browser.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
let browser;

beforeAll(async () => {
  browser = await launch({ browser: "firefox", executablePath: ensureFirefox() });
  return () => browser.close();
}, 5 * MINUTE);

const named = (role, name) => `::-p-aria([role="${role}"][name="${name}"])`;

async function open(path) {
  const page = await (await browser.createBrowserContext()).newPage();
  await page.goto(site.url + path);
  await hydrated(page);
  await page.locator(named("button", "Alle akzeptieren")).click();
  return page;
}

const textOf = (page, selector) => page.$eval(selector, ({ innerText }) => innerText);

test("in Firefox, a double click puts one pack in the basket, which hands it to the pharmacy", async () => {
  const page = await open("/de-DE/produkt-detail/aurelin");
  await page.locator(named("button", "In den Warenkorb")).click({ count: 2 });
  expect(await textOf(page, "main form [role=status]")).toContain("Liegt im Warenkorb");
  await page.goto(`${site.url}/de-DE/cart`);
  const link = await page.waitForSelector("main a::-p-text(In der Apotheke bestellen)");
  expect(await link.evaluate(({ href }) => href)).toMatch(/27580899=1$/);
});

test("in Firefox, a form marks what is missing, keeps its typing, and is sent", async () => {
  const page = await open("/de-DE/kontakt");
  const { email, terms: _, ...values } = message("fuchs@example.test");
  for (const [name, value] of Object.entries(values)) await page.locator(`main [name=${name}]`).fill(value);
  await page.locator("main [name=terms]").click();
  await page.locator(named("button", "Nachricht senden")).click();
  await page.waitForSelector("[name=email][aria-invalid]");
  expect(await page.$eval("[name=message]", ({ value }) => value)).toBe(values.message);

  await page.locator("main [name=email]").fill(email);
  await page.locator(named("button", "Nachricht senden")).click();
  await page.waitForSelector("main [role=status] ::-p-text(Vielen Dank)");
  expect(await site.stored.messages({ email })).toHaveLength(1);
});
