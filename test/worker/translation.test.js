import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { startSite } from "../support/site.js";

const site = startSite();
const as = "reviewer-it";

const workbench = async (query = "") =>
  visibleText(await site.text(`/en-EN/translations?locale=it-IT${query}`, { as })).replace(/\s+/g, " ");
const exported = (query = "") => site.text(`/api/translations/export?language=it-IT&format=xliff12${query}`, { as });
const imported = (body, query = "") => site.ask(`/api/translations/import${query}`, { as, body });
const step = (release, name, who = as) => site.status(`/api/releases/${release}/${name}`, { as: who, method: "POST" });
const ask = (form) => site.json("/en-EN/translation-data", { as, form: { locale: "it-IT", ...form } });
const fieldsOf = async (type, id) => (await ask({ intent: "open", type, id })).result.fields;
const put = async (type, id, change) => {
  const { data, revision } = await site.json(`/api/content/${type}/${id}`, { as: "admin" });
  change(data);
  return site.status(`/api/content/${type}/${id}`, { as, method: "PUT", json: { data, revision } });
};

/** Gives each unit whose source has one of these texts that translation. */
const translated = (xliff, targets) =>
  xliff.replace(/<source>(.*?)<\/source>\n(<target.*?<\/target>)?/g, (whole, source) =>
    source in targets ? `<source>${source}</source><target state="translated">${targets[source]}</target>` : whole,
  );

const article = (values, fields) =>
  site.publish(
    "article",
    "new",
    { title: { "de-DE": "Linde" }, date: "2026-06-01", markets: ["DE", "IT"], ...values },
    fields,
  );

test("a reviewer changes the translated fields of their own locale, and nothing else", async () => {
  expect(await put("ingredient", "arnika", (data) => Object.assign(data.name, { "it-IT": "Arnica di monte" }))).toBe(
    200,
  );
  expect(await put("page", "karriere", (data) => (data.slug["it-IT"] = "posti"))).toBe(200);
  expect(await put("navigation", "default", (data) => (data.menu[0].label["it-IT"] = "Salute"))).toBe(200);
  expect(await site.text("/it-IT/posti")).toContain("Salute");

  await site.save("ingredient", "salbei", (data) => (data.latinName = "Entwurf"), { step: "draft" });
  const draft = await site.item("ingredient", "salbei");
  const putWhole = (id, json) => site.status(`/api/content/ingredient/${id}`, { as, method: "PUT", json });
  expect(await put("ingredient", "arnika", (data) => (data.name["de-DE"] = "Wohlverleih"))).toBe(403);
  expect(await put("ingredient", "arnika", (data) => (data.name["it-CH"] = "Arnica"))).toBe(403);
  expect(await put("product", "aurelin", (data) => (data.markets.IT.compulsoryText["it-IT"] = "Niente"))).toBe(403);
  expect(await put("page", "karriere", (data) => data.markets.pop())).toBe(403);
  expect(await putWhole("salbei", { data: draft.data, revision: draft.head })).toBe(403);
  expect(await putWhole("neu", { data: { name: { "de-DE": "Neu" } } })).toBe(403);

  const { id } = await site.json("/api/releases", { as: "admin", json: { name: "Fremd" } });
  await site.publish("ingredient", "arnika", (data) => (data.latinName = "Arnica"), { intoRelease: id });
  expect(await step(id, "publish")).toBe(403);
});

test("a stale field is named with what has changed, can be confirmed, and is stale again when restored", async () => {
  await site.publish("ingredient", "arnika", (data) => Object.assign(data.family, { "de-DE": "Asterngewächse" }));
  const { head: outdated } = await site.item("ingredient", "arnika");
  expect(await workbench()).toMatch(/Arnica Ingredient Stale Family/);
  const field = (await fieldsOf("ingredient", "arnika")).find(({ state }) => state === "stale");
  expect(field).toMatchObject({
    name: "family",
    source: "Asterngewächse",
    sourceThen: expect.stringContaining("Korbblütler"),
  });

  const save = (edit) =>
    ask({
      intent: "save",
      type: "ingredient",
      id: "arnika",
      edits: JSON.stringify([{ name: "family", seenSource: field.source, seenText: field.text, ...edit }]),
    });
  expect((await save({ text: field.text, seenSource: field.sourceThen })).status).toBe(409);
  await save({ text: field.text });
  expect(await workbench()).not.toContain("Arnica");
  expect(await site.text("/en-EN/translations?locale=en-EN", { as: "admin" })).toContain("ingredient%2Farnika");

  await save({ text: "Asteracee" });
  await site.ask("/en-EN/ingredient-edit/arnika", { as: "admin", form: { intent: "revert", number: outdated } });
  expect(await workbench()).toMatch(/Arnica Ingredient Stale/);
});

test("an emptied source and a restored old translation are tasks, and so is a scheduled article", async () => {
  const italian = (content, fields) => site.saveText("footer-disclaimer", content, { language: "it-IT", ...fields });
  const { content: old } = await site.json("/api/texts/footer-disclaimer?language=it-IT");
  await site.saveText("footer-disclaimer", "Neuer Hinweis");
  await italian("Nuova nota");
  expect(await workbench()).not.toContain("Stale");
  await italian(old);
  expect(await workbench()).toMatch(/Stale Footer/);
  await italian("Nuova nota", { sourceRevision: 2 });
  await site.saveText("footer-disclaimer", null);
  await site.publish("ingredient", "arnika", (data) => delete data.parts["de-DE"]);
  const id = await article({}, { publishAt: "2099-01-01T08:00" });
  expect(await workbench()).toMatch(/Stale Footer.*Arnica Ingredient Stale Parts used.*Linde Article Missing Title/);

  const { json } = await imported(translated(await exported(), { Linde: "Tiglio" }));
  expect(json.release).toBe(null);
  expect(await site.json(`/api/content/article/${id}`, { as: "admin" })).toMatchObject({
    state: "scheduled",
    data: { title: { "it-IT": "Tiglio" } },
  });
});

test("an export has what the market may show, as paragraphs with codes, a word count and earlier translations", async () => {
  const { intake } = (await site.item("product", "aurelin")).data;
  await site.publish("product", "aurelin", (data) => (data.dosage["de-DE"] = "<p>Nur im Inland.</p>"));
  await site.publish("category", "husten", (data) => (data.name["de-DE"] = "Hustenzeit"));
  await site.publish("ingredient", "arnika", (data) => (data.parts["de-DE"] = "Blütenköpfe"));
  await article({ body: { "de-DE": `<p>Sie <strong>blüht</strong> im Juni.</p>${intake["de-DE"]}` } });
  await article({ title: { "de-DE": "Nur Österreich" }, markets: ["AT"] });

  const xliff = await exported();
  expect(xliff.split("<body>")[1]).not.toMatch(/Inland|Hustenzeit|Nur Österreich|&lt;|compulsoryText/);
  expect(xliff).toMatch(
    /<source>Sie <g id="1">blüht<\/g> im Juni\.<\/source>\n<note>Article: Linde › .* – https:\/\/www.site.test\/it-IT\/magazin-artikel\/linde/,
  );
  expect(xliff).toMatch(/<source>Blütenköpfe<\/source>\n<target state="needs-review-translation">\w/);
  expect(xliff).toMatch(/unit="word">[1-9]/);
  const [proposed] = (await fieldsOf("article", "linde")).find(({ name }) => name === "body").proposals;
  expect(intake["it-IT"]).toContain(proposed[1]);
  expect(xliff).toContain(`<target>${proposed[1]}</target></alt-trans>`);
  expect((await imported(xliff)).json).toEqual({ release: null, fields: [] });

  const workbook = await (
    await site.fetch("/api/translations/export?language=it-IT&format=xlsx", { as })
  ).arrayBuffer();
  expect((await imported(workbook)).json).toEqual({ release: null, fields: [] });
});

test("an import takes what it can into a release, and names each field that it cannot", async () => {
  const texts = (de) => ({ "de-DE": de });
  await article({
    teaser: texts("20 Tropfen"),
    body: texts("<p>Sie <em>blüht</em>.</p>"),
    tags: texts("Baum"),
    seo: { title: texts("Die Linde") },
  });
  await site.saveText("karriere-head-subheader", "Wir suchen <strong>Sie</strong>.");
  const xliff = translated(await exported(), {
    Linde: "Tiglio",
    linde: "Il tiglio",
    "20 Tropfen": '<mrk mtype="seg" mid="1">30</mrk> <mrk mtype="seg" mid="2">gocce</mrk>',
    'Sie <g id="1">blüht</g>.': "Fiorisce.",
    Baum: "Albero",
    "Die Linde": "Il tiglio",
    'Wir suchen <g id="1">Sie</g>.': 'Cerchiamo <g id="1">voi</g>, rimedio miracoloso.',
  });
  await site.publish("article", "linde", (data) =>
    Object.assign(data, { tags: texts("Laubbaum"), seo: { title: { ...data.seo.title, "it-IT": "Tiglio" } } }),
  );
  const units = xliff.match(/<trans-unit[^]*?<\/trans-unit>/g);
  const shuffled = `\uFEFF${xliff.replace(/<trans-unit[^]*?<\/trans-unit>/g, () => units.pop())}`;

  expect((await imported(shuffled, "?check=1")).json.release).toBeNull();
  const { release, fields } = (await imported(shuffled)).json;
  const said = Object.fromEntries(
    fields.map(({ units: [id], outcome, note = "" }) => [id.split(":")[2], `${outcome} ${note}`]),
  );
  expect(said).toEqual({
    title: "taken ",
    slug: "taken ",
    content: "taken ",
    teaser: "taken Numbers or units differ. Source: 20 Tropfen. Translation: 30 gocce.",
    body: expect.stringContaining("refused The markup of paragraph 1 is broken: code 1"),
    tags: "refused The source has changed since the export.",
    "seo.title": "refused Someone has translated this meanwhile.",
  });
  expect(await site.status("/it-IT/rivista/il-tiglio")).toBe(404);
  expect(await step(release, "publish")).toBe(409);
  await site.saveText("karriere-head-subheader", "Cerchiamo <strong>voi</strong>.", { as, language: "it-IT", release });
  expect(await step(release, "publish")).toBe(200);
  expect(await site.text("/it-IT/rivista/il-tiglio")).toContain("30 gocce");
  expect(await workbench()).not.toContain("Wir suchen");
});

test("a campaign is translated in its release, by a file that translate-toolkit has rewritten", async () => {
  const { id: release } = await site.json("/api/releases", { as: "admin", json: { name: "Sommer" } });
  await article({ body: { "de-DE": "<p>Sie <em>blüht</em> &amp; duftet.</p>" } }, { intoRelease: release });
  await site.publish("ingredient", "arnika", (data) => (data.parts["de-DE"] = "Blütenköpfe"));
  expect(await workbench()).not.toContain("Linde Article");
  expect(await workbench(`&release=${release}`)).toMatch(/^(?!.*Arnica).*Linde/);

  const script = `import sys
from translate.storage.xliff import xlifffile
store = xlifffile.parsestring(sys.stdin.buffer.read())
for unit in store.units:
    unit.rich_target = [part.copy() for part in unit.rich_source]
    unit.marktranslated()
sys.stdout.buffer.write(bytes(store))`;
  const rewritten = execFileSync(process.env.PYTHON ?? "python3", ["-c", script], {
    input: await exported(`&release=${release}`),
  });
  expect((await imported(rewritten)).json.release).toBe(release);
  const { data } = await site.json(`/api/content/article/linde?release=${release}`, { as: "admin" });
  expect(data.body["it-IT"]).toBe(data.body["de-DE"]);
});

test("a file for another locale or site, with unknown ids or entities, or cut off, is refused with the cause", async () => {
  await article({});
  const xliff = translated(await exported(), { Linde: "Tiglio" });
  const faults = [
    [xliff.replace('target-language="it-IT"', 'target-language="fr-CH"'), "another locale"],
    [xliff.replace(/original="[^"]*"/, 'original="offizin-0"'), "another site"],
    [xliff.replace("article:linde:slug", "article:ulme:slug"), "Unknown ids in the file: 1"],
    [xliff.slice(0, -60), "cut off"],
    [xliff.replace("<xliff", '<!DOCTYPE xliff [<!ENTITY a "b">]><xliff'), "entity declarations"],
    ["Tiglio", "neither XLIFF"],
  ];
  for (const [file, cause] of faults) expect((await imported(file)).text).toContain(cause);
  expect(await site.stored.releases()).toHaveLength(1);
});

test("a form says which locales would see it in another language", async () => {
  const form = (id) => site.text(`/en-EN/magazine-edit/-/${id}`, { as: "admin" });
  expect(await form(await article({}, { step: "draft" }))).toContain(
    "it-IT will see this, at least in part, in another language.",
  );
  expect(await form("destillation")).not.toContain("will see this, at least in part, in another language.<");
});

test("a copy of the source that is still marked as untranslated is not taken", async () => {
  await article({});
  const xliff = (await exported()).replace(
    "<source>Linde</source>",
    '$&<target state="needs-translation">Linde</target>',
  );
  expect((await imported(xliff)).json).toEqual({ release: null, fields: [] });
});

test("a translation that waits in a release is shown at the workbench, and is neither exported nor taken again", async () => {
  await article({ teaser: { "de-DE": "Ein Baum" } });
  await site.saveText("karriere-head-subheader", "Wir suchen.");
  const xliff = await exported();
  const first = translated(xliff, { Linde: "Tiglio", "Wir suchen.": "Cerchiamo." });
  expect((await imported(first)).json.release).toEqual(expect.any(String));
  expect((await imported(first)).json).toEqual({ release: null, fields: [] });

  const waits = expect.stringContaining("A translation already waits in the release");
  const body = translated(xliff, { Linde: "Il tiglio", "Wir suchen.": "Si cerca." });
  expect((await site.ask("/api/translations/import", { as: "admin", body })).json).toMatchObject({
    release: null,
    fields: [
      { outcome: "refused", note: waits },
      { outcome: "refused", note: waits },
    ],
  });
  expect(await exported()).toMatch(/^(?![^]*<source>(Linde|Wir suchen.)<)[^]*<source>Ein Baum</);
  expect((await fieldsOf("article", "linde")).flatMap(({ waiting }) => waiting?.text ?? [])).toEqual(["Tiglio"]);
  expect(await workbench()).toEqual(waits);
  await imported(translated(xliff, { "Ein Baum": "Un albero" }));
  expect(await exported()).not.toContain("article:linde");
});

test("the workbench sets apart what the market does not show", async () => {
  await article({});
  await article({ title: { "de-DE": "Nur Österreich" }, markets: ["AT"] });
  await site.publish("category", "husten", (data) => (data.name["de-DE"] = "Hustenzeit"));
  const list = await workbench();
  expect(list).toMatch(/Linde Article Missing Title.* Not shown in this market Category Stale/);
  expect(list).not.toMatch(/Österreich Article Missing Title/);
});

test("an import says first that a scheduled item will need its approval again", async () => {
  await article({}, { publishAt: "2099-01-01T08:00" });
  const xliff = translated(await exported(), { Linde: "Tiglio" });
  expect((await imported(xliff, "?check=1")).json.schedule).toMatch(/published at the time set: Linde/);
  await site.publish("rules", "DE", (rules) => (rules.signOff = true));
  for (const query of ["?check=1", ""])
    expect((await imported(xliff, query)).json.schedule).toContain("calls for a new approval (DE)");
});

test("a campaign's translation of another wording does not hold up that of the live text", async () => {
  const { id: release } = await site.json("/api/releases", { as: "admin", json: { name: "Advent" } });
  await site.saveText("karriere-head-subheader", "Frohes Fest.", { release });
  await site.saveText("karriere-head-subheader", "Buone feste.", { release, language: "it-IT" });
  await site.saveText("karriere-head-subheader", "Wir suchen.");
  const { json } = await imported(translated(await exported(), { "Wir suchen.": "Cerchiamo." }));
  expect(json.fields).toMatchObject([{ outcome: "taken" }]);
});
