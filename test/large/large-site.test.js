import { rmSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { grow } from "#demo/grow.ts";
import { officeScreens } from "#demo/screens.ts";
import { SIZES } from "#demo/sizes.ts";
import { HOUR, MINUTE, SECOND } from "#domain/time.ts";
import { Site } from "../support/site.js";

// Ten times a usual company's site, in a Worker with Cloudflare's 128 MB. A budget is [rows read, kilobytes sent] by D1.

const LOCALES = ["de-DE", "de-AT", "de-CH", "en-EN", "it-IT"];
const DEMO_PICTURES = 154;
const site = new Site();

beforeAll(async () => {
  await site.start();
  await grow(site.env, SIZES.large);
  await migrate(site.env);
  await site.stop();
  await site.start({ folder: site.folder, heapLimit: 128 });
}, 15 * MINUTE);

afterAll(async () => {
  await site.stop();
  rmSync(site.folder, { recursive: true });
});

/** Asks for each address, and tells those that fail or cost more than their budget. */
async function overBudget(budgets, options) {
  const over = [];
  for (const [path, [maxRows, maxKilobytes]] of Object.entries(budgets)) {
    // Once a second a request also reads the content's version, one row of 4.5 KB. Each does here, so that none does by chance.
    await site.passTime(SECOND);
    let status;
    const { rows, kilobytes } = await site.costOf(async () => (status = await site.status(path, options)));
    if (![200, 301].includes(status) || rows > maxRows || kilobytes > maxKilobytes)
      over.push(`${path}: ${status}, ${rows} rows, ${kilobytes} KB`);
  }
  return over;
}

const under = (prefix, budgets) =>
  Object.fromEntries(Object.entries(budgets).map(([path, budget]) => [prefix + path, budget]));

/** Asking for the version, and for a session. */
const NOTHING = [10, 15];

test("five locales are built at once on a cold edge", async () => {
  await site.publish("rules", "SE", (rules) => (rules.unitPrices = !rules.unitPrices));
  await site.saveText("footer-disclaimer", `Fassung ${Date.now()}`);
  const cost = await site.costOf(async () => {
    expect(await Promise.all(LOCALES.map((locale) => site.status(`/${locale}`)))).toEqual(LOCALES.map(() => 200));
  });
  expect(cost.rows).toBeLessThan(100_000);
  expect(cost.kilobytes).toBeLessThan(25_000);
});

test.each(LOCALES)("every public template in %s, and search, cost what they show", async (locale) => {
  for (const built of ["de-DE", locale]) await site.text(`/${built}`);
  const fromTheSiteView =
    "/arzneimittel /produktsuche /produkt-detail/aurelin /signaturenlexikon /kontakt /ueber-uns /delima /newsletter /login /data-link";
  const budgets = {
    ...Object.fromEntries(fromTheSiteView.split(" ").map((path) => [path, NOTHING])),
    ...(["de-DE", "de-AT"].includes(locale) && { "/cart": NOTHING }),
    ...(locale !== "it-IT" && { "/magazin-uebersicht": [3500, 64], "/magazin-uebersicht?page=5": [6000, 64] }),
    // The lexicon, with each plant's picture from the library.
    "/signatur-detail/arnika": [450, 120],
    "/magazin-artikel/artikel-7": [500, 80],
    ...Object.fromEntries(
      // A page of 20 hits, and the count of up to 100 more.
      ["arnika", "und", "garten wasser", "destilation", "xqzzyv"].map((q) => [`/suche?q=${q}`, [1600, 160]]),
    ),
    // Five rows an article, with the look for an address of its own.
    "/sitemap.xml": [15_500, 180],
  };
  const suggestions = { [`/api/search?q=garten&language=${locale}`]: [1000, 160] };
  expect(await overBudget({ ...under(`/${locale}`, budgets), ...suggestions })).toEqual([]);
});

test("old addresses, the therapist search and the professionals' lists do too", async () => {
  await site.text("/de-DE");
  const therapists = Object.fromEntries(
    ["8", "berlin", "bad tölz", "ort4712", "nirgends"].map((q) => [`/de-DE/therapeutensuche?q=${q}`, [2000, 30]]),
  );
  expect(await overBudget({ ...therapists, "/blog/2017/ein-alter-beitrag-1": [1000, 60] })).toEqual([]);

  await site.text("/de-DE/kontakt", { as: "professional" });
  const area =
    "fachkreise fachkreis-blog fachkreis-blog?page=2 blog-article/beitrag-7 fachkreis-faq fachkreis-videos fachkreis-termine books-links presentation-material newsletter-archive";
  const lists = Object.fromEntries(area.split(" ").map((path) => [`/de-DE/${path}`, [1000, 90]]));
  expect(await overBudget(lists, { as: "professional" })).toEqual([]);
});

test("the catalogue comes in pages, and the basket gets only what is in it", async () => {
  const [first, second] = [await site.text("/de-DE/arzneimittel"), await site.text("/de-DE/arzneimittel?page=2")];
  expect(first).toContain('href="/de-DE/arzneimittel?page=2"');
  expect(second).not.toBe(first);
  expect(first.length).toBeLessThan(80_000);
  expect(Object.keys((await site.json("/de-DE/cart-data?products=aurelin")).offer.products)).toEqual(["aurelin"]);
});

test("what anybody can make up reads next to nothing", async () => {
  await site.text("/de-DE/magazin-uebersicht?page=20");
  await site.status("/de-DE/erst-einmal");
  const made = [
    "magazin-uebersicht?page=1000",
    "magazin-uebersicht?page=300",
    "magazin-uebersicht?tag=xqz",
    "gibt-es-nicht",
    "magazin-artikel/xqz",
  ];
  const rows = {};
  for (const path of made) rows[path] = (await site.costOf(() => site.status(`/de-DE/${path}`))).rows;
  expect(Object.entries(rows).filter(([, count]) => count >= 100)).toEqual([]);
});

test("every screen of the back office costs what it shows", async () => {
  // The first look after a change of the rules checks every product again, and the first after a text's counts what is left to translate.
  const firstLooks = { account: [20_000, 5000], "market-overview": [9000, 6500], office: [16_500, 2000] };
  expect(await overBudget(under("/de-DE/", firstLooks), { as: "admin" })).toEqual([]);

  for (const locale of LOCALES) await site.text(`/${locale}`);
  const { id } = await site.stored.staff.one();
  const { id: release } = await site.stored.releases.one();
  const narrowed = [
    ..."sort=-date sort=-changedAt sort=standing magazine=heft-7 markets=IT standing=draft standing=published page=3"
      .split(" ")
      .map((query) => `magazine-management?${query}`),
    ..."media-library?audience=professional inbox?state=open inbox?state=report inbox?sort=name audit-log?sort=author".split(
      " ",
    ),
    ..."expert-management?state=pending expert-management?sort=-name subscribers?state=unconfirmed subscribers?sort=lastName".split(
      " ",
    ),
  ];
  // These go through all texts, or all of the demo, and neither grows with the site.
  const LARGER = {
    translations: [8000, 800],
    records: [8500, 720],
    occurrences: [1000, 150],
    // It also reads what the demo's items use, and looks for an item of the company's that needs each of them.
    launch: [37_000, 600],
    // It counts the professionals who would get the mail.
    "safety-notice-mailing/rueckruf": [SIZES.large.professionals, 25],
    [`release-management/${release}`]: [14_000, 2100],
  };
  const budgets = [...officeScreens(id, release), ...narrowed].map((path) => [
    `/de-DE/${path}`,
    LARGER[path.split("?")[0]] ?? [5500, 130],
  ]);
  const pickers = {
    "/api/media?kind=image": [500, 45],
    "/api/choices/product": [500, 15],
    "/api/revisions/product/aurelin/500": [20, 25],
  };
  expect(await overBudget({ ...Object.fromEntries(budgets), ...pickers }, { as: "admin" })).toEqual([]);
});

test.each([
  ["/de-DE/subscriber-export", /@people\.test;/g, SIZES.large.subscribers, [310_000, 65_000]],
  ["/de-DE/expert-export", /@people\.test;/g, SIZES.large.professionals, [125_000, 26_000]],
  ["/de-DE/form-entry-export/gewinnspiel", /@people\.test;/g, 100_000, [420_000, 80_000]],
  ["/de-DE/csv-export/redirect", /^alt-\d+;/gm, SIZES.large.redirects, [105_000, 10_500]],
  ["/de-DE/csv-export/product", /^mittel-\d+;/gm, SIZES.large.products - SIZES.usual.products, [12_000, 12_500]],
  ["/api/product/all", /"id":"mittel-\d+"/g, SIZES.large.products - SIZES.usual.products, [100_000, 25_000]],
  ["/api/magazine-article/all", /"id":"artikel-\d+"/g, SIZES.large.articles, [110_000, 10_000]],
  ["/api/images/web", /\/media\/[0-9a-f]{20}\b/g, SIZES.large.pictures + DEMO_PICTURES, [42_000, 1500]],
  ["/de-DE/personal-data-export?email=person-7@people.test", /Bestellung 7/g, 8, [20, 20]],
])("%s is whole", async (path, entry, count, [maxRows, maxKilobytes]) => {
  await site.text("/de-DE/account", { as: "admin" });
  const { rows, kilobytes } = await site.costOf(async () => {
    expect((await site.text(path, { as: "admin" })).match(entry).length).toBe(count);
  });
  expect(rows).toBeLessThanOrEqual(maxRows);
  expect(kilobytes).toBeLessThanOrEqual(maxKilobytes);
});

test(
  "finding a phrase and browsing pictures read at most twice as much as on a usual site with 200 pictures",
  async () => {
    const usual = new Site();
    await usual.start();
    await grow(usual.env, { ...SIZES.usual, pictures: 200 });
    await migrate(usual.env);
    const paths = [
      "/api/occurrences?q=sanft+wie+Morgentau",
      "/de-DE/occurrences?q=sanft+wie+Morgentau",
      "/de-DE/media-library",
      "/de-DE/media-library?page=2",
      "/de-DE/media-library?sort=-changedAt",
      "/api/media?kind=image",
    ];
    async function rowsOn(one) {
      for (const id of ["arnika", "weissdorn"])
        await one.publish("ingredient", id, ({ name }) => (name["de-DE"] += " sanft wie Morgentau"));
      const rows = [];
      for (const path of paths) {
        await one.text(path, { as: "admin" });
        rows.push((await one.costOf(() => one.text(path, { as: "admin" }))).rows);
      }
      return rows;
    }
    const [few, many] = [await rowsOn(usual).finally(() => usual.stop()), await rowsOn(site)];
    rmSync(usual.folder, { recursive: true });
    const dearer = paths.map((path, index) => ({ path, usual: few[index], large: many[index] }));
    expect(dearer.filter((rows) => rows.large > 2 * rows.usual)).toEqual([]);
  },
  3 * MINUTE,
);

test("cron reads what is due, and nothing else", async () => {
  // The first run has a form to open.
  await site.runCron();
  const { rows } = await site.costOf(() => site.runCron(Date.now() + 2 * HOUR));
  expect(rows).toBeLessThan(300);
});

test.each([
  ["a text", () => site.saveText("footer-disclaimer", `Fassung ${Date.now()}`), [7000, 550]],
  [
    "a product",
    () => site.publish("product", "mittel-7", ({ header }) => (header["de-DE"] = `${Date.now()}`)),
    [2000, 400],
  ],
  [
    "an article",
    () => site.publish("article", "artikel-7", (article) => (article.author = `${Date.now()}`)),
    [200, 25],
  ],
])("after saving %s, the home page rebuilds only what that changed", async (_, save, budget) => {
  await site.text("/de-DE");
  await save();
  expect(await overBudget({ "/de-DE": budget })).toEqual([]);
});
