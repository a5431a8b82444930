import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { fillToLimits } from "#demo/limits.ts";
import { officeScreens } from "#demo/screens.ts";
import { MINUTE } from "#domain/time.ts";
import { Site } from "../support/site.js";

// A site at its limits, in a Worker with Cloudflare's 128 MB. The types that are only ever read by the page take
// minutes to fill, so they are left out unless ALL_LIMITS is set.

const HELD_IN_MEMORY = ["category", "navigation", "page", "text", "image", "ingredient", "product", "safetyNotice"];
const LOCALES = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];
const site = new Site();

/** The rows that the start screen, and then a page, read after one text's save. */
async function rowsAfterSave() {
  const ask = { start: () => site.text("/de-DE/office", { as: "admin" }), page: () => site.text("/de-DE") };
  const rows = {};
  for (const [name, open] of Object.entries(ask)) {
    await open();
    // Of one length, since a site at its limit may not grow.
    expect((await site.saveText("home-hero-header", String(Date.now()))).status).toBe(200);
    rows[name] = (await site.costOf(open)).rows;
  }
  return rows;
}

let demoRows;

beforeAll(async () => {
  await site.start();
  demoRows = await rowsAfterSave();
  await fillToLimits(site.env, process.env.ALL_LIMITS ? undefined : HELD_IN_MEMORY);
  await migrate(site.env);
  await site.stop();
  await site.start({ folder: site.folder, heapLimit: 128 });
}, 30 * MINUTE);

afterAll(async () => {
  await site.stop();
  rmSync(site.folder, { recursive: true });
});

async function withLatency(work) {
  await site.faults({ d1: { delay: 40 }, kv: { delay: 40 } });
  await work();
  await site.faults({});
}

test("all locales meet empty caches at once", async () => {
  await site.publish("market", "SE", (market) => (market.staffEmail = `${Date.now()}@example.test`));
  await withLatency(async () => {
    expect(await Promise.all(LOCALES.map((locale) => site.status(`/${locale}`)))).toEqual(LOCALES.map(() => 200));
  });
});

test("every screen opens", { timeout: 10 * MINUTE }, async () => {
  const [{ id }, { id: release }] = [await site.stored.staff.one(), await site.stored.releases.one()];
  const checks = ["links", "descriptions", "pictures"].map((tab) => `site-check?tab=${tab}`);

  await withLatency(async () => {
    for (const path of [
      ...officeScreens(id, release),
      ...checks,
      "seite-7?preview=1",
      "suche?q=wuchs",
      "sitemap.xml",
      "arzneimittel",
    ]) {
      const status = await site.status(`/de-DE/${path}`, { as: "admin" }).catch(() => 500);

      // If the Worker has died, this names the screen that it died on.
      expect(status, path).toBeLessThan(500);
    }
  });
});

test("after one text's save, a page and the start screen read at most three times the demo's rows", async () => {
  const rows = await rowsAfterSave();
  expect(rows.page).toBeLessThanOrEqual(3 * demoRows.page);
  expect(rows.start).toBeLessThanOrEqual(3 * demoRows.start);
});

test("the workbench comes in pages", async () => {
  const html = await site.text("/de-DE/translations?locale=it-IT", { as: "admin" });
  expect(html).toContain("textPage=2");
  expect(html.length).toBeLessThan(300_000);
});
