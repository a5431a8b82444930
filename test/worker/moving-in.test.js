import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { dayOf } from "#domain/time.ts";
import { visibleText } from "../support/crawl.js";
import { alertsIn } from "../support/markup.js";
import { picture, signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();

const words = (html) => visibleText(html).replace(/\s+/g, " ");
const apply = async (path, csv, fields) =>
  words(
    await site.text(`/en-EN/${path}`, {
      as: "admin",
      form: { step: "apply", file: new File([csv], "list.csv"), ...fields },
    }),
  );

const SHOPIFY = `Handle,Title,Body (HTML),Vendor,Option1 Name,Option1 Value,Variant SKU,Variant Price,Variant Barcode,Image Src,SEO Title
lindenoel,Lindenöl,"<p>Mild, <b>hell</b>.</p>",Lindenhof,Größe,50 ml,L50,12.90,'4150123456782,https://cdn.example.com/files/linde.jpg?v=1,Öl der Linde
lindenoel,,,,,"0,1 l",L100,19.00,4012345678901,,
lindenoel,,,,,"0,2 l",L200,29.00,4012345678900,,
lindenoel,,,,,,,,,https://cdn.example.com/files/fehlt.jpg,
aurelin,Aurelin,,Lindenhof,Title,Default Title,,1.00,,,
`;

test("Shopify's file gives a draft for each handle, which cannot be published without a legal status", async () => {
  const variant = (id, title) => ({ id: `gid://shopify/ProductVariant/${id}`, title, sku: null });
  const nodes = [
    { handle: "lindenoel", variants: { nodes: [variant(73, "0,2 l"), variant(72, "0,1 l"), variant(71, "50 ml")] } },
  ];
  const shop = createServer((_, response) =>
    response.end(JSON.stringify({ data: { products: { nodes, pageInfo: { hasNextPage: false, endCursor: null } } } })),
  );
  await once(shop.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => shop.close());
  await site.publish("market", "DE", (data) => (data.shop.shopify = `http://127.0.0.1:${shop.address().port}`));
  const { link } = (await site.upload("linde.jpg", await picture(40, 40).jpeg().toBuffer())).json;

  const result = await apply("csv-import/product", SHOPIFY);
  for (const said of ["4012345678900 is no valid", "fehlt.jpg", "is here already", "set their legal status"])
    expect(result).toContain(said);
  const { data, published } = await site.item("product", "lindenoel");
  expect(published).toBe(null);
  expect(data).toMatchObject({
    description: { "de-DE": "<p>Mild, <strong>hell</strong>.</p>" },
    image: link,
    seo: { title: { "de-DE": "Öl der Linde" } },
  });
  expect(data.markets.DE.packs).toEqual([
    { size: 50, unit: "ml", name: {}, articleNumber: "12345678", gtin: "4150123456782", variantId: "71", price: 1290 },
    { size: 100, unit: "ml", name: {}, articleNumber: "", gtin: "4012345678901", variantId: "72", price: 1900 },
    { size: 200, unit: "ml", name: {}, articleNumber: "", gtin: "", variantId: "73", price: 2900 },
  ]);

  const bulk = await site.ask("/en-EN/product-management", {
    as: "admin",
    form: { step: "publish", ids: "lindenoel" },
  });
  expect(bulk.status).toBe(400);
  expect(bulk.text).toContain("Choose its legal status first.");
  await site.publish("product", "lindenoel", ({ markets }) => (markets.DE.status = "goods"));
  await apply("csv-import/product", SHOPIFY);
  expect((await site.item("product", "lindenoel")).head).toBe(2);
});

test("subscribers come with the date and source of their consent, and nobody who has left comes back", async () => {
  const list = `E-Mail;Vorname;Einwilligung am;Sprache;Status
Anna@example.test;Anna;24.12.2021;it;aktiv
ben@example.test;Ben;2022-03-01 10:15:00;;
cora@example.test;Cora;01.02.2020;;abgemeldet
dirk@example.test;Dirk;01.02.2020;;
`;
  const rows = async () =>
    (await site.stored.subscribers())
      .map((row) => ({ ...row, day: dayOf(row.confirmedAt ?? 0) }))
      .toSorted((one, other) => one.email.localeCompare(other.email));
  expect(await apply("subscriber-import", list)).toContain("Refused: 3");
  await apply("subscriber-import", list, { source: "Alte Website" });
  expect(await rows()).toMatchObject([
    { email: "anna@example.test", locale: "it-IT", source: "Alte Website", day: "2021-12-24" },
    { email: "ben@example.test", locale: "de-DE", day: "2022-03-01" },
    { email: "dirk@example.test" },
  ]);
  expect(await site.mails()).toEqual([]);

  const { unsubscribeKey: key } = await site.stored.subscribers.one({ email: "anna@example.test" });
  await site.ask(`/api/newsletter/unsubscribe/${key}`, { form: { "List-Unsubscribe": "One-Click" } });
  await site.ask("/en-EN/personal-data?email=ben@example.test", {
    as: "admin",
    form: { intent: "erase", email: "ben@example.test" },
  });
  expect(await apply("subscriber-import", list.replace("abgemeldet", ""), { source: "Messe" })).toContain("Skipped: 3");
  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  expect((await rows()).map(({ email }) => email)).toEqual(["anna@example.test", "dirk@example.test"]);
});

const removeDemo = (as, fields) => site.ask("/en-EN/launch", { as, form: { intent: "removeDemo", ...fields } });
const checklist = async (as) => words(await site.text("/en-EN/launch", { as }));

test("the demo goes with its people once there is a real admin, and only what is ticked or needed stays", async () => {
  expect((await removeDemo("admin")).text).toContain("First make an admin account of your own.");
  await site.addStaff("owner", "Admin");
  for (const id of ["aurelin", "equisan"]) await site.publish("product", id, (data) => (data.name["de-DE"] += " neu"));
  await site.saveText("home-hero-subheader", "Unser eigener Satz");
  const { composition, linked } = (await site.item("product", "aurelin")).data;
  expect(linked).not.toEqual([]);
  expect(await checklist("owner")).toMatch(/What is ticked stays.*Aurelin.*Ingredient ?: .* for Aurelin/);

  const offered = ["product/aurelin", "product/equisan"];
  expect((await removeDemo("owner", { offered, keep: offered[0] })).status).toBe(200);
  expect((await site.json("/api/product/all")).map(({ id }) => id)).toEqual(["aurelin"]);
  expect(await site.json("/api/ingredient/all")).toHaveLength(composition.length);
  await site.publish("product", "aurelin", (data) => (data.name["de-DE"] = "Aurelin"), { as: "owner" });
  expect(await site.text("/de-DE")).toContain("Unser eigener Satz");
  expect(await site.text("/de-DE/therapeutensuche?q=Kempten")).not.toContain("fiktiv");
  expect(await site.stored.staff.values("email")).toEqual(["owner@example.test"]);
  expect(await site.stored.professionals()).toEqual([]);
  expect(await checklist("owner")).toMatch(
    /without text 2 left.*only a title 8 left.*company data 5 left.*for messages 5 left/,
  );
});

test("a company's own items keep what they need of the demo, and lose their links to the rest", async () => {
  await site.addStaff("owner", "Admin");
  const { composition, category } = (await site.item("product", "aurelin")).data;
  const product = { name: { "de-DE": "Eigenmittel" }, category, composition, linked: ["equisan"] };
  const notice = { product: "betulan", name: { "de-DE": "Betulan" }, markets: ["DE"], text: { "de-DE": "Rückruf." } };
  await site.seed([
    { type: "product", id: "eigenmittel", data: product },
    { type: "safetyNotice", id: "rueckruf", data: notice },
  ]);
  expect(await checklist("owner")).toMatch(/Ingredient ?: .* for Eigenmittel/);

  expect((await removeDemo("owner")).status).toBe(200);
  expect((await site.stored.items.values("id", { type: "product", binned: false })).toSorted()).toEqual([
    "betulan",
    "eigenmittel",
  ]);
  expect((await site.item("product", "eigenmittel")).data).toMatchObject({ composition, linked: [] });
  for (const { ingredient } of composition) expect((await site.item("ingredient", ingredient)).binned).toBe(0);
});

test("the checklist judges what is published, not a draft", async () => {
  await site.save("brand", "brand", (data) => (data.demo = false), { step: "draft" });
  expect(await checklist("admin")).toMatch(/without text Done.*only a title Done.*The demo notice 1 left/);
});

test("French Switzerland has French menus and francs, and the holding page has the logo", async () => {
  const { link } = (await site.upload("logo.png", await picture(200, 80).png().toBuffer())).json;
  await site.publish("site", "site", (data) => data.activeLocales.push("fr-CH"));
  expect(await site.text("/fr-CH")).toMatch(/>Nos valeurs<.*>Mentions légales</s);
  expect((await site.item("market", "CH")).data.shop.currency).toBe("CHF");
  await site.publish("brand", "brand", (data) => (data.logo = link));
  await site.publish("site", "site", (data) => (data.live = false));
  expect(await site.text("/fr-CH")).toMatch(new RegExp(`<main.*${link}`, "s"));
});

test("binning several items that are in use names each with its uses", async () => {
  const { text } = await site.ask("/en-EN/ingredient-management", {
    as: "admin",
    form: { step: "bin", ids: ["arnika", "salbei"] },
  });
  expect(alertsIn(text)[0].trim().split("\n")).toEqual([
    expect.stringMatching(/^Arnica: .*, /),
    expect.stringMatching(/^Sage: .*, /),
  ]);
});

test("a second market's Shopify file adds to the first, and a description keeps its breaks and names its losses", async () => {
  const file = (title, body, price) =>
    `Handle,Title,Body (HTML),Option1 Value,Variant Price\nlindenoel,${title},${body},50 ml,${price}\n`;
  const german = file(
    "Lindenöl",
    "<div>Kinder: 1</div><div>5 Tropfen<img src=//cdn.test/n.png alt=Nährwerte></div>",
    "12.90",
  );
  expect(await apply("csv-import/product", german)).toContain("Left out of the text: Nährwerte //cdn.test/n.png");
  await apply("csv-import/product", file("Olio di tiglio", "Mite.", "14.00"), { locale: "it-IT" });
  await apply("csv-import/product", file("Anders", "Anders.", "1.00"));
  expect((await site.item("product", "lindenoel")).data).toMatchObject({
    name: { "de-DE": "Lindenöl", "it-IT": "Olio di tiglio" },
    description: { "de-DE": "<p>Kinder: 1</p><p>5 Tropfen</p>", "it-IT": "<p>Mite.</p>" },
    markets: { DE: { packs: [{ price: 1290 }] }, IT: { packs: [{ price: 1400 }] } },
  });
});

test("any column that says so keeps someone who has left off the list", async () => {
  const list = `E-Mail;Einwilligung am;Abgemeldet am;Status;Blacklisted;Accepts Email Marketing
a@example.test;01.02.2020;;Gold;No;yes
b@example.test;01.02.2020;;unsubscribed;No;yes
c@example.test;01.02.2020;;;Yes;yes
d@example.test;01.02.2020;;;No;no
e@example.test;01.02.2020;03.04.2023;;No;yes
`;
  await apply("subscriber-import", list, { source: "Shop" });
  expect(await site.stored.subscribers.values("email")).toEqual(["a@example.test"]);
  await apply(
    "subscriber-import",
    `E-Mail;Einwilligung am;Abgemeldet am\n${["b", "d"].map((one) => `${one}@example.test;01.02.2024;0000-00-00`).join("\n")}`,
    { source: "Messe" },
  );
  expect(await site.stored.subscribers.values("email", { source: "Messe" })).toEqual(["d@example.test"]);
});

test("a demo item whose edit waits in a release counts as edited, and its release can still be published", async () => {
  await site.addStaff("owner", "Admin");
  const { id } = await site.json("/api/releases", { as: "owner", json: { name: "Herbst" } });
  await site.publish("product", "vismaret", (data) => (data.name["de-DE"] += " neu"), { as: "owner", intoRelease: id });
  expect(await checklist("owner")).toMatch(/What is ticked stays.*Vismaret/);
  await removeDemo("owner", { offered: "product/vismaret", keep: "product/vismaret" });
  expect(await site.ask(`/api/releases/${id}/publish`, { as: "owner", method: "POST" })).toMatchObject({ status: 200 });
});

test("a Shopify file brings a picture that was uploaded after its first import, and names a row that nests absurdly", async () => {
  const header = "Handle,Title,Body (HTML),Option1 Value,Image Src\n";
  const upload = async (name, width) => (await site.upload(name, await picture(width, 40).jpeg().toBuffer())).json.link;
  const file = `${header}ulme,Ulme,,50 ml,https://cdn.test/eins.jpg\nulme,,,,https://cdn.test/zwei.jpg\n`;
  const second = await upload("zwei.jpg", 50);
  await apply("csv-import/product", file);
  const first = await upload("eins.jpg", 60);
  await apply("csv-import/product", file);
  expect((await site.item("product", "ulme")).data).toMatchObject({ image: first, morePictures: [{ image: second }] });
  expect(await apply("csv-import/product", `${header}esche,Esche,${"<div>".repeat(5000)}x,50 ml,\n`)).toContain(
    "Refused: 1",
  );
});

test("the demo leaves no id, menu entry or file behind, and what is written afterwards is the company's", async () => {
  await site.addStaff("owner", "Admin");
  await removeDemo("owner");
  expect(await site.stored.items({ binned: true })).toEqual([]);
  expect((await site.env.FILES.list()).objects).toEqual([]);
  expect(JSON.stringify((await site.item("navigation", "default")).data)).not.toMatch(/hautbalsam|delima/);
  const as = "owner";
  await site.ask("/en-EN/csv-import/ingredient", {
    as,
    form: { file: new File(["id;name.de-DE\narnika;Unsere Arnika"], "a.csv"), step: "apply" },
  });
  expect(await site.text("/de-DE/signatur-detail/arnika")).toContain("Unsere Arnika");
  expect((await site.save("category", "new", { name: { "de-DE": "Tropfen" }, kind: "form" }, { as })).location).toMatch(
    /\/tropfen$/,
  );

  await site.publish("page", "impressum", (data) => (data.title["de-DE"] = "Unser Impressum"), { as });
  await site.saveText("impressum-text-text", "Unsere Firma", { as });
  expect(await checklist(as)).not.toContain("What is ticked stays");
  await removeDemo(as, { offered: ["page/impressum", "text/impressum-text-text@de-DE"] });
  expect(await site.text("/de-DE/impressum")).toContain("Unsere Firma");
});

test("a demo page that lies in the bin with one's own text is still whole after the demo is removed", async () => {
  await site.addStaff("owner", "Admin");
  await site.saveText("husten-head-header", "Unser Rat");
  await site.seed([{ type: "page", id: "husten", action: "bin" }]);
  const parts = async () => (await site.stored.items.values("id")).filter((id) => id.startsWith("husten-")).toSorted();
  const before = await parts();
  await removeDemo("owner");
  expect(await site.item("page", "husten")).toMatchObject({ binned: 1 });
  expect(await parts()).toEqual(before);
});
