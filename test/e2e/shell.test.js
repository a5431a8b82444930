import { gzipSync } from "node:zlib";
import { test } from "vitest";
import { fillIn, follow, press, startBrowser } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

test.each([1280, 390])("at %i px, menus, filters, search, language and ordering work without script", async (width) => {
  const page = await open("/de-DE", { width, javaScriptEnabled: false });
  const menu = page.locator("#menu");
  const openMenu = () => width < 980 && press(page, "Menü");
  await openMenu();
  await menu.getByText("Produkte", { exact: true }).click();
  await follow(menu, "Arzneimittel");
  await fillIn(page, { q: "weissdorn" });
  await press(page, "Anzeigen");
  await expect(page.getByRole("link", { name: "Betulan" })).toHaveCount(0);

  await openMenu();
  await page.locator(".languages summary").click();
  await follow(menu, "Deutsch (Österreich)");
  await expect(page).toHaveURL("/de-AT/arzneimittel?q=weissdorn");
  await follow(page, "Suche");
  await fillIn(page, { q: "aurelin" });
  await press(page, "Suchen");
  await follow(page.locator(".hits"), "Aurelin");
  await expect(page.getByRole("link", { name: /Direkt in der Apotheke bestellen/ })).toHaveAttribute(
    "href",
    "https://apotheke-at.example.com/bestellen?0838973=1",
  );
});

test("without script, a form keeps what was typed and says what is missing", async () => {
  const page = await open("/de-DE/kontakt", { javaScriptEnabled: false, expected: /status of 400/ });
  await fillIn(page, message("", { message: "Ohne Skript" }));
  await press(page, "Nachricht senden");
  await expect(page.getByLabel("E-Mail")).toHaveAccessibleDescription("Bitte füllen Sie dieses Feld aus.");
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Ohne Skript");
  await fillIn(page, { email: "plain@example.test" });
  await press(page, "Nachricht senden");
  await expect(page.getByText("Vielen Dank für Ihre Nachricht")).toBeVisible();
});

test("neither a dialog without a connection nor a stray click costs a form its typing", async () => {
  const page = await open("/de-DE/kontakt");
  await fillIn(page, { message: "Halb fertig" });
  await Promise.all([page.waitForEvent("dialog").then((question) => question.dismiss()), follow(page, "Impressum")]);
  await page.getByRole("link", { name: "Suche", exact: true }).hover();
  await page.waitForTimeout(1000);
  await page.context().setOffline(true);
  await follow(page, "Suche");
  await expect(page.locator(".loading")).toContainText("Ein Fehler ist passiert");
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Halb fertig");
});

test("filters follow the address back, and one that the market lacks is passed over", async () => {
  const page = await open("/it-IT/arzneimittel?indication=husten");
  await expect(page.locator(".products li").first()).toBeVisible();
  const field = page.getByRole("searchbox");
  for (const word of ["arnica", "rosa"]) {
    await field.fill(word);
    await field.press("Enter");
    await expect(page).toHaveURL(`/it-IT/arzneimittel?q=${word}`);
    await expect(field).toHaveAttribute("value", word);
    await expect(field).toBeFocused();
  }
  await page.goBack();
  await expect(field).toHaveValue("arnica");
});

test.each(["de-DE", "de-AT", "it-IT"])("the header of %s is one row at 980 px", async (locale) => {
  const page = await open(`/${locale}`, { width: 980 });
  expect((await page.locator(".header").boundingBox()).height).toBeLessThan(70);
});

test("menus and search work by keyboard, and the focus comes back", async () => {
  const page = await open("/de-DE");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab");
  await expect(page.getByRole("link", { name: "Zum Inhalt" })).toBeFocused();
  await keys("Tab", "Tab", "Enter", "Tab", "Escape");
  await expect(page.locator("#menu summary").first()).toBeFocused();
  await keys("Enter", "Tab", "Tab", "Enter");
  await expect(page).toHaveURL("/de-DE/spagyrik");
  await expect(page.locator("main")).toBeFocused();

  const search = page.getByRole("link", { name: "Suche", exact: true });
  await search.press("Enter");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await keys("Escape");
  await expect(search).toBeFocused();
  await keys("Enter");
  await page.getByRole("searchbox").pressSequentially("loewenz");
  await expect(page.getByRole("dialog").getByRole("link").first()).toHaveText("Löwenzahn");
  await keys("ArrowDown", "Enter");
  await expect(page.locator("h1")).toHaveText("Löwenzahn");
});

test("a dialog opens again at once after Escape, and gives the focus to the burger that it came from", async () => {
  const page = await open("/de-DE/agb", { width: 390 });
  await follow(page, "Suche");
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.evaluate(async () => {
    document.querySelector("dialog").requestClose();
    await Promise.resolve();
    document.querySelector(".tools a").click();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  });
  await expect(page.getByRole("searchbox")).toBeFocused();
  await page.keyboard.press("Escape");

  await press(page, "Menü");
  await follow(page.locator(".menu-tools"), "Fachkreise");
  await press(page.getByRole("dialog"), "Schließen");
  await expect(page.getByRole("button", { name: "Menü", exact: true })).toBeFocused();
});

test("the switcher's choice is remembered, and the way to the top shows after 300 px", async () => {
  const page = await open("/de-DE/karriere");
  const toTop = page.getByRole("button", { name: "Nach oben" });
  await page.evaluate(() => scrollTo(0, 290));
  await expect(toTop).toBeHidden();
  await page.evaluate(() => scrollTo(0, 310));
  await toTop.click();
  await expect(toTop).toBeHidden();
  await page.locator(".languages summary").click();
  await follow(page, "Italiano (Italia)");
  await page.waitForURL("/it-IT/karriere");
  await page.goto("/");
  await expect(page).toHaveURL("/it-IT");
});

const scriptOf = (page, route) => page.evaluate((id) => window["__reactRouterManifest"].routes[id].module, route);

test("an open tab whose script a deploy removed reloads once, and shows the page", async () => {
  const page = await open("/de-DE", { expected: /Failed to (load|fetch)|Error loading route module|reloading page/ });
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route(await scriptOf(page, "produktsuche"), (route) =>
    loads === 0 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await follow(page, "A–Z");
  await expect(page.locator("h1")).toHaveText("Produkte von A bis Z");
  expect(loads).toBe(1);
});

test("a link that is only pointed at after a deploy costs no typing", async () => {
  const page = await open("/de-DE/kontakt", { expected: /Failed to (load|fetch)|Error loading route module/ });
  await page.route(await scriptOf(page, "produktsuche"), (route) => route.fulfill({ status: 404 }));
  await fillIn(page, { message: "Halb fertig" });
  await Promise.all([
    page.waitForEvent("console", (entry) => entry.text().includes("reloading page")),
    page.getByRole("link", { name: "A–Z" }).first().hover(),
  ]);
  await page.waitForTimeout(500);
  await expect(page.getByLabel("Ihre Nachricht")).toHaveValue("Halb fertig");
});

test("a script that stays missing causes no loop and no blank page", async () => {
  const page = await open("/de-DE", { expected: /Failed to (load|fetch)|Error loading route module|reloading page/ });
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route(await scriptOf(page, "produktsuche"), (route) => route.fulfill({ status: 404 }));
  await follow(page, "A–Z");
  await page.waitForTimeout(2000);
  await expect(page.locator("h1")).toHaveText("Produkte von A bis Z");
  expect(loads).toBe(1);
});

test.each([
  "",
  "/arzneimittel",
  "/produkt-detail/aurelin",
  "/magazin-artikel/destillation",
  "/hautbalsam1",
  "/kontakt",
  "/cart",
  "/expert-register",
])("/de-DE%s loads at most 135 KB of script, and none of the editor", async (path) => {
  const scripts = [];
  const before = (context) =>
    context.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
  const page = await open(`/de-DE${path}`, { before });
  await page.waitForLoadState("networkidle");
  const bodies = await Promise.all(scripts);
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThanOrEqual(135_000);
  expect(bodies.join("")).not.toMatch(/ProseMirror|texts\/desk/);
});

test("the home page is at most 25 KB, and carries only its own texts and messages", async () => {
  const html = await site.text("/de-DE");
  expect(gzipSync(html).length).toBeLessThanOrEqual(25_000);
  expect(html).not.toMatch(/Trennen und wieder vereinen|Login fehlgeschlagen/);
});

test("analytics loads only after consent, and the choice can be changed from the footer", async () => {
  await site.publish("site", "site", ({ analytics }) => (analytics.script = "https://stats.example.com/s.js"));
  let loads = 0;
  const before = (context) =>
    context.route("https://stats.example.com/*", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `// ${loads++}` }),
    );
  const page = await open("/de-DE", { consented: false, before, expected: /^Asked https:\/\/stats/ });
  await press(page, "Ablehnen");
  await press(page.getByRole("dialog"), "Schließen");
  await page.reload({ waitUntil: "networkidle" });
  await expect(page.locator(".consent")).toHaveCount(0);
  expect(loads).toBe(0);

  await press(page, "Cookie-Einstellungen");
  await page.getByLabel(/^Statistik/).check();
  await press(page, "Auswahl speichern");
  await expect.poll(() => loads).toBe(1);
  const [{ value, expires }] = await page.context().cookies();
  expect([JSON.parse(decodeURIComponent(value)), Math.round((expires - Date.now() / 1000) / 86_400)]).toEqual([
    { necessary: true, performance: true },
    365,
  ]);
});
