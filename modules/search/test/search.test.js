import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { visibleText } from "#test/support/crawl.js";
import { hitsIn } from "#test/support/markup.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const hits = async (q, language = "de-DE") =>
  (await site.json(`/api/search?${new URLSearchParams({ q, language })}`)).flatMap((group) =>
    group.hits.map(({ path }) => path),
  );

const remedies = async (q, locale = "de-DE") =>
  new Set(
    (await site.text(`/${locale}/arzneimittel?${new URLSearchParams({ q })}`)).match(
      /(?<=produkt-detail\/)[\w-]+(?=")/g,
    ),
  );

test("95 % of the labelled queries have their hit among the first three", async () => {
  const lines = readFileSync(new URL("search-queries.txt", import.meta.url), "utf8").match(/^[^#\n].*/gm);
  const labelled = lines
    .map((line) => line.split(" | "))
    .flatMap(([locale, wanted, queries]) => queries.split(", ").map((q) => ({ locale, wanted, q })));
  const missed = [];
  for (const { locale, wanted, q } of labelled) {
    const first = (await hits(q, locale)).slice(0, 3);
    if (!first.some((path) => path.endsWith(wanted))) missed.push(`${q}: ${first.join(" ")}`);
  }
  expect(labelled.length).toBeGreaterThanOrEqual(100);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(0.05 * labelled.length);
});

test("every spelling of a name, and every label of a number, finds it first", async () => {
  const firsts = {
    "signatur-detail/loewenzahn": [
      "Löwenzahn",
      "loewenzahn",
      "lowenzahn",
      "Löwenzahn".normalize("NFD"),
      "Löwenzhan",
      "taraxacum",
    ],
    "signatur-detail/weissdorn": ["Weißdorn", "weissdorn"],
    "signatur-detail/arnika": ["Arinka"],
    "signatur-detail/salbei": ["Salbie"],
    "signatur-detail/mistel": ["Mitsel"],
    "signatur-detail/schachtelhalm": ["Schachtelhalm"],
    "signatur-detail/rose": ["Rose"],
    "produkt-detail/aurelin": ["03752864", "3752864", "PZN 27580899", "PZN3752864", "Aurelim"],
    therapeutensuche: ["Therapeutensuche"],
  };
  for (const [first, spellings] of Object.entries(firsts))
    for (const spelling of spellings) expect((await hits(spelling))[0], spelling).toBe(first);
  const { markets } = (await site.item("product", "aurelin")).data;
  for (const [label, locale] of [
    ["AIC", "it-IT"],
    ["Pharmacode", "de-CH"],
  ])
    expect(await hits(`${label} ${markets[locale.slice(3)].packs[0].articleNumber}`, locale)).toEqual([
      expect.stringMatching(/\/aurelin$/),
    ]);
  expect(await hits("cough", "en-EN")).toEqual([]);
});

test("the catalogue understands what the search does, and finds an indication only where it may be named", async () => {
  const forCough = new Set(
    (await site.text("/de-AT/arzneimittel?indication=husten")).match(/(?<=produkt-detail\/)[\w-]+(?=")/g),
  );
  expect(forCough.size).toBeGreaterThan(0);
  for (const q of ["Husten", "Hustensaft", "Mittel gegen Husten"]) {
    expect(forCough.difference(await remedies(q, "de-AT")), q).toEqual(new Set());
    expect(await remedies(q, "de-CH"), q).toEqual(await remedies("Husten", "de-CH"));
  }
  expect(await remedies("Arinka")).toEqual(await remedies("Arnika"));
  expect(await site.text("/de-DE/arzneimittel?q=Weisdorn")).toContain("Meinten Sie „Weißdorn“?");
  expect(await site.text("/de-CH/arzneimittel?q=Weisdorn")).toContain("Meinten Sie „Weissdorn“?");
});

test("results have their true count, pages and the matching passage", async () => {
  const pages = await Promise.all([1, 2, 3, 4].map((page) => site.text(`/de-DE/suche?q=spagyrisch&page=${page}`)));
  const links = pages.flatMap((page) => hitsIn(page));
  const count = Number(/„spagyrisch“: (\d+)/.exec(pages[0])[1]);
  expect(count).toBeGreaterThan(60);
  expect(links.length).toEqual(count);
  expect(new Set(links).size).toEqual(count);
  expect(pages.map((page) => page.includes('rel="next"'))).toEqual([true, true, false, false]);

  const body = `<p>${"Nichts. ".repeat(200)}Am Hang steht ein <em>Zürgelbaum</em> im Wind.</p>`;
  await site.publish("article", "destillation", (data) =>
    Object.assign(data, { title: { "de-DE": "Die Silberweide" }, body: { "de-DE": body } }),
  );
  expect((await site.text("/de-DE/suche?q=zuergelbaum")).replaceAll("<!-- -->", "")).toMatch(
    /<p>Am Hang steht ein <mark>Zürgelbaum<\/mark> im Wind/,
  );
  expect(await hits("Weide")).toContain("magazin-artikel/destillation");
  expect(await hits("Zürgelbuam")).toEqual(["magazin-artikel/destillation"]);
  expect(visibleText(await site.text("/de-DE/suche?q=Salbie"))).toContain("Meinten Sie „Salbei“?");
});

test("a synonym finds its word, and leads to no product but by an indication that it may name", async () => {
  const groups =
    "Bergwohlverleih, Arnika\nBellen im Hals, Husten\nHerzweh, Aurelin, Weißdorn, Tropfen\nFieber, Betulan\nSchnupfen, Haut\nPrellung, Arnika";
  const [before, skin] = [await remedies("Fieber", "de-AT"), await remedies("Schnupfen", "de-AT")];
  await site.publish("synonyms", "de", { groups });
  expect((await hits("Bergwohlverleih"))[0]).toBe("signatur-detail/arnika");
  expect(await hits("Bellen im Hals", "de-AT")).toEqual(
    expect.arrayContaining(["husten", expect.stringContaining("produkt-detail")]),
  );
  expect(await remedies("Herzweh")).toEqual(new Set());
  expect(await remedies("Prellung")).toEqual(new Set());
  expect([...(await remedies("Bergwohlverleih"))].length).toBeGreaterThan(0);
  expect(await remedies("Bergwohlverleih")).toEqual(await remedies("Arnica montana"));
  expect(await remedies("Fieber", "de-AT")).toEqual(before);
  expect(await remedies("Schnupfen", "de-AT")).toEqual(skin);
  expect(await hits("Bergwohlverleih", "it-IT")).toEqual([]);
});

test("signs find something or nothing, and are no error", async () => {
  for (const q of ['"', "*", "(", "a-b", "%", "\\", "__proto__", "constructor"])
    for (const path of ["/api/search", "/de-DE/suche", "/de-DE/arzneimittel", "/de-DE/therapeutensuche"])
      expect(await site.status(`${path}?${new URLSearchParams({ q })}`), `${path} ${q}`).toBe(200);
  expect(site.logs.join()).not.toContain("searching");
});

test("a search of more than 200 characters is refused", async () => {
  expect(await site.ask(`/de-DE/suche?q=${"a".repeat(201)}`)).toMatchObject({
    status: 400,
    text: expect.stringContaining("höchstens 200 Zeichen"),
  });
});

test("search keeps to the visitor's market", async () => {
  expect(await hits("Equisan")).toContain("produkt-detail/equisan");
  expect(await hits("Equisan", "de-AT")).not.toContain("produkt-detail/equisan");
  expect(await hits("Husten", "de-AT")).toContain("husten");
  expect(await hits("Husten")).not.toContain("husten");
});

test("search follows a change and a withdrawal", async () => {
  const before = await hits("Weißdorn");
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Zyxwofan"));
  expect(await hits("Zyxwofan")).toEqual(["produkt-detail/aurelin"]);
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Aurelin"));
  expect(await hits("Zyxwofan")).toEqual([]);
  expect((await hits("Weißdorn")).toSorted()).toEqual(before.toSorted());
  await site.seed([{ type: "product", id: "equisan", action: "withdraw" }]);
  expect(await hits("Equisan")).not.toContain("produkt-detail/equisan");
  expect(site.logs.join("\n")).not.toContain("MiniSearch");
});

test("an admin's search or preview leaves nothing in a visitor's results", async () => {
  await site.publish("navigation", "default", ({ menu }) =>
    menu.push({ label: { "de-DE": "Verborgen" }, target: "/data-link", hiddenIn: ["de-DE"] }),
  );
  await site.publish("product", "aurelin", ({ name }) => (name["de-DE"] = "Verborgen"), { step: "draft" });
  expect(await site.text("/de-DE/suche?q=arnika", { as: "admin" })).toContain("Verborgen");
  expect(await site.text("/de-DE/suche?q=verborgen&preview=1", { as: "admin" })).toContain("produkt-detail/aurelin");
  expect((await hits("Verborgen")).join()).not.toMatch(/data-link|aurelin/);
});

test("an illness is not cut down to the organ that a remedy is for", async () => {
  for (const q of ["Herzinfarkt", "Hautkrebs", "Magenkrebs", "Leberzirrhose"]) {
    expect(await hits(q, "de-AT"), q).toEqual([]);
    expect(await remedies(q, "de-AT"), q).toEqual(new Set());
  }
});

test.each([
  ["Nebenwirkung melden", "de-DE", /^nebenwirkung-melden$/],
  ["Sicherheitshinweise", "de-DE", /^sicherheitshinweise$/],
  ["report a side effect", "en-EN", /side-effect/],
  ["Aurelin 50 ml", "de-DE", /\/aurelin$/],
  ["Aurelin 50ml", "de-DE", /\/aurelin$/],
  ["Salbe", "de-DE", /^produkt-detail\/(?!.*salbei)/],
])("%s in %s finds first %s", async (q, locale, wanted) => {
  expect((await hits(q, locale))[0]).toMatch(wanted);
});

test("a name is found however its numbers are spaced, behind an elided article, and as people join or part its words", async () => {
  const name = { "de-DE": "Probenkraut D 30 CO₂-Auszug 50 ml", "it-IT": "Iperichino" };
  await site.publish("ingredient", "arnika", (data) => (data.name = name));
  for (const [query, wanted, locale] of [
    ...["D30", "CO2", "50ml"].map((word) => [`Probenkraut ${word}`, /\/arnika$/]),
    ["l'iperichino", /\/arnica$/, "it-IT"],
    ["Hautbalsam Nr. 3", /hautbalsam-3$/],
    ["Johannes Kraut", /\/johanniskraut$/],
    ["Holunderblüten", /\/holunder$/],
  ])
    expect.soft((await hits(query, locale))[0], query).toMatch(wanted);
});
