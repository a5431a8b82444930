import { expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { HOUR } from "#domain/time.ts";
import { visibleText } from "../support/crawl.js";
import { inGerman, png } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { writeAsRelease01 } from "../support/states.js";

const site = startSite();

const hits = async (q, options, language = "de-DE") =>
  (await site.json(`/api/search?${new URLSearchParams({ q, language })}`, options)).flatMap((group) =>
    group.hits.map(({ path }) => path),
  );
const article = async (id, body, more) => {
  const { magazine } = (await site.item("article", "destillation")).data;
  return {
    type: "article",
    id,
    data: { title: inGerman(id), body: inGerman(body), date: "2026-01-01", magazine, ...more },
  };
};
const stamps = async () => JSON.parse((await site.stored.version.one()).stamps);

async function partsStampedBy(work) {
  const before = await stamps();
  await work();
  return Object.entries(await stamps())
    .filter(([part, stamp]) => before[part] !== stamp)
    .map(([part]) => part.replace(/\/\d+$/, "/N"))
    .toSorted();
}

test("a draft or a schedule leaves the visitors' caches alone", async () => {
  await site.text("/de-DE/produkt-detail/aurelin");
  const change = (header) => (data) => (data.header["de-DE"] = header);
  const stamped = await partsStampedBy(async () => {
    await site.publish("product", "aurelin", change("Entwurf"), { step: "draft" });
    await site.publish("product", "aurelin", change("Später"), { publishAt: "2099-01-01T00:00" });
  });
  expect(stamped).toEqual([]);
  expect(await site.source("/de-DE/produkt-detail/aurelin")).toBe("page");
});

test("a save stamps what it changed, and a picture also what shows it", async () => {
  expect(await partsStampedBy(() => site.saveText("footer-disclaimer", "x", { language: "it-IT" }))).toEqual([
    "text/it-IT",
  ]);
  let picture;
  expect(await partsStampedBy(async () => (picture = (await site.upload("a.png", await png())).json))).toEqual([
    "media/N",
  ]);
  expect(await partsStampedBy(() => site.publish("product", "aurelin", (data) => (data.image = picture.link)))).toEqual(
    ["product/N"],
  );

  await site.text("/de-DE/produkt-detail/aurelin");
  expect(
    await partsStampedBy(() => site.publish("media", picture.id, ({ alt }) => (alt["de-DE"] = "Braunglas"))),
  ).toEqual(["media/N", "product/N"]);
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain('alt="Braunglas"');
});

test("what release 0.1 writes while an upgrade is under way is caught up with", async () => {
  expect(await hits("Zyxwofan")).toEqual([]);
  await writeAsRelease01(
    site,
    "article",
    "destillation",
    { title: inGerman("Neuer Titel"), body: inGerman("Zyxwofan") },
    { published: 2 },
  );

  await expect.poll(() => hits("Zyxwofan")).toEqual(["magazin-artikel/destillation"]);
  expect(await site.text("/de-DE/magazine-management", { as: "admin" })).toContain("Neuer Titel");
  expect(await site.stored.summaries.values("revision", { id: "destillation" })).toEqual([2]);
});

test("rows that are caught up with are the same as those written with their revisions", async () => {
  await site.publish("product", "aurelin", ({ dosage }) => (dosage["de-DE"] = "Anders"));
  await site.publish("product", "aurelin", ({ dosage }) => (dosage["it-IT"] = "Diverso"));
  await site.publish("product", "aurelin", ({ header }) => (header["de-DE"] = "Entwurf"), { step: "draft" });
  const DERIVED = [site.stored.summaries, site.stored.itemIndex, site.stored.itemReferences];
  const all = () => Promise.all(DERIVED.map(async (rows) => new Set((await rows()).map((row) => JSON.stringify(row)))));
  const written = await all();
  expect((await site.stored.summaries.one({ id: "aurelin", revision: 4 })).stale.join()).toMatch(
    /^(?!.*dosage.it-IT).*dosage.en-EN/,
  );

  for (const rows of DERIVED) await rows.remove();
  await site.stored.version.change({}, { stamps: null });
  await expect.poll(() => site.status("/de-DE/office", { as: "admin" }), { timeout: 60_000 }).toBe(200);
  expect((await all()).map((rows, index) => [...rows.symmetricDifference(written[index])])).toEqual([[], [], []]);
});

test("search finds in bodies just what the market shows at that time", async () => {
  await site.seed([
    await article("offen", "<p>Zwirbelwurz</p>"),
    await article("anderswo", "Zwirbelwurz", { markets: ["AT"] }),
    { ...(await article("entwurf", "Zwirbelwurz")), action: "draft" },
    { ...(await article("geplant", "Zwirbelwurz")), publishAt: Date.now() + HOUR },
    {
      type: "blog",
      id: "fachlich",
      data: { title: inGerman("Fach"), body: inGerman("Zwirbelwurz"), date: "2026-01-01" },
    },
  ]);
  for (const q of ["Zwirbelwurz", "zwirbel", "Ziwrbelwurz"])
    expect(await hits(q), q).toEqual(["magazin-artikel/offen"]);
  expect(await hits("Zwirbelwurz", { as: "professional" })).toEqual(["magazin-artikel/offen", "blog-article/fachlich"]);
  expect(await hits("Zwirbelwurz", {}, "de-AT")).toHaveLength(2);

  await site.publish("article", "offen", ({ body }) => (body["de-DE"] = "Nebelwurz"), { step: "draft" });
  expect(await hits("Zwirbelwurz")).toEqual(["magazin-artikel/offen"]);
  expect(await hits("Nebelwurz")).toEqual([]);
  await site.seed([{ type: "magazine", id: (await site.item("article", "offen")).data.magazine, action: "withdraw" }]);
  expect(await hits("Zwirbelwurz")).toEqual([]);
});

test("products, plants and pages are found while D1 is down", async () => {
  await hits("Arnika");
  await site.faults({ d1: { down: true } });
  expect([...(await hits("Aurelin")), ...(await hits("Weißdorn")), ...(await hits("Karriere"))]).toEqual(
    expect.arrayContaining(["produkt-detail/aurelin", "signatur-detail/weissdorn", "karriere"]),
  );
});

test("the magazine's pages hold every article once, and end", async () => {
  const ids = Array.from({ length: 60 }, (_, index) => `viel-${index}`);
  await site.seed(await Promise.all(ids.map((id) => article(id, "Text"))));
  const seen = [];
  for (let path = "/de-DE/magazin-uebersicht"; path;) {
    const html = await site.text(path);
    seen.push(...[...html.matchAll(/href="\/de-DE\/magazin-artikel\/(viel-\d+)/g)].map(([, id]) => id));
    path = /href="([^"]+)" rel="next"/.exec(html)?.[1];
  }
  expect(seen.toSorted()).toEqual(ids.toSorted());
  expect(await site.status("/de-DE/magazin-uebersicht?page=9")).toBe(404);
  expect(await site.text("/de-DE/magazin-uebersicht?page=2")).toMatch(/rel="canonical" href="[^"]+\?page=2"/);
});

test("a hit in a professionals' list opens the page that it stands on", async () => {
  const question = (index) => ({
    type: "information",
    id: `frage-${index}`,
    data: { kind: "faq", title: inGerman(`Frage${index}x`), body: inGerman("Antwort"), date: `${2000 + index}-01-01` },
  });
  await site.seed(Array.from({ length: 45 }, (_, index) => question(index)));
  const [path] = await hits("Frage3x", { as: "professional" });
  expect(visibleText(await site.text(`/de-DE/${path}`, { as: "professional" }))).toMatch(/Frage3x[^]*Seite 3/);
});

test("past a type's limit a save is refused clearly, and making room is always allowed", async () => {
  const menus = Array.from({ length: 19 }, (_, index) => ({
    type: "navigation",
    id: `menu-${index}`,
    action: "draft",
    data: { name: "Menü" },
  }));
  await site.seed(menus);
  const another = () => site.save("navigation", "new", { name: "Noch eins", locales: ["sv-SE"] });
  expect(await another()).toMatchObject({
    status: 400,
    text: expect.stringContaining("Navigation: a site holds at most 20."),
  });
  await site.publish("navigation", "menu-0", (menu) => (menu.name = "Anders"), { step: "draft" });
  await site.seed([{ type: "navigation", id: "menu-0", action: "bin" }]);
  expect((await another()).status).toBe(303);

  const long = (index) => ({
    type: "text",
    id: `lang-${index}@de-DE`,
    data: { frontendId: `lang-${index}`, content: "Wort ".repeat(38_000) },
  });
  await site.seed(Array.from({ length: 24 }, (_, index) => long(index)));
  expect((await site.saveText("zu-viel", "Wort ".repeat(38_000))).json.fields.id).toContain(
    "at most 5,000,000 characters",
  );
});

test.each([
  ["8033", "Tobias"],
  ["münch", "Tobias"],
  ["80331 Muenchen", "Tobias"],
  ["Kempten", "Anna"],
  ["80333 München", "Tobias"],
  ["Kempten München", undefined],
  ["Dresden", undefined],
  ["Mustermann", undefined],
])("the therapist search for %s finds %s", async (q, name) => {
  expect(/Tobias|Anna|Mira/.exec(await site.text(`/de-DE/therapeutensuche?q=${q}`))?.[0]).toBe(name);
});

test("the drafts and schedules of release 0.1 survive, each time as a release of its own", async () => {
  const [start, end] = [Date.now() + HOUR, Date.now() + 2 * HOUR];
  await writeAsRelease01(site, "product", "betulan", { header: inGerman("Geplant betulan") });
  await writeAsRelease01(
    site,
    "product",
    "aurelin",
    { header: inGerman("Geplant aurelin") },
    { publishAt: start, withdrawAt: end },
  );
  await migrate(site.env);
  expect(await site.text("/de-DE/product-edit/betulan", { as: "admin" })).toContain("Geplant betulan");

  const page = () => site.ask("/de-DE/produkt-detail/aurelin", { as: "admin" });
  const reach = async (time) => {
    expect(await site.stored.version.values("nextChangeAt")).toEqual([time]);
    await site.passTime(HOUR);
  };
  expect((await page()).text).not.toContain("Geplant aurelin");
  await reach(start);
  expect((await page()).text).toContain("Geplant aurelin");
  await reach(end);
  expect((await page()).status).toBe(404);
});
