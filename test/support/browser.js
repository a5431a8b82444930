import { randomUUID } from "node:crypto";
import { chromium } from "playwright";
import { afterEach, beforeAll, expect } from "vitest";
import { editingTools } from "./parts.js";

const DECLINED = encodeURIComponent(JSON.stringify({ necessary: true, performance: false }));

/** No page lives long enough to repay the optimising compilers, or a process and a compositor of its own. */
const LIGHTER = [
  "--js-flags=--no-turbofan --no-maglev",
  "--disable-gpu",
  "--disable-gpu-compositing",
  "--in-process-gpu",
  "--disable-site-isolation-trials",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-smooth-scrolling",
  "--disable-partial-raster",
  "--num-raster-threads=1",
];

/** One for each of Vitest's workers. It ends with that process. */
let browser;

/** Opens pages in Chromium. A test fails if one logs an error, or asks anything of another host. */
export function startBrowser(site) {
  const faults = [];
  beforeAll(async () => {
    browser ??= await chromium.launch({ executablePath: process.env.CHROMIUM, args: LIGHTER });
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  /** `expected` matches the console errors that the test provokes, such as a refused request. */
  return async function open(path, { as, width = 1280, consented = true, expected, before, ...options } = {}) {
    const context = await browser.newContext({
      baseURL: site.url,
      viewport: { width, height: 900 },
      locale: "de-DE",
      extraHTTPHeaders: { "cf-connecting-ip": randomUUID() },
      ...options,
    });
    context.setDefaultTimeout(15_000);
    if (consented) await context.addCookies([{ name: "consent", value: DECLINED, url: site.url }]);
    if (as) {
      const { token, kind } = await site.newSession(as);
      await context.addCookies([{ name: `${kind}_session`, value: token, url: site.url }]);
    }
    const note = (fault) => expected?.test(fault) || faults.push(fault);
    context.on(
      "console",
      (message) => ["error", "warning"].includes(message.type()) && note(`${message.page()?.url()}: ${message.text()}`),
    );
    context.on("weberror", (error) => note(error.error().message));
    context.on(
      "request",
      (request) =>
        request.url().startsWith(site.url) ||
        /^(data|blob|chrome)/.test(request.url()) ||
        note(`Asked ${request.url()}`),
    );
    await before?.(context);
    const page = await context.newPage();
    await (options.javaScriptEnabled === false ? page.goto(path) : visit(page, path));
    return page;
  };
}

/** A page is ready once it has loaded, React has taken it over if it is going to, and its other scripts have started. */
export const hydrated = (page) =>
  page.waitForFunction(
    () => document.readyState === "complete" && !document.querySelector("[data-hydrating], [data-starting]"),
  );

export async function visit(page, path) {
  await page.goto(path);
  await hydrated(page);
}

/** An unknown address leads to the start page, so a test of a page that was renamed would go on passing. */
export async function visitExactly(page, path) {
  await visit(page, path);
  expect(page.url()).toBe(new URL(path, page.url()).href);
}

/** Does something, and runs the timers that it sets for the next two seconds. A request that they start has begun by then. */
export async function withItsTimers(page, work) {
  await page.clock.install();
  await work();
  await page.clock.runFor(2000);
  await page.evaluate(() => fetch("/api/health").then(({ status }) => status));
}

/** Presses a key, and waits until the page has drawn what follows from it. An editor learns of a moved caret only then. */
export async function pressKey(page, key) {
  await page.keyboard.press(key);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
}

/** From now on timers come before React's next render, as they may on a busy computer. */
export const renderLate = (page) =>
  page.evaluate(() => {
    const post = Reflect.get(MessagePort.prototype, "postMessage");
    MessagePort.prototype.postMessage = function (...message) {
      setTimeout(() => post.apply(this, message), 50);
    };
  });

export const press = (scope, name) => scope.getByRole("button", { name, exact: typeof name === "string" }).click();
export const follow = (scope, name) =>
  scope
    .getByRole("link", { name, exact: typeof name === "string" })
    .first()
    .click();

/** Types into a combobox, and takes the first suggestion. */
export async function choose(box, words) {
  await box.fill(words);
  await box.page().getByRole("listbox").getByRole("option", { name: words }).first().click();
}

/** From the menu that the staff's bar has for the page's item. */
export async function fromItemMenu(page, name) {
  await press(page, /^(Seite|Produkt|Artikel) bearbeiten$/);
  await page.getByRole("menuitem", { name, exact: true }).click();
}

/** Opens the side panel of the text that is being written, unless it has had room to open by itself. */
export async function openSidePanel(page) {
  const toggle = editingTools(page).getByRole("button", { name: /HTML$/ });
  if ((await toggle.getAttribute("aria-expanded")) === "false") await toggle.click();
}

/** Fills controls by their names. */
export async function fillIn(scope, values) {
  for (const [name, value] of Object.entries(values)) {
    const control = scope.locator(`[name="${name}"]`);
    const type = await control.first().evaluate((element) => element.type);
    if (value instanceof File)
      await control.setInputFiles({
        name: value.name,
        mimeType: value.type || "application/pdf",
        buffer: Buffer.from(await value.arrayBuffer()),
      });
    else if ((await control.first().getAttribute("placeholder")) === "Tippen oder auswählen")
      await choose(control, value);
    else if (type === "select-one") await control.selectOption(value);
    else if (type === "checkbox") await control.check();
    else if (type === "radio") await control.and(scope.locator(`[value="${value}"]`)).check();
    else await control.fill(value);
  }
}

/** Replaces the rich editor's text by keyboard. Playwright's `fill` would race the editor as it places its caret. */
export async function retype(page, text) {
  await page.locator("[contenteditable]:focus").press("ControlOrMeta+a");
  await page.keyboard.press("Backspace");
  await page.keyboard.insertText(text);
}
