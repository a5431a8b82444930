import { expect, test } from "vitest";
import { DAY, wallClock } from "#domain/time.ts";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";
import { moveRelease } from "../support/states.js";

const site = startSite();
const api = releasesOf(site);

const AURELIN = "product/aurelin";
const PAGE = "/de-DE/produkt-detail/aurelin";
const tagline = (text) => (data) => (data.header["de-DE"] = text);
const dosage = (text) => (data) => (data.dosage["de-DE"] = `<p>${text}</p>`);
const localTime = (timestamp) => wallClock(timestamp, "Europe/Berlin").slice(0, 16);
const waitingWith = (id) => site.stored.releaseChanges.values("release", { id, waits: true });
const screen = (id, form, as = "admin") => site.ask(`/en-EN/release-management/${id}`, { as, form });

test("a release stays out of sight, is published as one, and is undone around later edits", async () => {
  const release = await api.create("Frühling");
  await api.put(AURELIN, tagline("Frühlingszeile"), { release });
  await site.saveText("home-hero-header", "Frühlingsgruß", { release });
  await site.saveText("brand-new", "Ganz neu", { release });
  await site.ask("/api/images/single-selection", {
    as: "admin",
    json: { frontendId: "home-hero-image", link: "/favicon.svg", release },
  });
  const everything = async () =>
    (await site.text(PAGE)) + (await site.text("/de-DE")) + (await site.text("/api/texts/all"));
  expect(await everything()).not.toMatch(/Frühlings|Ganz neu/);
  expect((await api.get(AURELIN, release)).data.header["de-DE"]).toBe("Frühlingszeile");
  expect(await api.read(release)).toMatchObject({
    state: "open",
    conflicts: [],
    changes: { length: 4 },
    markets: ["DE", "AT", "CH", "IT", "INT"],
  });
  expect((await screen(release)).text).toContain("Home, Hero, Headline, de-DE");

  await api.take(release, "publish");
  expect((await everything()).match(/Frühlingszeile|Frühlingsgruß|Ganz neu/g)).toEqual(
    expect.arrayContaining(["Frühlingszeile", "Frühlingsgruß", "Ganz neu"]),
  );
  expect((await api.step(release, "publish")).status).toBe(409);
  expect((await api.put(AURELIN, tagline("zu spät"), { release })).status).toBe(409);

  await api.put(AURELIN, dosage("Später ergänzt"));
  await api.take(release, "undo");
  expect(await everything()).not.toMatch(/Frühlings|Ganz neu/);
  expect(await site.text(PAGE)).toContain("Später ergänzt");
  expect((await api.step(release, "undo")).status).toBe(409);
});

test("a warning goes out now, and the change scheduled for later waits and then keeps it", async () => {
  await site.publish("product", "aurelin", tagline("Märzkampagne"), { publishAt: localTime(Date.now() + 60 * DAY) });
  await api.put(AURELIN, dosage("Warnhinweis"));
  expect(await site.text(PAGE)).toContain("Warnhinweis");
  expect(await site.text(PAGE)).not.toContain("Märzkampagne");

  const [release] = await waitingWith("aurelin");
  expect(await api.read(release)).toMatchObject({ state: "scheduled", conflicts: [] });
  await moveRelease(site, release, Date.now());
  await expect.poll(() => site.text(PAGE)).toContain("Märzkampagne");
  expect(await site.text(PAGE)).toContain("Warnhinweis");
});

test("two who change different fields both keep their work, at the same moment too", async () => {
  const from = await api.get(AURELIN);
  const answers = await Promise.all([
    api.put(AURELIN, tagline("Zeile A"), { from }),
    api.put(AURELIN, dosage("Dosis B"), { from }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual([200, 200]);
  expect(await site.text(PAGE)).toMatch(/Zeile A[^]*Dosis B/);
  expect((await api.put(AURELIN, tagline("Zeile C"), { from })).status).toBe(409);
});

test("a conflict blocks its release at once, mails its author, and ends with a decision", async () => {
  const release = await api.create("Sommer", Date.now() + DAY);
  await api.put(AURELIN, (data) => [tagline("Sommerzeile")(data), dosage("Sommerdosis")(data)], { release });
  await api.take(release, "publish");
  await api.put(AURELIN, tagline("Eilige Zeile"));
  await expect
    .poll(async () => (await site.mails("admin@example.test")).map(({ text }) => text).join())
    .toContain(release);
  expect((await api.read(release)).conflicts).toEqual([{ type: "product", id: "aurelin", fields: ["header.de-DE"] }]);
  expect(await site.stored.version.values("nextChangeAt")).toEqual([null]);

  const { revision: base } = await api.get(AURELIN);
  expect(
    (await screen(release, { intent: "resolve", type: "product", id: "aurelin", side: "theirs", base })).status,
  ).toBe(200);
  expect(await api.read(release)).toMatchObject({ state: "scheduled", conflicts: [] });
  expect((await api.get(AURELIN, release)).data).toMatchObject({
    header: { "de-DE": "Eilige Zeile" },
    dosage: { "de-DE": "<p>Sommerdosis</p>" },
  });
  expect((await site.stored.version.one()).nextChangeAt).toBeGreaterThan(Date.now());
});

test("neither an older form nor a release brings back what a colleague has withdrawn", async () => {
  const [from, release] = [await api.get(AURELIN), await api.create("Alt")];
  await api.put(AURELIN, tagline("Kampagne"), { release });
  await site.ask("/en-EN/product-edit/aurelin", { as: "admin", form: { intent: "withdraw" } });
  expect((await api.put(AURELIN, tagline("Wieder da"), { from })).status).toBe(409);
  expect((await api.step(release, "publish")).status).toBe(409);
  expect(await site.status(PAGE)).toBe(404);
  expect((await api.put(AURELIN, tagline("Mit Absicht"))).status).toBe(200);
  expect(await site.text(PAGE)).toContain("Mit Absicht");
});

test("a draft outlasts an urgent edit and going live, and then loses neither", async () => {
  await site.publish("product", "aurelin", tagline("Entwurfszeile"), { step: "draft" });
  await api.put(AURELIN, dosage("Eilig"));
  expect(await site.text(PAGE)).not.toContain("Entwurfszeile");
  await site.ask("/en-EN/product-management", { as: "admin", form: { step: "publish", ids: "aurelin" } });
  expect(await site.text(PAGE)).toMatch(/Entwurfszeile[^]*Eilig/);

  await site.publish("site", "site", (data) => (data.live = false));
  await site.publish("site", "site", (data) => (data.retention.messages = 7), { step: "draft" });
  await site.ask("/en-EN/launch", { as: "admin", form: { intent: "goLive" } });
  expect((await api.get("site/site")).data).toMatchObject({ live: true, retention: { messages: 365 } });
  await site.publish("site", "site", () => {});
  expect((await api.get("site/site")).data).toMatchObject({ live: true, retention: { messages: 7 } });
});

test("a time that has passed is a question, and a date outlasts a preview and a restored revision", async () => {
  for (const publishAt of [localTime(Date.now() - DAY), "2099-03-01"])
    expect((await site.save("product", "aurelin", tagline("Nie"), { publishAt })).status).toBe(400);

  await site.publish("product", "aurelin", tagline("Vorschau"), { step: "preview", publishAt: "2099-03-01T09:00" });
  expect(await site.text("/en-EN/product-edit/aurelin", { as: "admin" })).toContain('value="2099-03-01T09:00"');
  await site.publish("product", "aurelin", () => {}, { publishAt: "2099-03-01T09:00" });
  await site.ask("/en-EN/product-edit/aurelin", { as: "admin", form: { intent: "revert", number: 1 } });
  expect(await api.read((await waitingWith("aurelin"))[0])).toMatchObject({
    state: "scheduled",
    publishAt: "2099-03-01T08:00:00.000Z",
  });
});

test("a section's texts are public only while the section is", async () => {
  const ids = async () => (await site.json("/api/texts/prefix/karriere-")).map(({ frontendId }) => frontendId);
  await site.publish("page", "karriere", ({ sections }) => sections.push({ id: "neu", kind: "quote" }), {
    step: "draft",
  });
  await site.saveText("karriere-neu-text", "Noch geheim");
  await site.saveText("karriere-frei", "Von einem Programm");
  expect(await ids()).toEqual(expect.arrayContaining(["karriere-head-header", "karriere-frei"]));
  expect(await ids()).not.toContain("karriere-neu-text");

  await site.publish("page", "karriere", ({ sections }) => sections.shift());
  expect(await ids()).toContain("karriere-neu-text");
  expect(await ids()).not.toContain("karriere-head-header");
});

test("the form says who sees an item, and previews it for those who do", async () => {
  const onlyAustria = (data) => (data.markets = { AT: { ...data.markets.AT, status: "registered", indications: [] } });
  const { location } = await site.save("product", "aurelin", onlyAustria, { step: "preview" });
  expect(location).toMatch(/^\/de-AT\/.*audience=professional/);
  expect(await site.status(location, { as: "admin" })).toBe(200);
  expect(await site.status(location.replace("audience=professional", ""), { as: "admin" })).toBe(404);

  const { data } = await site.item("article", "destillation");
  await site.seed([{ type: "magazine", id: data.magazine, action: "withdraw" }]);
  expect(await site.text(`/en-EN/magazine-edit/${data.magazine}/destillation`, { as: "admin" })).toMatch(
    /no active market shows it[^]*<dd>Nobody: its issue is not published/,
  );
});

test("a preview link shows a release to a stranger, uncached and without professionals' content, until it ends", async () => {
  const release = await api.create("Geheim");
  await site.saveText("home-hero-header", "Vorab", { release });
  async function openLink() {
    const path = /\/en-EN\/release-preview\/\w+/.exec(
      (await screen(release, { intent: "createLink", days: 1 })).text,
    )[0];
    return { path, cookie: (await site.ask(path)).headers.get("set-cookie").split(";")[0] };
  }
  const { path, cookie } = await openLink();
  const shown = await site.ask("/de-DE", { headers: { cookie } });
  expect(shown.text).toContain("Vorab");
  expect(shown.headers.get("cache-control")).toBe("private, no-store");
  expect(shown.headers.get("x-robots-tag")).toBe("noindex");
  expect(await site.text("/de-DE")).not.toContain("Vorab");
  const both = `${cookie}; professional_session=${(await site.session("professional")).token}`;
  expect((await site.ask("/de-DE/fachkreise", { headers: { cookie: both } })).location).toContain("expert-login");

  await screen(release, { intent: "revokeLink", id: (await site.stored.previewLinks.one()).id });
  expect(await site.status(path)).toBe(404);
  expect(await site.text("/de-DE", { headers: { cookie } })).not.toContain("Vorab");
  const second = await openLink();
  await site.stored.previewLinks.change({}, { expiresAt: Date.now() });
  expect(await site.text("/de-DE", { headers: { cookie: second.cookie } })).not.toContain("Vorab");
});

test("what others use is not withdrawn or changed under them, and bulk publishing asks for a reason in a field", async () => {
  const refusal = { status: 400, text: expect.stringContaining("Aurelin") };
  const { form } = (await api.get(AURELIN)).data;
  expect(await site.save("category", form, (data) => (data.kind = "topic"))).toMatchObject(refusal);
  expect(
    (await site.ask("/en-EN/indexing-management?type=category", { as: "admin", form: { step: "withdraw", ids: form } }))
      .status,
  ).toBe(400);

  await site.seed([{ type: "media", id: "bild", data: { fileName: "a.webp", blob: "a" } }]);
  await api.put(AURELIN, (data) => (data.image = "/media/bild"));
  expect(await api.put("media/bild", (data) => (data.audience = "professional"))).toMatchObject(refusal);
  expect(await site.ask("/en-EN/media-edit/bild", { as: "admin", form: { intent: "withdraw" } })).toMatchObject(
    refusal,
  );

  const { toId: id } = await site.stored.itemReferences.one({ type: "information", toType: "media" });
  const open = (reason) => api.put(`media/${id}`, (data) => (data.audience = "public"), { reason });
  expect((await open()).json.fields.audience).toContain("Anyone could then fetch this file");
  expect((await open("Gewollt")).status).toBe(200);

  await site.publish("product", "aurelin", tagline("Das heilt alles"), { step: "draft" });
  const bulk = (reason) =>
    site.ask("/en-EN/product-management", { as: "admin", form: { step: "publish", ids: "aurelin", reason } });
  expect((await bulk()).status).toBe(400);
  expect((await bulk("Zitat")).status).toBe(200);
});

test("the list of a type goes through all of its items", async () => {
  const ids = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await site.json(`/api/content/product?cursor=${cursor}`, { as: "viewer" });
    ids.push(...page.items.map(({ id }) => id));
    cursor = page.cursor;
  }
  expect(ids).toEqual((await site.stored.items.values("id", { type: "product" })).toSorted());
});

test("two releases that write the same new text conflict, and a further save does not hide that", async () => {
  const [first, second] = [await api.create("Eins"), await api.create("Zwei")];
  for (const release of [first, second]) await site.saveText("ganz-neu", release, { release });
  await api.take(first, "publish");
  await site.saveText("ganz-neu", "", { release: second, title: "Titel" });
  expect((await api.read(second)).conflicts).toEqual([{ type: "text", id: "ganz-neu@de-DE", fields: ["content"] }]);
});

test("an edit never starts from another release, or from a draft that it did not see", async () => {
  await site.seed([{ type: "product", id: "betulan", action: "withdraw" }]);
  await api.put("product/betulan", tagline("März"), { release: await api.create("März") });
  expect((await api.get("product/betulan")).data.header["de-DE"]).not.toBe("März");

  await site.publish("rules", "SE", (rules) => (rules.unitPrices = true), { step: "draft" });
  expect((await api.put("rules/SE", (rules) => (rules.goods.factsOnly = true))).json.data.unitPrices).toBe(false);

  const release = await api.create("Aus dem Entwurf");
  await site.publish("product", "aurelin", tagline("Erster Entwurf"), { step: "draft" });
  await site.ask("/en-EN/product-management", {
    as: "admin",
    form: { step: "publish", ids: "aurelin", intoRelease: release },
  });
  await site.publish("product", "aurelin", dosage("Zweiter Entwurf"), { step: "draft" });
  await api.take(release, "publish");
  await api.put(AURELIN, (data) => (data.name["de-DE"] = "Aurelin neu"));
  expect(await site.text(PAGE)).toContain("Erster Entwurf");
  expect(await site.text(PAGE)).not.toContain("Zweiter Entwurf");
});

test("a stale form does not end a colleague's embargo, and a timed withdrawal does not take what has come into use", async () => {
  const id = await site.publish(
    "category",
    "new",
    { name: { "de-DE": "Pulver" }, kind: "form" },
    { publishAt: "2099-01-01T00:00" },
  );
  expect((await site.save("category", id, () => {}, { publishAtWas: 0 })).status).toBe(409);

  await site.publish("category", id, () => {}, { withdrawAt: "2099-02-01T00:00" });
  await api.put(AURELIN, (data) => (data.form = id));
  await expect
    .poll(() => site.stored.releases({ state: "scheduled" }))
    .toMatchObject([{ isBlocked: true, readyAt: null }]);
});

test("undoing a setting's first save brings its defaults back", async () => {
  const release = await api.create("Regeln");
  await api.put("rules/SE", (rules) => (rules.unitPrices = true), { release });
  await api.take(release, "publish", "undo");
  expect((await api.get("rules/SE")).data.unitPrices).toBe(false);
});
