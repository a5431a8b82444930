import { randomBytes } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { test } from "vitest";
import { DAY, dayIn } from "#domain/time.ts";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { follow, press, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { dropZone, main } from "#test/support/parts.js";
import { releasesOf } from "#test/support/releases.js";
import { picture } from "#test/support/samples.js";
import { scratchFolder, startSite } from "#test/support/site.js";
import { withoutMetadata } from "../domain/jpeg.ts";

const site = startSite();
const open = startBrowser(site);
const api = releasesOf(site);
const ARTICLE = "/de-DE/magazin-artikel/destillation";
const inDays = (days) => dayIn(Date.now() + days * DAY, "Europe/Berlin");

const upload = async (name, width = 800) => (await site.upload(name, await picture(width, 400).jpeg().toBuffer())).json;

/** As the hero of the start page, and in an article's text. */
async function useEverywhere({ id, link }) {
  await site.publish("image", "home-hero-image", (slot) => (slot.link = link));
  await site.publish(
    "article",
    "destillation",
    (article) => (article.body["de-DE"] = `<p>Vorher <img src="/media/${id}/1024.webp"> nachher</p>`),
  );
}

const photo = (options) =>
  sharp(randomBytes(300 * 200 * 3), { raw: { width: 300, height: 200, channels: 3 } })
    .withExif({
      IFD0: { ImageDescription: "Geheimer Ort" },
      IFD3: { GPSLatitudeRef: "N", GPSLatitude: "47/1 30/1 0/1" },
    })
    .withMetadata({ orientation: 6 })
    .jpeg(options)
    .toBuffer();

test.each([1, 7, 100_000])(
  "a JPEG that arrives %i bytes at a time loses its position, and keeps its pixels and orientation",
  async (size) => {
    const original = Buffer.concat([
      await photo({ progressive: size === 7, quality: 20 }),
      Buffer.from("Geheimer Ort"),
    ]);
    const chunks = Array.from({ length: Math.ceil(original.length / size) }, (_, index) =>
      original.subarray(index * size, (index + 1) * size),
    );
    const clean = Buffer.from(
      await new Response(ReadableStream.from(chunks).pipeThrough(withoutMetadata())).arrayBuffer(),
    );
    const { orientation, exif } = await sharp(clean).metadata();
    expect({ orientation, exifBytes: exif.length, hasText: clean.includes("Geheim") }).toEqual({
      orientation: 6,
      exifBytes: 32,
      hasText: false,
    });
    expect((await sharp(clean).raw().toBuffer()).equals(await sharp(original).raw().toBuffer())).toBe(true);
  },
);

test("staff alone get the original, and the press gets it without its position once it is offered", async () => {
  const original = await photo();
  const { id } = (await site.upload("feld.jpg", original)).json;
  const bytes = async (path, as) => Buffer.from(await (await site.fetch(path, { as })).arrayBuffer());
  expect((await bytes(`/media/${id}/original`, "viewer")).equals(original)).toBe(true);
  expect(await site.status(`/media/${id}/original`)).toBe(404);
  expect(await site.status(`/de-DE/presse-bildarchiv/${id}`)).toBe(404);

  await site.publish("media", id, (file) => Object.assign(file, { isForPress: true, credit: "Foto: Ada Muster" }));
  expect(await site.text("/de-DE/presse-bildarchiv")).toContain("Foto: Ada Muster");
  const offered = await bytes(`/de-DE/presse-bildarchiv/${id}`);
  expect(await sharp(offered).metadata()).toMatchObject({ width: 300, height: 200 });
  expect(offered.includes("Geheim")).toBe(false);
});

test("a credit is listed while its picture is in use", async () => {
  const file = await upload("feld.jpg");
  await site.publish("media", file.id, (data) => Object.assign(data, { credit: "Ada Muster", licence: "CC BY 4.0" }));
  expect(await site.text("/de-DE/bildrechte-nachweis")).not.toContain("Ada Muster");
  await useEverywhere(file);
  expect(await site.text("/de-DE/bildrechte-nachweis")).toMatch(/Ada Muster.*CC BY 4.0/);
  expect(await site.text("/de-DE/agb")).toContain('href="/de-DE/bildrechte-nachweis"');
});

test("when a licence ends, visitors lose the picture even under sign-off, and staff and records keep it", async () => {
  const file = await upload("feld.jpg");
  await useEverywhere(file);
  await api.requireSignOff("DE");
  await site.publish("media", file.id, (data) => (data.licenceEnd = inDays(0)));
  const address = `/media/${file.id}/1024.webp`;
  const maxAge = Number(/max-age=(\d+)/.exec((await site.ask(address)).headers.get("cache-control"))[1]);
  expect(maxAge).toBeLessThanOrEqual(25 * 3600);
  expect(await site.text(ARTICLE)).toContain(address);
  const then = site.now();

  await site.passTime((maxAge + 2) * 1000);
  expect(await site.status(address)).toBe(404);
  await site.runCron(site.now());
  await site.passTime(5000);
  expect(await site.text("/de-DE")).not.toContain(file.id);
  expect(await site.text(ARTICLE)).toContain("Vorher  nachher");
  expect((await site.ask(address, { as: "viewer" })).headers.get("cache-control")).toBe("private, no-cache");
  expect(await site.status(`${address}?at=${then}`, { as: "viewer" })).toBe(200);

  const { release } = (await api.put(`media/${file.id}`, (data) => (data.licenceEnd = inDays(400)))).json;
  await api.take(release, "approve", "publish");
  expect(await site.text(ARTICLE)).toContain(address);
});

test("a licence that ends within thirty days is a to-do, from which one step replaces the picture in a release", async () => {
  const [old, other] = [await upload("alt.jpg"), await upload("neu.jpg", 900)];
  await site.publish("media", other.id, (data) => (data.alt = { "de-DE": "Neu" }));
  await useEverywhere(old);
  await site.publish("media", old.id, (data) => (data.licenceEnd = inDays(32)));
  expect(await site.text("/de-DE/office", { as: "admin" })).not.toContain("deren Lizenz endet");
  await site.publish("media", old.id, (data) => (data.licenceEnd = inDays(29)));

  const page = await open("/de-DE/office", { as: "admin" });
  await follow(page, "alt.jpg");
  await press(page, "Bild wählen");
  await press(page, "neu.jpg");
  await expectNoBarriers(page);
  await press(page, "An 2 Stellen ersetzen");
  await page.waitForURL(/release-management/);
  expect(await site.text(ARTICLE)).toContain(old.id);
  await api.take(page.url().split("/").at(-1), "publish");
  for (const path of ["/de-DE", ARTICLE]) expect(await site.text(path)).toContain(other.id);
  expect(await site.text("/de-DE/office", { as: "admin" })).not.toContain("deren Lizenz endet");
});

test("the library takes a 40 MB JPEG, warns of a duplicate, and files several pictures at once", async () => {
  const large = Buffer.concat([await picture(6000, 4000).jpeg().toBuffer(), Buffer.alloc(40_000_000)]);
  const small = await picture().jpeg().toBuffer();
  const page = await open("/de-DE/media-library", { as: "admin" });
  const files = [
    ["gross.jpg", large],
    ["eins.jpg", small],
    ["zwei.jpg", small],
  ];
  // The browser reads the files from disk: Playwright would decode a buffer in the page, which takes seconds at this size.
  const folder = scratchFolder();
  for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
  await dropZone(page).setInputFiles(files.map(([name]) => join(folder, name)));
  await expect(page.getByText("schon als „eins.jpg“ vorhanden")).toBeVisible({ timeout: 30_000 });
  const [{ link, width }] = await site.json("/api/media?q=gross", { as: "admin" });
  expect(width).toBe(1920);
  expect((await (await site.fetch(`${link}/original`, { as: "admin" })).arrayBuffer()).byteLength).toBe(large.length);

  for (const name of ["gross.jpg", "zwei.jpg"]) await page.getByRole("checkbox", { name }).check();
  await page.getByText("Ordner, Schlagwort, Rechte").click();
  await page.getByRole("textbox", { name: "Ordner" }).fill("Ernte");
  await page.getByLabel("Schlagwort hinzufügen").fill("Sommer");
  await press(page, "Übernehmen");
  await page.getByRole("combobox", { name: "Schlagwörter" }).selectOption("Sommer");
  await expect(main(page).getByRole("link", { name: /\.(jpg|svg)$/ })).toHaveCount(2);
  await expectNoBarriers(page);
  expect(await site.json("/api/media?folder=Ernte", { as: "admin" })).toHaveLength(2);
});

test("a picture is cropped for one place", async () => {
  await useEverywhere(await upload("feld.jpg"));
  const page = await open("/de-DE", { as: "admin" });
  await press(page, "Bearbeiten: home-hero-image");
  await press(page, "Zuschneiden");
  await page.getByRole("group", { name: /^Verschieben/ }).waitFor();
  await page.getByLabel("Vergrößerung").fill("2");
  await press(page, "Übernehmen");
  await expect.poll(() => site.text("/de-DE")).toContain("transform:scale(2)");
  expect(await site.text(ARTICLE)).not.toContain("scale(");
});
