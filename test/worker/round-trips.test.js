import { beforeEach, expect, test } from "vitest";
import { officeScreens } from "#demo/screens.ts";
import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { fillPath } from "#domain/addresses/paths.ts";
import { openForm } from "../support/item-form.js";
import { releasesOf } from "../support/releases.js";
import { message } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

// Every route and endpoint has a budget of round trips to storage, one after the other, in an isolate with warm caches.
// A new one gets the usual budget of its kind. Those that need more stand here, and in docs/performance.md.

const site = startSite();

const OVER_THE_USUAL = {
  office: 6,
  records: 8,
  translations: 8,
  launch: 4,
  inbox: 3,
  "price-management": 3,
  "bildrechte-nachweis": 2,
  "presse-bildarchiv": 2,
  subscribers: 3,
  "release-management/:id": 8,
  "audit-log": 3,
  occurrences: 4,
  "get /occurrences": 4,
  "market-overview": 5,
  "site-check": 5,
  "booking-management": 3,
  "side-effect-management": 3,
  "user-management": 3,
  "ingredient-edit/arnika": 4,
  "navigation-edit/default": 4,
  "rules-edit/DE": 4,
  "wording-edit/de": 4,
  "fachkreis-daten": 3,
  "fachkreis-online-seminare": 3,
  "fachkreis-termine": 3,
  "newsletter-unsubscribe/:id": 3,
  "get /content/{type}": 4,
  "get /releases/{id}": 4,
  "signing up for the newsletter": 3,
  "saving a product": 9,
  "saving under sign-off": 11,
  "get /translations/export": 11,
  "get /translations/tasks": 9,
  "post /newsletter/unsubscribe/{key}": 4,
};

const IDS = { product: "aurelin", article: "destillation", ingredient: "arnika" };
const PARAMETERS = {
  type: "product",
  id: "aurelin",
  product: "aurelin",
  number: 1,
  prefix: "home",
  frontendId: "home-hero-image",
};
const ENDPOINT_IDS = { texts: "footer-disclaimer", "magazine-article": IDS.article };

let release;

beforeEach(async () => {
  release = (await site.stored.releases.one()).id;
});

/** Each request is made twice, and the second counts. Tells those that are over their budget. */
async function overBudget(requests) {
  const over = {};
  for (const { name, usual, ask } of requests) {
    await ask();
    const trips = await site.roundTripsOf(ask);
    if (trips > (OVER_THE_USUAL[name] ?? usual)) over[name] = trips;
  }
  return over;
}

const opening = (path, as) => () => site.ask(`/de-DE${path && "/"}${path}`, { as });

test("a back-office screen takes two round trips, and an item's form three", async () => {
  const { id } = await site.stored.staff.one();
  const requests = officeScreens(id, release).map((path) => ({
    name: path.replace(release, ":id").replace(/\?.*/, ""),
    usual: path.includes("-edit/") ? 3 : 2,
    ask: opening(path, "admin"),
  }));
  expect(await overBudget(requests)).toEqual({});
});

test.each([undefined, "professional"])("for %s, a public page takes one round trip, and any other two", async (as) => {
  const requests = CODE_ROUTES.filter(({ name }) => !name.startsWith("office/")).map(({ path, item, cached }) => ({
    name: path,
    usual: cached ? 1 : 2,
    ask: opening(fillPath(path, { id: IDS[item] ?? "aurelin", from: "de-AT", head: "kontakt" }), as),
  }));
  expect(await overBudget(requests)).toEqual({});
});

test("a call of the API takes three, or is refused within them", async () => {
  const { paths } = await site.json("/api/openapi.json");
  const requests = Object.entries(paths).flatMap(([pattern, methods]) =>
    Object.keys(methods).map((method) => {
      const [, subject] = pattern.split("/");
      const values = { ...PARAMETERS, id: { ...ENDPOINT_IDS, releases: release }[subject] ?? PARAMETERS.id };
      // A write gets neither an existing subject nor values, so that it changes nothing. The next test has real ones.
      const path = pattern.replace(/{(\w+)}/g, (_, name) => (method === "get" && values[name]) || "none");
      const ask = async () => {
        const { token } = await site.newSession("admin");
        return site.ask(`/api${path}?language=it-IT&q=rose`, {
          token,
          method: method.toUpperCase(),
          ...(method !== "get" && { json: {} }),
        });
      };
      return { name: `${method} ${pattern}`, usual: 3, ask };
    }),
  );
  expect(await overBudget(requests)).toEqual({});
});

test("a form's post takes two, a login three, and a save with its screen five", async () => {
  const post = (path, form) => () =>
    site.ask(`/de-DE/${path}`, { form: { submission: crypto.randomUUID(), ...form() } });
  const address = () => `${crypto.randomUUID()}@example.test`;
  async function saveProduct() {
    const form = await openForm(site, "product", "aurelin");
    await site.idle();
    return form.press("publish", (product) => (product.header["de-DE"] = `Fassung ${Date.now()}`));
  }
  const signUp = () => ({ salutation: "1", forename: "Ada", surname: "Muster", country: "DE", mail: address() });
  const requests = [
    { name: "sending a message", usual: 2, ask: post("kontakt", () => message(address())) },
    { name: "signing up for the newsletter", usual: 2, ask: post("newsletter", signUp) },
    {
      name: "signing in",
      usual: 3,
      ask: post("login", () => ({ intent: "login", email: "admin@example.test", password: PASSWORD })),
    },
    { name: "saving a text", usual: 5, ask: () => site.saveText("home-hero-header", `Fassung ${Date.now()}`) },
    { name: "saving a product", usual: 5, ask: saveProduct },
  ];
  for (const { name, ask } of requests) expect((await ask()).status, name).toBeLessThan(400);
  expect(await overBudget(requests)).toEqual({});
});

test("a save that waits for sign-off has a budget too", async () => {
  await releasesOf(site).requireSignOff("DE");
  async function saveProduct() {
    const form = await openForm(site, "product", "aurelin");
    await site.idle();
    return form.press("publish", (product) => (product.header["de-DE"] = `Fassung ${Date.now()}`));
  }
  expect(await overBudget([{ name: "saving under sign-off", usual: 7, ask: saveProduct }])).toEqual({});
});
