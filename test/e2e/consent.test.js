import { test } from "vitest";
import { follow, press, startBrowser, visit } from "../support/browser.js";
import { expect } from "../support/expect.js";
import { consentBanner } from "../support/parts.js";
import { startSite } from "../support/site.js";

const site = startSite();
const open = startBrowser(site);

async function withAnalytics(options) {
  await site.publish("site", "site", ({ analytics }) => (analytics.script = "https://stats.example.com/s.js"));
  const loads = [];
  const before = (context) =>
    context.route("https://stats.example.com/*", (route) =>
      route.fulfill({ contentType: "text/javascript", body: `// ${loads.push(route)}` }),
    );
  return {
    loads,
    page: await open("/de-DE/agb", { consented: false, before, expected: /^Asked https:\/\/stats/, ...options }),
  };
}

async function storedChoice(page) {
  const { value, expires } = (await page.context().cookies()).find(({ name }) => name === "consent");
  return { ...JSON.parse(decodeURIComponent(value)), days: Math.round((expires - Date.now() / 1000) / 86_400) };
}

test("analytics loads only after consent, and the choice can be changed from the footer", async () => {
  const { page, loads } = await withAnalytics();
  await press(page, "Ablehnen");
  await expect(page.getByRole("dialog").getByText("Ihre Ablehnung ist gespeichert")).toBeVisible();
  await press(page.getByRole("dialog"), "Schließen");
  await page.reload({ waitUntil: "networkidle" });
  await expect(consentBanner(page)).toBeHidden();
  expect(loads).toHaveLength(0);

  await follow(page, "Cookie-Einstellungen");
  await page.getByLabel(/^Statistik/).check();
  await press(page, "Auswahl speichern");
  await expect.poll(() => loads).toHaveLength(1);
  expect(await storedChoice(page)).toEqual({ necessary: true, performance: true, days: 365 });
});

/** Each service's script, as far as its docs say what it needs before it counts, and where it sends that. */
const SERVICES = {
  plausible: [
    { script: "https://plausible.io/js/pa-x.js" },
    "plausible.o && fetch('https://plausible.io/api/event')",
    "plausible.io/api/event",
  ],
  ga4: [
    { siteId: "G-AB12" },
    "for (const call of dataLayer) if (String(call) === '[object Arguments]' && call[0] === 'config') fetch('https://region1.google-analytics.com/g/collect?tid=' + call[1])",
    "region1.google-analytics.com/g/collect?tid=G-AB12",
  ],
  matomo: [
    { script: "https://cdn.matomo.cloud/hof.matomo.cloud/matomo.js", siteId: "3" },
    "const set = Object.fromEntries(_paq); if ('trackPageView' in set) new Image().src = set.setTrackerUrl + '?idsite=' + set.setSiteId",
    "hof.matomo.cloud/matomo.php?idsite=3",
  ],
};

test("Plausible, GA4 and Matomo count a public page, and run on none with a token, a report or professionals' material", async () => {
  const counted = [];
  let body;
  const before = (context) =>
    context.route(/^https:/, (route) => {
      const isScript = route.request().resourceType() === "script";
      if (!isScript) counted.push(route.request().url());
      return route.fulfill({
        headers: { "access-control-allow-origin": "*" },
        body: isScript ? body : "",
        contentType: "text/javascript",
      });
    });
  const page = await open("/de-DE/agb", { consented: false, before, expected: /^Asked https:/ });
  const reported = page.waitForRequest(/api\/figures/);
  await press(page, "Alle akzeptieren");
  await reported;
  for (const [service, [setting, script, hit]] of Object.entries(SERVICES)) {
    await site.publish("site", "site", ({ analytics }) => Object.assign(analytics, { service }, setting));
    body = script;
    await visit(page, "/de-DE/agb");
    await expect.poll(() => counted.at(-1)).toContain(hit);
  }
  for (const [path, as] of [
    ["nebenwirkung-melden"],
    ["reset-password/x"],
    ["newsletter-unsubscribe/x"],
    ["expert-register?invitation=x"],
    ["fachkreise", "professional"],
    ["agb", "professional"],
  ]) {
    const { text, headers } = await site.ask(`/de-DE/${path}`, { as });
    expect(text + headers.get("content-security-policy"), path).not.toContain("matomo");
    expect(text.includes('name="referrer" content="strict-origin"'), path).toBe(!as);
  }
});

test("a choice in one tab holds in the others, and withdrawing it stops their analytics", async () => {
  const { page: one } = await withAnalytics();
  const other = await one.context().newPage();
  await visit(other, "/de-DE/kontakt");
  await press(one, "Alle akzeptieren");
  await expect(other.locator("#analytics")).toHaveCount(1);
  await expect(consentBanner(other)).toBeHidden();

  await follow(one, "Cookie-Einstellungen");
  await one.getByLabel(/^Statistik/).uncheck();
  await press(one, "Auswahl speichern");
  for (const page of [one, other]) await expect(page.locator("#analytics")).toHaveCount(0);
});

test("without script, a visitor declines, is told so, and comes back to a page without the banner", async () => {
  const { page } = await withAnalytics({ javaScriptEnabled: false });
  await press(page, "Ablehnen");
  await expect(page.getByRole("main").getByText("Ihre Ablehnung ist gespeichert")).toBeVisible();
  expect(await storedChoice(page)).toEqual({ necessary: true, performance: false, days: 365 });

  await page.getByRole("checkbox", { name: /^Statistik/ }).check();
  await press(page, "Auswahl speichern");
  await expect(page).toHaveURL("/de-DE/agb");
  await expect(consentBanner(page)).toBeHidden();
  expect(await storedChoice(page)).toMatchObject({ performance: true });
  expect(await site.text("/de-DE/agb")).toContain('data-consent="unstated"');
});
