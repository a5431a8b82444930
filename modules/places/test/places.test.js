import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { beforeEach, test } from "vitest";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { press, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { main } from "#test/support/parts.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
const CODES = readFileSync("demo/postal-codes.txt");

const upload = (bytes) => site.ask("/en-EN/postal-codes", { as: "admin", form: { file: new File([bytes], "DE.zip") } });
const importing = (lines, more) =>
  site.ask("/en-EN/stockist-import", {
    as: "admin",
    form: { step: "apply", locale: "de-DE", file: new File([lines.join("\n")], "list.csv"), ...more },
  });
const find = async (q, page = "haendler-finden") =>
  Array.from(
    (await site.text(`/de-DE/${page}?q=${encodeURIComponent(q)}`)).matchAll(/<li><div>.*?<h2>(?:<a[^>]*>)?([^<]+)/g),
    ([, name]) => name,
  );

beforeEach(async () => {
  await site.publish("market", "DE", (data) => (data.stockists = true));
  await importing([
    "Apotheke;PLZ;Ort;Land;Homepage",
    "Dom;85354;Freising;;dom.example",
    "Linde;D-80331;München;Deutschland;",
    "Elbe;1067;Dresden;;",
    "Inn;6020;Innsbruck;AT;",
  ]);
});

test("stockists and therapists are found by their distance from a place or a postal code", async () => {
  expect(await find("Dachau", "therapeutensuche")).toEqual([]);
  expect(await find("Dresden")).toEqual(["Elbe"]);
  expect((await upload(zipSync({ "readme.txt": new Uint8Array([65]), "DE.txt": CODES }))).status).toBe(200);
  for (const q of ["Dachau", "85221", "D-85221 Dachau", "dach", "Muenchen"])
    expect(await find(q), q).toEqual(["Linde", "Dom"]);
  expect(await find("01067")).toEqual(["Elbe"]);
  expect(await find("Innsbruck")).toEqual([]);
  expect((await find("Dachau", "therapeutensuche"))[0]).toBe("Tobias Mustermann");
  expect(await site.text("/de-DE/haendler-finden?q=Dachau")).toMatch(/Etwa 17 km.*https:\/\/dom\.example.*GeoNames/s);
});

test.each(["1067", "1.067", "1,067", "1067.0"])(
  "01067 is still that code when a spreadsheet saved it as %s",
  async (saved) => {
    await upload(CODES.toString().replace("\t01067\t", `\t${saved}\t`));
    await importing(["name;postalCode", `Zwinger;${saved}`], { replaces: "on" });
    expect(await site.text("/de-DE/haendler-finden?q=01067")).toMatch(/In der Nähe von 01067 Dresden.*Zwinger/s);
  },
);

test("a visitor's position becomes a postal code, and stands in no address", async () => {
  await upload(CODES);
  const page = await open("/de-DE/haendler-finden", {
    permissions: ["geolocation"],
    geolocation: { latitude: 48.2712, longitude: 11.4456 },
  });
  await press(page, "Meinen Standort verwenden");
  await page.waitForURL("/de-DE/haendler-finden?q=DE-85221");
  await expect(main(page)).toContainText("In der Nähe von 85221 Dachau");
  await expectNoBarriers(page);
});

test("a second import changes what it names and removes others only if asked, and a wrong file changes nothing", async () => {
  await importing(["name;postalCode;phone", "Dom;85354;08161 1"]);
  expect(await site.text("/de-DE/stockist-export", { as: "admin" })).toContain(
    "Dom;;85354;Freising;DE;08161 1;https://dom.example",
  );
  await importing(["name;postalCode;website", "Neu;80331;javascript:alert(1)"], { replaces: "on" });
  expect(await find("8")).toEqual(["Linde", "Dom"]);
  await importing(["name;postalCode", "Dom;85354"], { replaces: "on" });
  expect((await site.text("/de-DE/stockist-export", { as: "admin" })).match(/^\w+/gm).slice(-2).toSorted()).toEqual([
    "Dom",
    "Inn",
  ]);
  expect(await upload("PLZ;Ort\n80331;München")).toMatchObject({
    status: 400,
    text: expect.stringContaining("Line 1 lacks the columns"),
  });
});

test("20,000 stockists are searched within a search's 1,600 rows", async () => {
  const code = (index) => 10_000 + (index % 8100);
  const lines = Array.from({ length: 8100 }, (_, at) =>
    [
      "DE",
      code(at),
      `Ort${at}`,
      ...Array.from({ length: 6 }),
      47.5 + Math.floor(at / 90) * 0.075,
      6.5 + (at % 90) * 0.09,
      4,
    ].join("\t"),
  );
  await upload(lines.join("\n"));
  for (const first of [0, 10_000])
    await importing([
      "name;postalCode",
      ...Array.from({ length: 10_000 }, (_, at) => `Laden ${first + at};${code(first + at)}`),
    ]);
  await find("");
  for (const q of ["14000", "Ort4711", "Ort", "nirgends"]) {
    const { rows } = await site.costOf(async () => expect(await find(q)).toHaveLength(q === "nirgends" ? 0 : 20));
    expect(rows, q).toBeLessThan(1600);
  }
});
