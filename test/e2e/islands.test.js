import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { fillIn, follow, hydrated, visit, press, startBrowser, withItsTimers } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { alertWith, basketLines, header, mainHeading, statusWith } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

const PRODUCT = "/de-DE/produkt-detail/aurelin";
const gzipped = (bodies) => bodies.reduce((sum, body) => sum + gzipSync(body).length, 0);

/** Opens a page, and gives a way to weigh what it has loaded so far. */
async function weighed(path, as) {
  const loaded = { script: [], font: [] };
  const bodies = (kind) => Promise.all(loaded[kind].map((response) => response.body()));
  const before = (context) =>
    context.on("response", (response) => loaded[response.request().resourceType()]?.push(response));
  const page = await open(path, { before, as });
  await page.waitForLoadState("networkidle");
  const inline = await page.locator("script:not([src], [type='application/ld+json'])").allTextContents();
  return {
    page,

    script: async () => gzipped([...(await bodies("script")), inline.join("")]),
    fonts: async () => Buffer.concat(await bodies("font")).length,
  };
}

test.each(["", "/arzneimittel", "/magazin-artikel/destillation", "/suche?q=rose"])(
  "/de-DE%s loads at most 5 KB of script and 80 KB of fonts",
  async (path) => {
    await site.text(`/de-DE${path}`);
    const { script, fonts } = await weighed(`/de-DE${path}`);
    expect(await script()).toBeLessThanOrEqual(5000);
    expect(await fonts()).toBeLessThanOrEqual(80_000);
  },
);

test.each([PRODUCT, "/de-DE/hautbalsam1"])("on %s, at most 10 KB of script puts a pack in the basket", async (path) => {
  const { page, script, fonts } = await weighed(path);
  await page.getByRole("button", { name: "In den Warenkorb" }).first().dblclick();
  await expect(header(page).getByRole("link", { name: /^Warenkorb/ })).toHaveText("1");
  expect(await script()).toBeLessThanOrEqual(10_000);
  expect(await fonts()).toBeLessThanOrEqual(80_000);
});

test.each(["fachkreise", "fachkreis-termine", "kasuistik", "produkt-detail/aurelin"])(
  "a professional's /de-DE/%s loads at most 10 KB of script",
  async (path) => {
    expect(await (await weighed(`/de-DE/${path}`, "professional")).script()).toBeLessThanOrEqual(10_000);
  },
);

test("with the basket or the search in use, a page has loaded at most 85 KB of script", async () => {
  const product = await weighed(PRODUCT);
  await press(product.page, "In den Warenkorb");
  await follow(product.page, "Suche");
  await product.page.keyboard.type("rose");
  await expect(product.page.getByRole("dialog").getByRole("list").first()).toBeVisible();
  await expect(header(product.page).getByRole("link", { name: /^Warenkorb/ })).toHaveText("1");
  expect(await product.script()).toBeLessThanOrEqual(85_000);
  expect(await (await weighed("/de-DE/cart")).script()).toBeLessThanOrEqual(85_000);
});

test.each(["/kontakt", "/expert-register", "/newsletter", "/nebenwirkung-melden", "/expert-login"])(
  "the form /de-DE%s loads at most 10 KB of script",
  async (path) => {
    expect(await (await weighed(`/de-DE${path}`)).script()).toBeLessThanOrEqual(10_000);
  },
);

test("a product's page is at most 7 KB, and the home page carries only its own texts and messages", async () => {
  expect(gzipped([await site.text(PRODUCT)])).toBeLessThanOrEqual(7000);
  const home = await site.text("/de-DE");
  expect(gzipped([home])).toBeLessThanOrEqual(10_000);
  expect(home).not.toMatch(/Trennen und wieder vereinen|Login fehlgeschlagen|__reactRouter/);
});

/** Opens a page whose scripts, its own first one included, arrive only when the test says so. */
async function withLateScripts(path, options) {
  const page = await open("/de-DE/agb", options);
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/*.js", (route) => promise.then(() => route.continue()));
  await page.goto(path, { waitUntil: "commit" });
  return { page, deliver: resolve };
}

const basketOf = (page) =>
  page.evaluate(() =>
    JSON.parse(localStorage.getItem("offizin.basket.DE"))?.lines.map(({ text, amount }) => [text, amount]),
  );

test.each([undefined, "professional"])("what %s adds before any script has come is in the basket once", async (as) => {
  const { page, deliver } = await withLateScripts(PRODUCT, { as });
  await page.getByRole("button", { name: "In den Warenkorb" }).dblclick();
  await page.getByLabel("100 ml").check();
  await page.getByLabel("Menge").selectOption("3");
  await press(page, "In den Warenkorb");
  await expect(statusWith(page, "Liegt im Warenkorb")).toBeVisible();
  deliver();
  await hydrated(page);
  expect(await basketOf(page)).toEqual([
    ["Aurelin, 50 ml", 1],
    ["Aurelin, 100 ml", 3],
  ]);
  await expect(page.getByLabel("100 ml")).toBeChecked();
});

test("on a slow line, a pack that is tapped just before the basket's link is in the basket", async () => {
  const { page, deliver } = await withLateScripts(PRODUCT);
  await press(page, "In den Warenkorb");
  await header(page).getByRole("link", { name: "Warenkorb" }).click({ noWaitAfter: true });
  await page.waitForURL("/de-DE/cart", { waitUntil: "commit" });
  deliver();
  await expect(basketLines(page)).toHaveCount(1);
});

test("a filter that is chosen before the script has come is applied", async () => {
  const { page, deliver } = await withLateScripts("/de-DE/arzneimittel");
  await page.getByRole("combobox").first().selectOption({ index: 1 });
  deliver();
  await expect(page).toHaveURL(/indication=/);
});

test("early typing is searched for", async () => {
  const late = await open("/de-DE/agb");
  const held = Promise.withResolvers();
  await late.route("**/*.js", (route) => held.promise.then(() => route.continue()));
  await follow(late, "Suche");
  await late.keyboard.type("loewenz");
  held.resolve();
  await expect(late.getByRole("dialog").getByRole("link").first()).toHaveText("Löwenzahn");
});

const MISSING = /Failed to (load|fetch)|Error loading route module|reloading page/;

function countLoads(page) {
  const loads = [];
  page.on("request", (request) => request.isNavigationRequest() && loads.push(request));
  return loads;
}

test("an island whose script a deploy removed reloads its page once, and then says that it failed", async () => {
  const page = await open("/de-DE/agb", { expected: MISSING });
  const own = await page.locator("script[src]").getAttribute("src");
  await page.route("**/*.js", (route) =>
    route.request().url().endsWith(own) ? route.continue() : route.fulfill({ status: 404 }),
  );
  const loads = countLoads(page);
  await page.goto("/de-DE/cart");
  await expect(alertWith(page, "Ein Fehler ist passiert")).toBeVisible();
  expect(loads).toHaveLength(2);
});

test("a press on a page whose scripts a deploy removed is in the basket, once", async () => {
  const page = await open("/de-DE/agb", { expected: MISSING });
  await page.route("**/*.js", (route) => route.fulfill({ status: 404 }));
  await page.goto(PRODUCT);
  await page.getByLabel("100 ml").check();
  await press(page, "In den Warenkorb");
  await expect(statusWith(page, "Liegt im Warenkorb")).toBeVisible();
  await page.unrouteAll();
  await visit(page, PRODUCT);
  expect(await basketOf(page)).toEqual([["Aurelin, 100 ml", 1]]);
});

test.each([
  ["until the page is loaded anew", false],
  ["for good", true],
])("a hydrated page whose next script is missing %s loads the next page whole, once", async (_, staysMissing) => {
  const page = await open("/de-DE", { as: "viewer", expected: MISSING });
  await page.waitForLoadState("networkidle");
  const loads = countLoads(page);
  const missed = new Set();
  await page.route("**/*.js", (route) => {
    const script = route.request().url();
    if (loads.length === 0) missed.add(script);
    const isMissing = missed.has(script) && (staysMissing || loads.length === 0);
    return isMissing ? route.fulfill({ status: 404 }) : route.continue();
  });
  await follow(page, "A–Z");
  await expect(mainHeading(page)).toHaveText("Produkte von A bis Z");
  await page.waitForLoadState("networkidle");
  expect(loads).toHaveLength(1);
});

const pointAtIndex = (page) => page.getByRole("link", { name: "A–Z" }).first().hover();

test("a link that is only pointed at after a deploy costs no typing", async () => {
  const page = await open("/de-DE/kontakt", { as: "viewer", expected: MISSING });
  await page.waitForLoadState("networkidle");
  await page.route("**/*.js", (route) => route.fulfill({ status: 404 }));
  await fillIn(page, { message: "Halb fertig" });
  const loads = countLoads(page);
  await withItsTimers(page, () =>
    Promise.all([page.waitForEvent("console", (entry) => entry.text().includes("reloading page")), pointAtIndex(page)]),
  );
  expect(loads).toEqual([]);
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Halb fertig");
});

test.each(["/de-DE", "/de-DE/kontakt"])("on %s, pointing at a link fetches no page", async (path) => {
  const page = await open(path);
  const asked = [];
  page.on("request", (request) => request.url().includes("produktsuche") && asked.push(request.url()));
  await withItsTimers(page, () => pointAtIndex(page));
  expect([...asked, ...site.logs.filter((line) => line.includes("produktsuche"))]).toEqual([]);

  // The browser's own timers cannot be run from outside. It waits for a press if a rule names no eagerness and no list of addresses.
  const rules = JSON.parse(await page.locator("script[type=speculationrules]").textContent());
  expect(rules).toEqual({ prefetch: [{ where: expect.any(Object) }] });
});
