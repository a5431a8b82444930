import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { DAY, HOUR } from "#domain/time.ts";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { moveRelease } from "../support/states.js";
import { ANY } from "../support/stored.js";

const site = startSite();
const api = releasesOf(site);

const AURELIN = "product/aurelin";
const tagline =
  (text, locale = "de-DE") =>
  (data) =>
    (data.header[locale] = text);
const post = (path, form) => site.ask(`/en-EN/${path}`, { as: "admin", form });
const inPlace = async (type, id, form) => ({
  ...(await post(`in-place-data?type=${type}&id=${id}`, form)),
  json: undefined,
});
const PDF = "%PDF-1.4\n%%EOF";
const SERVICES = "worker/services/";

/** Every way in which content is written, by the module that calls the write path. Each tries to change what Germany or the international site sees. */
const WAYS = {
  "content/editing.ts": {
    form: () => site.save("product", "aurelin", tagline("Neu")),
    "a schedule": () => site.save("product", "betulan", tagline("Neu"), { publishAt: "2099-01-01T00:00" }),
    "a draft, published in bulk": async () => {
      await site.publish("ingredient", "arnika", (data) => (data.name["de-DE"] = "Neu"), { step: "draft" });
      return post("ingredient-management", { step: "publish", ids: "arnika" });
    },
    "restoring a revision": () => post("ingredient-edit/salbei", { intent: "revert", number: 1 }),
    "switching sign-off off": () => site.save("rules", "DE", (rules) => (rules.signOff = false)),
    "a menu": () => site.save("navigation", "default", ({ menu }) => menu.pop()),
    "the brand": () => site.save("brand", "brand", (brand) => (brand.name = "Neu")),
    "a category's name": async () =>
      site.save("category", (await api.get(AURELIN)).data.form, (data) => (data.name["de-DE"] = "Neu")),
  },
  "content/entries.ts": {
    "the API": () => api.put("article/destillation", (data) => (data.title["de-DE"] = "Neu")),
    "made-up prices": () => api.put("shopPrices/DE", (data) => (data.shopify = "https://shop.test")),
    "content for professionals": async () =>
      api.put(
        `blog/${(await site.json("/api/content/blog", { as: "admin" })).items[0].id}`,
        (data) => (data.title["de-DE"] = "Neu"),
      ),
  },
  "content/texts.ts": {
    "a text": () => site.saveText("home-hero-header", "Neu"),
    "a text without a page": () => site.saveText("frei", "Neu"),
  },
  "content/image-slots.ts": {
    "a picture": () =>
      site.ask("/api/images/single-selection", {
        as: "admin",
        json: { frontendId: "home-hero-image", link: "/favicon.svg" },
      }),
  },
  "content/in-place.ts": {
    "a field on its page": async () => {
      const { data, revision } = await api.get("ingredient/melisse");
      data.name["de-DE"] = "Neu";
      return inPlace("ingredient", "melisse", { intent: "save", data: JSON.stringify(data), revision });
    },
  },
  "content/edit-many.ts": {
    async "the grid of prices"() {
      const { size, unit, articleNumber, variantId, price } = (await api.get("product/hautbalsam-1")).data.markets.DE
        .packs[0];
      const typed = {
        id: "hautbalsam-1",
        market: "DE",
        pack: 0,
        state: [size, unit, articleNumber, variantId, price].join(" "),
        typed: "1",
      };
      return post("price-management", { prices: JSON.stringify([typed]) });
    },
  },
  "content/menu-entries.ts": {
    "a menu entry": async () =>
      inPlace("page", "agb", {
        intent: "addToMenu",
        place: "menu",
        revision: (await site.item("navigation", "default")).published,
      }),
  },
  "content/page-building.ts": {
    "a section": () => inPlace("page", "agb", { intent: "step", step: '{"do":"add","kind":"newsletter"}' }),
  },
  "spreadsheets/item-import.ts": {
    "an import": () =>
      post("csv-import/redirect", {
        step: "apply",
        file: new File(["from;to\n/de-DE/kontakt;https://example.test/"], "a.csv"),
      }),
  },
  "media/library.ts": { "replacing a file": ({ file }) => site.upload("neu.pdf", `${PDF} `, `&replaces=${file}`) },
  "releases/steps.ts": { "an undo": ({ published }) => api.step(published, "undo") },
  "translation/item-form.ts": {
    async "the workbench"() {
      const key = { type: "ingredient", id: "mistel", locale: "en-EN" };
      const { result } = (await post("translation-data", { intent: "open", ...key })).json;
      const { name, source: seenSource, text: seenText } = result.fields[0];
      const edits = JSON.stringify([{ name, text: "New", seenSource, seenText }]);
      return { ...(await post("translation-data", { intent: "save", ...key, edits })), json: undefined };
    },
  },
  "launch/demo-content.ts": {
    async "removing the demo"() {
      return site.ask("/en-EN/launch", { as: "owner", form: { intent: "removeDemo" } });
    },
  },
};

/** These write too, and have tests of their own below or change nothing that a visitor of an open site sees. */
const OTHERS = [
  "modules/search/services/synonyms.ts",
  "content/duplicate.ts",
  // Only ever hides a file.
  "media/licences.ts",
  "launch/checklist.ts",
  // A draft.
  "launch/accessibility.ts",
  // Opens and closes a form at the times that were approved with it.
  "modules/forms/services/phases.ts",
  "releases/changes.ts",
  "releases/check.ts",
  "releases/check-changes.ts",
  "modules/shopify/services/prices.ts",
  // Marks outdated directions during an upgrade, which only ever hides a text.
  "modules/catalogue/command/upgrade-directions.ts",
];

/** These publish nothing: they write drafts, schedules or into a release. */
const IMPORTS = [
  "modules/catalogue/services/statuses.ts",
  "imports/items.ts",
  "modules/shopify/services/import.ts",
  "modules/translation/services/import.ts",
];

test("every module that writes content has a line here", () => {
  const writers = globSync("{worker,app,modules}/**/*.{ts,tsx}").filter(
    (path) =>
      !/^worker\/(platform\/content\/(commits|publication|releases|schedule)|services\/content\/write)\.ts$/.test(
        path,
      ) &&
      /(?<![.\w])(write|writeAll|commitPlans|commitStatements|publication)\(|(into|update) items\b|\.(insert|update)\(items\)/.test(
        readFileSync(path, "utf8"),
      ),
  );
  expect(writers.toSorted()).toEqual(
    [...Object.keys(WAYS), ...OTHERS, ...IMPORTS]
      .map((name) => (name.startsWith("modules/") ? name : SERVICES + name))
      .toSorted(),
  );
});

test("no way of writing gets past a market's sign-off", async () => {
  const prepared = { file: (await site.upload("alt.pdf", PDF)).json.id, published: await api.create("Vorher") };
  await site.saveText("footer-disclaimer", "Vorher", { release: prepared.published });
  await api.take(prepared.published, "publish");
  await api.put("ingredient/salbei", (data) => (data.name["de-DE"] = "Vorher"));
  await api.requireSignOff("DE", "INT");
  await site.addStaff("owner", "Admin", "approver_de", "approver_en");

  const published = async () =>
    new Set(
      (await site.stored.items({ published: ANY })).map(
        ({ type, id, published: revision }) => `${type}/${id} ${revision}`,
      ),
    );
  const submitted = async () =>
    (await site.stored.releases({ state: "submitted" }))
      .filter(({ required }) => required.length > 0)
      .map(({ id }) => id);
  const before = await published();
  for (const [name, attempt] of Object.values(WAYS).flatMap((ways) => Object.entries(ways))) {
    const earlier = await submitted();
    const { status, json, text } = await attempt(prepared);
    const [release] = (await submitted()).filter((id) => !earlier.includes(id));
    const why = `${name}: ${json?.message ?? text.match(/note bad">[^<]*/)}`;
    expect(release, why).toBeDefined();
    expect(status, why).toBe(json ? 202 : 200);
    expect(json?.release, why).toBe(json ? release : undefined);
    expect(await site.status(`/api/releases/${release}/publish`, { as: "owner", method: "POST" }), name).toBe(409);
    await site.runCron(Date.now() + HOUR);
    expect(await published(), name).toEqual(before);
  }
});

test("what a market does not see needs no approval there, and neither does a withdrawal", async () => {
  await api.requireSignOff("DE", "IT");
  expect((await site.saveText("home-hero-header", "Servus", { language: "de-AT" })).status).toBe(200);
  expect((await api.put(AURELIN, tagline("Servus", "de-AT"))).status).toBe(200);
  expect((await site.upload("neu.pdf", PDF)).status).toBe(201);
  expect((await post("page-edit/karriere", { intent: "duplicate" })).status).toBe(303);
  await post("product-edit/betulan", { intent: "withdraw" });
  expect(await site.status("/de-DE/produkt-detail/betulan")).toBe(404);
  expect(
    (await site.stored.releases()).filter(({ required, createdBy }) => required.length > 0 && createdBy !== "demo"),
  ).toEqual([]);

  // Italy has its own headline, and falls back on the German one only once that is gone.
  const required = async (answer) => (await api.read((await answer).json.release)).required;
  expect(await required(site.saveText("home-hero-header", "Neu"))).toEqual(["DE"]);
  expect(await required(site.saveText("home-hero-header", null, { language: "it-IT" }))).toEqual(["IT"]);
  expect(await required(site.saveText("frei", "Neu"))).toEqual(["DE", "IT"]);
  await api.requireSignOff("SE");
  expect(await required(api.put("site/site", (data) => data.activeLocales.push("sv-SE")))).toEqual(["SE"]);
});

test("each market's approver must agree to exactly what is published, and the record names them", async () => {
  await site.addStaff("austria", "approver_at");
  await site.addStaff("both", "approver_de", "content_editor");
  await api.requireSignOff("DE", "AT");
  const release = await api.create("Herbst");
  await api.put(AURELIN, (data) => (data.name["de-DE"] = "Aurelin Herbst"), { release });
  const statusOf = async (step, as, json) => (await api.step(release, step, as, json)).status;
  expect(await statusOf("publish")).toBe(409);
  expect(await statusOf("approve", "approver")).toBe(409);
  expect(await statusOf("submit")).toBe(200);
  expect(await statusOf("submit")).toBe(409);
  expect(await statusOf("approve", "admin")).toBe(403);
  expect(await statusOf("approve", "austria")).toBe(200);
  expect(await statusOf("publish")).toBe(409);
  await expect.poll(async () => (await site.mails("both@example.test")).length).toBe(1);
  expect(await site.text("/en-EN/release-management?state=mine", { as: "both" })).toContain(`/${release}">Herbst`);
  expect(await site.text("/en-EN/release-management?state=mine", { as: "austria" })).not.toContain(
    `/${release}">Herbst`,
  );

  const { edition } = await api.read(release);
  await api.put(AURELIN, tagline("Nachgeschoben"), { release, as: "both" });
  expect(await statusOf("submit")).toBe(200);
  expect(await statusOf("approve", "both")).toBe(403);
  expect(await statusOf("approve", "approver", { edition })).toBe(409);
  expect(await statusOf("approve", "approver")).toBe(200);
  expect(await statusOf("publish", "approver")).toBe(403);
  expect(await site.text("/de-DE/produkt-detail/aurelin")).not.toContain("Herbst");
  await api.take(release, "publish");
  expect(await site.text("/en-EN/records?subject=product/aurelin&locale=de-DE", { as: "admin" })).toMatch(
    /<td><p>approver@example.test/,
  );
});

test("a scheduled release waits again when sign-off begins or its approver goes", async () => {
  const release = await api.create("Winter", Date.now() + DAY);
  await api.put(AURELIN, tagline("Winter"), { release });
  await api.take(release, "publish");
  const stateOf = () => site.stored.releases.one({ id: release });
  await api.requireSignOff("DE");
  await expect.poll(stateOf).toMatchObject({ state: "submitted", readyAt: null });
  await api.take(release, "approve", "publish");

  const id = await site.accountId("approver");
  const demote = () => post(`user-management/${id}`, { intent: "save", roles: "view_only" });
  expect((await demote()).text).toContain("Nobody else can approve for: DE.");
  await site.addStaff("second", "approver_de");
  expect((await demote()).status).toBe(200);
  await expect.poll(stateOf).toMatchObject({ state: "submitted", readyAt: null });
  expect((await api.put("rules/AT", (rules) => (rules.signOff = true))).json.fields.signOff).toContain(
    "role of approver",
  );
});

test("a named token writes as its creator with its own role, approves nothing, and can be revoked", async () => {
  await site.stored.staff.change({ email: "admin@example.test" }, { roles: ["Admin", "approver_de"] });
  await api.requireSignOff("DE");
  const [token] = /offizin_\w+/.exec(
    (await post("token-management", { intent: "create", name: "PIM", role: "content_editor" })).text,
  );
  const { status, json } = await api.put(AURELIN, tagline("Vom Programm"), { token });
  expect(status).toBe(202);
  expect((await api.put("brand/brand", () => {}, { token })).status).toBe(403);
  expect(await site.status(`/api/releases/${json.release}/approve`, { token, method: "POST" })).toBe(403);
  expect((await api.step(json.release, "approve", "admin")).status).toBe(403);
  expect((await site.ask("/en-EN/account", { token })).location).toContain("login");

  await site.stored.staff.change({ email: "admin@example.test" }, { roles: ["content_editor"] });
  expect(await site.status("/api/content/product", { token })).toBe(401);
  await site.stored.staff.change({ email: "admin@example.test" }, { roles: ["Admin"] });
  expect(await site.status("/api/content/product", { token })).toBe(200);

  await post("token-management", { intent: "revoke", id: (await site.stored.apiTokens.one()).id });
  expect(await site.status("/api/content/product", { token })).toBe(401);
});

test("an approval does not cover what was changed out of the market's sight since, and outlasts what it will not see", async () => {
  await api.put("product/betulan", (data) => delete data.markets.DE);
  await api.requireSignOff("DE");
  const release = await api.create("Enthüllung");
  const { data } = await api.get("product/betulan");
  await api.put("page/karriere", ({ sections }) => sections.push({ id: "neu", kind: "quote" }), { release });
  await api.put(
    "product/betulan",
    ({ markets }) =>
      (markets.DE = {
        ...data.markets.AT,
        packs: [{ ...data.markets.AT.packs[0], articleNumber: "00000017" }],
        compulsoryText: { "de-DE": "Pflicht" },
      }),
    { release },
  );
  await api.take(release, "submit", "approve");
  async function stateAfter(writing) {
    expect(await writing).toMatchObject({ status: 200 });
    return (await api.read(release)).state;
  }

  expect(await stateAfter(api.put("product/betulan", tagline("Servus", "de-AT")))).toBe("approved");
  expect(await stateAfter(site.saveText("karriere-neu-text", "Untergeschoben"))).toBe("submitted");
  await api.take(release, "approve");
  expect(await stateAfter(api.put("product/betulan", tagline("Untergeschoben")))).toBe("submitted");
});

test("an end that comes while the start still waits for approval blocks that start", async () => {
  await api.requireSignOff("DE");
  await site.publish(
    "page",
    "new",
    { title: { "de-DE": "Aktion" }, path: "aktion" },
    { withdrawAt: "2099-01-01T00:00" },
  );
  const [start, end] = (await site.stored.releases({ name: "Aktion" })).toSorted(
    (one, other) => (one.publishAt ?? 0) - (other.publishAt ?? 0),
  );
  await moveRelease(site, end.id, 1);
  expect((await api.read(start.id)).conflicts).toHaveLength(1);
});
