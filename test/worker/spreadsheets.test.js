import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { mapValues } from "#domain/collections.ts";
import { edited, importThrough } from "../support/imports.js";
import { png } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { asBeforeUpgrade } from "../support/states.js";
import { ANY } from "../support/stored.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();

const imported = async (type, content, step = "apply") =>
  (await importThrough(site, type === "expert" ? "expert-import" : `csv-import/${type}`, content, { step })).says;
const workbook = async (path) =>
  new Uint8Array(await (await site.fetch(`/de-DE/${path}`, { as: "admin" })).arrayBuffer());
const fixture = (name) => readFileSync(new URL(`../fixtures/spreadsheets/${name}`, import.meta.url));

const version = () => site.stored.version();

const HEADER = [
  "id",
  "name.de-DE",
  "image",
  "markets.DE.status",
  ...["size", "articleNumber", "variantId", "price"].map((name) => `markets.DE.packs.1.${name}`),
];
const CLEAN = `${HEADER.join(",")}\nprobe,Süßholz-Öl,Öl.png,goods,2.5,03752870,7,1234.50\n`;
const EXCEL = `Produktliste;;;;;;;\r\n;;;;;;;\r\n${HEADER.join(";")}\r\n;;;;;;;\r\nprobe; Süßholz-Öl ;öl.png;Kein Arzneimittel;2,5;3752870;7;1.234,50\r\n;;;;;;;\r\n`;

test.each(["product", "ingredient", "redirect"])(
  "exporting and importing the %s list again changes nothing",
  async (type) => {
    const before = await version();
    expect(await imported(type, await site.text(`/de-DE/csv-export/${type}`, { as: "admin" }))).toMatch(
      /New: 0 Changed: 0 Unchanged: [1-9]\d* Refused: 0/,
    );
    expect(await imported(type, await workbook(`csv-export/${type}?format=xlsx`))).toMatch(
      /New: 0 Changed: 0 Unchanged: [1-9]\d* Refused: 0/,
    );
    expect(await version()).toEqual(before);
  },
);

test("a preview changes nothing, and applying adds the row with its picture", async () => {
  const { link } = (await site.upload("Öl.png", await png())).json;
  expect(await imported("product", CLEAN, "preview")).toContain("New: 1 Changed: 0");
  expect((await site.item("product", "probe")).head).toBe(0);
  await imported("product", CLEAN);
  expect((await site.item("product", "probe")).data).toMatchObject({
    name: { "de-DE": "Süßholz-Öl" },
    image: link,
    markets: { DE: { packs: [{ size: 2.5, articleNumber: "03752870", price: 123_450 }] } },
  });
});

test.each([
  ["German Excel", `\uFEFF${EXCEL}`],
  ["Excel with its separator line", `sep=;\r\n${EXCEL}`],
  ["tabs", CLEAN.replaceAll(",", "\t")],
  ["a Mac", CLEAN.normalize("NFD").replaceAll("\n", "\r")],
])("the file from %s is the same as the clean one", async (_, content) => {
  await site.upload("Öl.png", await png());
  await imported("product", CLEAN);
  expect(await imported("product", content)).toContain("New: 0 Changed: 0 Unchanged: 1 Refused: 0");
});

test.each([
  ["Windows-1252", Buffer.from(EXCEL, "latin1"), /^400 .*CSV UTF-8.*\.xlsx/],
  ["UTF-16", Buffer.from(`\uFEFF${EXCEL}`, "utf16le"), /^400 .*CSV UTF-8/],
  ["a file without ids", "Farbe;Form\nrot;rund", /A column is still needed for: id/],
  [
    "a new variant that Excel has cut",
    CLEAN.replace(",7,", ",4.1E+13,"),
    /variantId The spreadsheet has made 4.1E\+13/,
  ],
  [
    "an unknown dosage form",
    "id;form\naurelin;Husten",
    /form &quot;Husten&quot; is unknown or ambiguous. It can be: .*Drops/,
  ],
  ["a stray quotation mark", 'id;name.de-DE\na;"Auf\nb;Zu', /^400 .*Row 2: a quotation mark/],
  ["10,001 rows", `id\n${"a\n".repeat(10_001)}`, /^400 .*more than 10,000 rows/],
  ["more than 10 MB", "id\n".padEnd(10_500_000), /^413 .*larger than 10 MB/],
  [
    "a wrong check digit",
    `${CLEAN}zwei,Zwei,,goods,1,3752865,8,1\n`.replace("Süßholz", "Anders"),
    /Refused: 1 .* 3 Zwei Refused markets.DE.packs.1.articleNumber 03752865 is no valid PZN/,
  ],
  ["a pack without a size", CLEAN.replace("2.5", ""), /Refused markets.DE.packs.1.size This is not a valid number/],
  ["an ambiguous price", CLEAN.replace("1234.50", "1.234"), /packs.1.price 1.234 is ambiguous/],
  ["a missing picture", CLEAN.replace("Öl.png", "weg.png"), /image weg.png is not in the media library/],
])("%s gets a message that names the cause, and nothing changes", async (_, content, cause) => {
  await site.upload("Öl.png", await png());
  const before = await version();
  expect(await imported("product", content)).toMatch(cause);
  expect(await version()).toEqual(before);
});

test("a formula stays text in an export, and comes back as it was", async () => {
  await site.publish("ingredient", "arnika", (data) => (data.latinName = '=HYPERLINK("https://other.example")'));
  const exported = await site.text("/de-DE/csv-export/ingredient", { as: "admin" });
  expect(exported).toContain(`;"'=HYPERLINK(`);
  expect(await imported("ingredient", exported)).toContain("New: 0 Changed: 0");
});

test("500 items are one import", async () => {
  expect(
    await imported(
      "ingredient",
      `id;name.de-DE\n${Array.from({ length: 500 }, (_, index) => `kraut-${index};Kraut ${index}`).join("\n")}`,
    ),
  ).toContain("has been applied");
  expect(
    (await site.stored.items.values("id", { published: ANY })).filter((id) => id.startsWith("kraut-")),
  ).toHaveLength(500);
});

test("a German date is read as such", async () => {
  await imported("expert", "email;lastName;registered\r\nalt@example.test;Müller;24.12.2026\r\n");
  expect(await site.text("/de-DE/expert-export", { as: "admin" })).toMatch(
    /alt@example.test;.*Müller.*;approved;2026-12-24/,
  );
});

test("redirects from an older site answer 301 before any other rule, and a loop is refused", async () => {
  await imported(
    "redirect",
    "from;to\nhttps://old.example/fileadmin/x.pdf;/demo/downloads/wegweiser.pdf\n/index.php?id=13&L=1;/de-AT/kontakt\n/Über uns/;/de-DE/ueber-uns",
  );
  for (const [path, location] of [
    ["/fileadmin/x.pdf", "/demo/downloads/wegweiser.pdf"],
    ["/index.php?L=1&id=13", "/de-AT/kontakt"],
    ["/%C3%BCber%20uns", "/de-DE/ueber-uns"],
  ]) {
    expect(await site.ask(path)).toMatchObject({ status: 301, location });
  }
  expect(await imported("redirect", "from;to\n/a;/b\n/b;/a")).toContain("lead in a circle");
});

test.each(["libreoffice.xlsx", "libreoffice.csv"])(
  "the export that a German Calc has saved as %s imports as unchanged",
  async (name) => {
    // When the files were saved, goods had their use in the two fields for intake and dosage.
    const products = await Promise.all(
      (await site.stored.items({ type: "product" })).map(({ id }) => site.item("product", id)),
    );
    const goods = products.filter(({ data }) => Object.keys(data.use).length > 0);
    const paragraph = (use, index) => mapValues(use, (html) => html.split(/(?<=<\/p>)/)[index]);
    await site.seed(
      goods.map(({ id, data }) => ({
        type: "product",
        id,
        data: { ...data, intake: paragraph(data.use, 0), dosage: paragraph(data.use, 1) },
      })),
    );
    expect(await imported("product", fixture(name))).toMatch(/New: 0 Changed: 0 Unchanged: \d\d Refused: 0 Skipped: 0/);
  },
);

test("a workbook from before a colleague's changes alters only what was edited in it", async () => {
  const exported = await workbook("csv-export/product?format=xlsx");
  await site.publish("product", "hautbalsam-1", (data) => (data.particularities["de-DE"] = "<p>Nicht ins Auge.</p>"));
  await site.publish("product", "hautbalsam-2", ({ header }) => (header["de-DE"] = "Entwurf"), { step: "draft" });
  await site.seed(["betulan", "hautbalsam-3"].map((id) => ({ type: "product", id, action: "withdraw" })));
  await site.stored.items.change({ type: "product", id: "hautbalsam-3" }, { binned: true });

  const answer = await imported(
    "product",
    edited(exported, (xml) => xml.replaceAll("<v>14.9<", "<v>15.9<")),
  );
  expect(answer).toMatch(/Public markets.\w+.packs.1.price 14,90 → 15,90[^]*In the draft only/);
  expect(answer).toContain("It is in the bin, and stays there.");
  const { data } = await site.item("product", "hautbalsam-1");
  expect(data.particularities["de-DE"]).toBe("<p>Nicht ins Auge.</p>");
  expect(data.markets.DE.packs[0].price).toBe(1590);
  for (const id of ["betulan", "hautbalsam-3"]) expect(await site.status(`/de-DE/produkt-detail/${id}`)).toBe(404);

  await site.publish("product", "hautbalsam-1", ({ markets }) => (markets.DE.packs[0].price = 1790));
  expect(
    await imported(
      "product",
      edited(exported, (xml) => xml.replaceAll("<v>14.9<", "<v>16.9<")),
    ),
  ).toContain("has changed on the site too since the export");
});

test("the check of a CSV file says who last changed each value that it would overwrite", async () => {
  await site.addStaff("editor", "content_editor");
  await site.publish("ingredient", "arnika", (data) => (data.latinName = "Arnica nova"), { as: "editor" });
  await site.publish("ingredient", "arnika", (data) => (data.flowersTo = 9));
  expect(await imported("ingredient", "id;latinName\narnika;Arnica montana", "preview")).toMatch(
    /latinName Arnica nova → Arnica montana Last changed by editor@example.test ?, \d{4}-/,
  );
});

test("numbers and dates in a workbook are read as they show, on whichever sheet has the header", async () => {
  expect(await imported("expert", fixture("typed-cells.xlsx"))).toContain("New: 1");
  expect(await site.text("/de-DE/expert-export", { as: "admin" })).toMatch(
    /neu@example.test;1;.*;Weiß;doctor;.*;01067;Dresden;DE;493012345678;approved;2026-12-24/,
  );
});

test("a workbook is refused for its unpacked size, and a broken one for being broken", async () => {
  const exported = await workbook("csv-export/redirect?format=xlsx");
  expect(
    await imported(
      "redirect",
      edited(exported, (xml) => xml + " ".repeat(41 * 2 ** 20)),
    ),
  ).toMatch(/^400 .*Unpacked, the workbook is larger than 40 MB/);
  expect(await imported("redirect", exported.subarray(0, 900))).toMatch(/^400 .*cannot be read as a workbook/);
});

test("text stays whole, labels in any language are read, and an extra column is left out", async () => {
  const cells = {
    id: "aurelin",
    "dosage.de-DE": "Bei Gewicht <zwanzig kg halbe Menge, bei >vierzig die <b>ganze</b>.",
    form: "Öl",
    "markets.DE.indications": "Herz, Kreislauf und Gefäße, Cough",
    "markets.DE.packs.1.size": "2.5E+00",
    "markets.DE.packs.1.price": "12,- €",
    Lagerplatz: "7",
  };
  expect(await imported("product", `${Object.keys(cells).join(";")}\n${Object.values(cells).join(";")}`)).toContain(
    "has been applied",
  );
  expect((await site.item("product", "aurelin")).data).toMatchObject({
    dosage: { "de-DE": "Bei Gewicht &lt;zwanzig kg halbe Menge, bei &gt;vierzig die <strong>ganze</strong>." },
    form: (await site.item("product", "mundoel-salbei")).data.form,
    markets: { DE: { indications: ["herz_kreislauf_gefaesse", "husten"], packs: [{ size: 2.5, price: 1200 }, {}] } },
  });
  expect((await site.saveText("frei", "Bei Gewicht <zwanzig kg")).json.content).toBe("Bei Gewicht &lt;zwanzig kg");
});

test("no write takes a shared shop variant, an indication as dosage form, a PDF as picture or a hidden promise", async () => {
  const { link } = (await site.upload("a.pdf", "\n%PDF-1.4\n%%EOF")).json;
  const { variantId } = (await site.item("product", "hautbalsam-2")).data.markets.DE.packs[0];
  for (const [change, cause] of [
    [(data) => (data.markets.DE.packs[0].variantId = variantId), "already belongs to a pack of hautbalsam-2"],
    [(data) => (data.form = "husten"), "What is needed: Dosage form"],
    [(data) => (data.image = link), "does not fit here"],
    [(data) => (data.image = "/demo/downloads/wegweiser.pdf"), "does not fit here"],
    [(data) => (data.dosage["de-DE"] = `<img src="${link}">`), "does not fit here"],
    [(data) => (data.header["de-DE"] = "50 \uF06Dg"), "unreadable sign"],
    [(data) => (data.header["de-DE"] = "Ein Wunder\u00ADmittel"), "Wundermittel"],
  ])
    expect(await site.save("product", "hautbalsam-1", change)).toMatchObject({
      status: 400,
      text: expect.stringContaining(cause),
    });
});

test.each([
  [
    "a practice",
    "Anrede;Nachname;E-Mail;Beruf;PLZ;Ort;Land;Status;Notiz\nHerrn;Berg;b@example.test;Arzt;1010;Wien;Österreich;aktiv;-",
    /b@example.test;2;;;Berg;doctor;;;;1010;Wien;AT;;approved/,
  ],
  [
    "Brevo",
    "CONTACT ID;EMAIL;LASTNAME;FIRSTNAME;SMS;ADDED_TIME\n7;b@example.test;Berg;Bo;4917;24-12-2026",
    /b@example.test;0;;Bo;Berg;.*;DE;4917;approved/,
  ],
  [
    "Mailchimp",
    "Email Address,First Name,Last Name,MEMBER_RATING,OPTIN_TIME\nb@example.test,Bo,Berg,2,2020-01-02 10:11:12",
    /b@example.test;0;;Bo;Berg;/,
  ],
])("a list of professionals from %s goes in unedited", async (_, content, row) => {
  expect(await imported("expert", content)).toContain("New: 1");
  expect(await site.text("/de-DE/expert-export", { as: "admin" })).toMatch(row);
});

test.each([
  ["postalCode;place\nb@example.test;Berg;1010;Wien", /Refused: 1.*Please give the country/],
  ["phone\nb@example.test;Berg;4,93012E+11", /Refused: 1.*digits are lost/],
  ["profession\nb@example.test;Berg;Koch", /Refused: 1.*It can be: doctor, pharmacist/i],
  ["place\nb@example.test;Berg;Wien\nB@example.test;Berg;Graz", /Refused: 1.*Row 2 has the same address/],
  ["state\nprofessional@example.test;Berg;suspended", /Skipped: 1.*state approved → suspended/],
])("among professionals, %j is not taken silently", async (rest, cause) => {
  const before = await site.stored.professionals();
  expect(await imported("expert", `email;lastName;${rest}`)).toMatch(cause);
  expect(await site.stored.professionals()).toEqual(before);
});

test("the Redirection plugin's export goes in unedited, without its patterns and its rules that are off", async () => {
  const rows = [
    "/alt,/de-DE/kontakt,0,301,url,4,,active",
    "^/blog/(.*),/de-DE/$1,1,301,url,0,,active",
    "/aus,/de-DE,0,301,url,0,,disabled",
  ];
  expect(await imported("redirect", ["source,target,regex,code,type,hits,title,status", ...rows].join("\n"))).toMatch(
    /New: 1 .* Refused: 0 Skipped: 2/,
  );
  expect((await site.ask("/alt")).location).toBe("/de-DE/kontakt");
});

test("an address that release 0.1 stored with an umlaut in its domain still signs in, by either spelling", async () => {
  await site.stored.staff.change({ email: "viewer@example.test" }, { email: "e@kräuterhof.test" });
  await asBeforeUpgrade(site);
  await migrate(site.env);
  for (const email of ["e@kräuterhof.test", "e@xn--kruterhof-w2a.test"])
    expect(await site.status("/api/users/authenticate", { json: { email, password: PASSWORD } })).toBe(200);
});
