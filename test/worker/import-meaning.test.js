import * as fc from "fast-check";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { readDay } from "#domain/spreadsheets/cells.ts";
import { edited, importFixture, importThrough } from "../support/imports.js";
import { inGerman } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();

const imported = async (type, content, fields, as) =>
  (await importThrough(site, `csv-import/${type}`, content, fields, as)).says;
const dataOf = async (type, id) => (await site.item(type, id)).data;
const exported = (type) => site.text(`/de-DE/csv-export/${type}`, { as: "admin" });
const rowsOf = (csv) => Papa.parse(csv, { header: true, skipEmptyLines: true }).data;

test("a workbook's cell is read as it shows", async () => {
  expect(await imported("ingredient", importFixture("xlsx-rich-text.xlsx"))).toContain(
    "Struck text is left out where a field cannot strike it. Rows: 2.",
  );
  expect(await dataOf("ingredient", "hefe")).toMatchObject({
    summary: inGerman("10⁶ Zellen je g"),
    parts: inGerman("Bis 20 Tropfen"),
  });
  await imported(
    "ingredient",
    edited(importFixture("xlsx-rich-text.xlsx"), (xml) => xml.replace("parts", "botany")),
  );
  expect((await dataOf("ingredient", "hefe")).botany).toEqual(inGerman("Bis <s>40</s>20 Tropfen"));

  await imported("ingredient", importFixture("xlsx-number-format.xlsx"));
  expect((await dataOf("ingredient", "zinkprobe")).summary).toEqual(inGerman("12,5 mg"));
  await imported("ingredient", importFixture("xlsx-merged-cells.xlsx"));
  expect((await dataOf("ingredient", "k2")).family).toEqual(inGerman("Korbblütler"));
});

test("a cell that would clear its field although it is not empty is refused", async () => {
  expect(await imported("ingredient", importFixture("xlsx-formula-without-value.xlsx"))).toMatch(
    /^400.*Row 2, column parts.de-DE: the formula has no result/,
  );
  const wide = edited(importFixture("xlsx-merged-cells.xlsx"), (xml) => xml.replace("C2:C3", "B2:C3"));
  expect(await imported("ingredient", wide)).toMatch(/^400.*B2:C3 cover the column family/);
  const struck = edited(
    importFixture("xlsx-merged-cells.xlsx"),
    (xml) => xml.replace("<font/>", "<font><strike/></font>"),
    "xl/styles.xml",
  );
  const withPlainHeader = edited(struck, (xml) => xml.replace(/<c r="[A-C]1"/g, '$& s="9"'));
  expect(await imported("ingredient", withPlainHeader)).toMatch(/^400.*Row 2, column id: the whole cell is struck/);
});

test("other sheets and hidden rows are named", async () => {
  const file = edited(importFixture("xlsx-second-sheet.xlsx"), (xml) => xml.replace('<row r="2"', '$& hidden="1"'));
  expect(await imported("redirect", file, { step: "preview" })).toMatch(
    /Only the sheet “DE” is read. Not read: AT.*Hidden rows are read too: 2\./,
  );
});

test("Shopify's packs are read right, with their names, and what is left out is named", async () => {
  const packs = async (id) =>
    (await dataOf("product", id)).markets.DE.packs.map(({ name, size, unit }) => [name["de-DE"], size, unit]);
  await imported("product", importFixture("shopify-pack-size.csv"));
  expect(await Promise.all(["zinksaft", "holundersaft", "magnesium"].map(packs))).toEqual([
    [["5 mg/5 ml", 200, "ml"]],
    [[undefined, 500, "ml"]],
    [["1 g, 60 Tabletten", 60, "pieces"]],
  ]);
  expect(await imported("product", importFixture("shopify-left-out.csv"))).toMatch(
    /warnhinweis .* Not carried over: Enthält Alkohol/,
  );
  expect(await packs("dost-tropfen")).toEqual([
    ["D6", 20, "ml"],
    ["D12", 20, "ml"],
  ]);
});

test("drafts get their status from the list, and packs that a visitor cannot tell apart are not published", async () => {
  await imported("product", importFixture("shopify-left-out.csv"));
  const list = (form) => site.ask("/en-EN/product-management", { as: "admin", form: { ids: "dost-tropfen", ...form } });
  await list({ step: "status", market: "DE", status: "goods" });
  expect((await list({ step: "status", market: "DE", status: "registered" })).status).toBe(400);
  await imported("product", "id;markets.DE.packs.1.variantId;markets.DE.packs.2.variantId\ndost-tropfen;81;82");
  await list({ step: "publish" });
  expect(await site.text("/de-DE/produkt-detail/dost-tropfen")).toMatch(/D6, 20 ml.*D12, 20 ml/s);
  expect(await imported("product", "id;markets.DE.packs.2.name.de-DE\ndost-tropfen;d6")).toContain(
    "could not tell this pack from pack 1",
  );
});

test("an old shop's address leads an English browser to a market that has the product", async () => {
  await site.publish("product", "aurelin", (data) => (data.markets = { AT: data.markets.AT }));
  await imported("redirect", "from;to\n/products/*;/produkt-detail/*");
  const leadsTo = async (path) =>
    (await site.fetch(path, { headers: { "accept-language": "en" } })).headers.get("location");
  expect(await leadsTo(await leadsTo("/products/aurelin"))).toBe("/de-AT/produkt-detail/aurelin");
  expect(await leadsTo(await leadsTo("/products/delima-oel"))).toBe("/en-EN/produkt-detail/delima-oel");
});

test.each(TYPE_NAMES.filter((type) => contentType(type).csv))(
  "a copy of any exported %s is imported as the same",
  async (type) => {
    const own = /^(id|revision|from|slug\..*)$/;
    const blanked = (row, more) => ({
      ...Object.fromEntries(Object.entries(row).map(([column, cell]) => [column, own.test(column) ? "" : cell])),
      ...more,
    });
    if (type === "redirect") await imported(type, "from;to\n/alt;/de-DE/kontakt");
    const [rows] = await fc.sample(fc.shuffledSubarray(rowsOf(await exported(type)), { minLength: 1 }), {
      seed: 33,
      numRuns: 1,
    });
    // Two products cannot share an article number, so the originals give theirs up.
    await site.seed(rows.filter(() => type === "product").map(({ id }) => ({ type, id, action: "withdraw" })));
    const copies = rows.map((row, index) =>
      blanked(row, { id: `kopie${index}`, ...(row.from && { from: `/kopie${index}` }) }),
    );
    expect(await imported(type, Papa.unparse(copies))).toContain(
      `New: ${rows.length} Changed: 0 Unchanged: 0 Refused: 0`,
    );
    const after = rowsOf(await exported(type));
    expect(copies.map(({ id }) => blanked(after.find((row) => row.id === id)))).toEqual(
      rows.map((row) => blanked(row)),
    );
  },
);

const arnica = async () => rowsOf(await exported("ingredient")).find(({ id }) => id === "arnika");
const withSummary = (row, summary) => Papa.unparse([{ ...row, "summary.de-DE": summary }]);
const summary = async () => (await dataOf("ingredient", "arnika")).summary["de-DE"];

test("one's own earlier import is no conflict, and putting a value back puts it back", async () => {
  const row = await arnica();
  for (const text of ["Erste Fassung", "Zweite Fassung", row["summary.de-DE"]]) {
    expect(await imported("ingredient", withSummary(row, text))).toContain("Changed: 1");
    expect(await summary()).toBe(text);
  }
});

test("a CSV file keeps a colleague's later change, and where both have changed a value one chooses", async () => {
  const row = await arnica();
  await site.addStaff("editor", "content_editor");
  const colleagueWrites = async (text) => imported("ingredient", withSummary(await arnica(), text), {}, "editor");
  await colleagueWrites("Nicht auf Wunden");
  expect(await imported("ingredient", Papa.unparse([{ ...row, "parts.de-DE": "Wurzel" }]))).toMatch(/Changed: 1/);
  expect(await summary()).toBe("Nicht auf Wunden");

  const mine = withSummary(row, "Meine Fassung");
  async function choice() {
    const { says, html } = await importThrough(site, "csv-import/ingredient", mine);
    expect(says).toMatch(/summary.de-DE Meine Fassung Nicht auf .*editor@example.test.*Refused: 1/);
    return /summary\.de-DE<.*?name="(side-\w+)"/.exec(html)[1];
  }
  const stale = await choice();
  await colleagueWrites("Nicht auf offene Wunden");
  expect(await imported("ingredient", mine, { [stale]: "file" })).toContain("Refused: 1");
  await imported("ingredient", mine, { [await choice()]: "site" });
  expect(await summary()).toBe("Nicht auf offene Wunden");
  await imported("ingredient", mine, { [await choice()]: "file" });
  expect(await summary()).toBe("Meine Fassung");
});

test("the check shows a new row's values, and remarks on a price of 0", async () => {
  const file = `id;name.de-DE;markets.DE.status;${["size", "price", "variantId"].map((name) => `markets.DE.packs.1.${name}`).join(";")}\nneu;Neues Öl;goods;50;0;81`;
  expect(await imported("product", file, { step: "preview" })).toMatch(
    /The price is 0.*name.de-DE Neues Öl.*packs.1.size 50/,
  );
});

test("a workbook has readable headers, and prices as numbers", async () => {
  const bytes = await (await site.fetch("/en-EN/csv-export/product?format=xlsx", { as: "admin" })).bytes();
  edited(bytes, (xml) => {
    const [, column] =
      /<c r="([A-Z]+)1"[^>]*><is><t[^>]*>DE › Packs › 1 › Price[^<]*\n\[markets\.DE\.packs\.1\.price\]/.exec(xml);
    expect(xml).toMatch(new RegExp(`<c r="${column}\\d+" s="3"><v>\\d+\\.\\d+</v>`));
    return xml;
  });
});

test("a date with slashes is read where it can be read in only one way", () => {
  expect(readDay("25/11/2022").value).toBe("2022-11-25");
  expect(readDay("11/25/2022").value).toBe("2022-11-25");
  expect(readDay("01/02/2022").value).toBeUndefined();
});

/** An agency's file for a plant with this German text, made from our export and the unit of a fixture. */
async function agencyFile(name) {
  const fixture = importFixture(`xliff-${name}.xlf`).toString();
  const [, source, rest] = /<source>(.*)<\/source>([^]*)<\/trans-unit>/.exec(fixture);
  await imported("ingredient", `id;name.de-DE;botany.de-DE\nprobe;Probe;${source}`);
  await site.publish("product", "aurelin", (data) => data.composition.push({ ingredient: "probe" }));
  const ours = await site.text("/api/translations/export?language=it-IT&format=xliff12", { as: "admin" });
  return ours.replace(/ingredient:probe:botany[^]*?<\/source>/, (start) => start + rest);
}
const returned = async (body, query = "") =>
  (await site.ask(`/api/translations/import${query}`, { as: "admin", body })).json;
async function italian(release) {
  await site.ask(`/api/releases/${release}/publish`, { as: "admin", method: "POST" });
  return (await dataOf("ingredient", "probe")).botany["it-IT"];
}

test("a unit with an empty sentence is not taken, and sentences keep a space between them", async () => {
  const file = await agencyFile("empty-segment");
  expect((await returned(file)).fields).toMatchObject([
    { outcome: "refused", note: "A sentence of paragraph 1 is not translated." },
  ]);
  const { release } = await returned(
    file.replace(' <mrk mtype="seg" mid="2"/>', '<mrk mtype="seg" mid="2">Non per bambini.</mrk>'),
  );
  expect(await italian(release)).toBe("Tenere al fresco. Non per bambini.");
});

test("a tracked deletion is dropped, and the agency's corrections replace its earlier file", async () => {
  const file = await agencyFile("tracked-changes");
  const first = await returned(file.replace("fresco", "buio"));
  expect((await returned(file)).release).toBe(first.release);
  expect(await italian(first.release)).toBe("Tenere al fresco.");
  expect(await italian((await returned(file.replace("fresco", "freddo"))).release)).toBe("Tenere al freddo.");
});

test("a tool's unreviewed match is taken only once a person confirms it", async () => {
  const file = await agencyFile("fuzzy-match");
  const { release, fields } = await returned(file);
  expect(release).toBeNull();
  expect(fields[0].outcome).toBe("refused");
  expect(await italian((await returned(file, `?confirm=${fields[0].confirmation}`)).release)).toBe("Per bambini.");
});

test("a translation keeps a word processor's line break, and one with a sign of a picture font is not taken", async () => {
  const file = await agencyFile("tracked-changes");
  expect((await returned(file.replace("fresco", "5 \uF06Dg"))).fields).toMatchObject([
    { outcome: "refused", note: expect.stringContaining("would not arrive") },
  ]);
  expect(await italian((await returned(file.replace("fresco", "giorno 1\u20282 gocce"))).release)).toMatch(
    /1(<br \/>|\n)2 gocce/,
  );
});

test("a Shopify product whose description would lose a sign is left out, and the others come", async () => {
  const header = "Handle,Title,Body (HTML),Option1 Value";
  const report = await imported(
    "product",
    `${header}\nsaft,Saft,<font face=Wingdings>x</font> Kinder,20 ml\ngel,Gel,Kühlt,20 ml`,
  );
  expect(report).toContain("would not arrive");
  expect(await dataOf("product", "saft")).toBeUndefined();
  expect((await dataOf("product", "gel")).description["de-DE"]).toContain("Kühlt");
});
