import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();

async function imported(type, content, step = "apply") {
  const { status, text } = await site.ask(`/en-EN/${type === "expert" ? "expert-import" : `csv-import/${type}`}`, {
    as: "admin",
    form: { file: new File([content], "a.csv"), step },
  });
  return `${status} ${visibleText(text).replace(/\s+/g, " ")}`;
}
const version = () => site.rows("select * from content_version");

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
  ["Windows-1252", Buffer.from(EXCEL, "latin1"), /^400 .*CSV UTF-8/],
  ["UTF-16", Buffer.from(`\uFEFF${EXCEL}`, "utf16le"), /^400 .*CSV UTF-8/],
  ["an unknown column", "id;Farbe\na;rot", /^400 .*no column &quot;Farbe/],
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
  expect(await site.rows("select 1 from items where id like 'kraut-%' and published")).toHaveLength(500);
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
