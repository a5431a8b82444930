import sharp from "sharp";
import { expect, test } from "vitest";
import { pdf, picture, png } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const storedKeys = async () => (await site.env.FILES.list()).objects.map(({ key }) => key);
const download = async (path, options) => Buffer.from(await (await site.fetch(path, options)).arrayBuffer());

test("a hero is uploaded, served in three WebP sizes, deleted and chosen again", async () => {
  const image = new File([await picture(2400, 1200).jpeg().toBuffer()], "feld.jpg");
  const { link } = await site.json("/api/images/uploadSingleImage/home-hero-image", { as: "admin", form: { image } });
  expect(await site.text("/de-DE")).toContain(
    `srcSet="${link}/320.webp 320w, ${link}/1024.webp 1024w, ${link}/1920.webp 1920w" width="1920" height="960"`,
  );
  for (const width of [320, 1024, 1920])
    expect(await sharp(await download(`${link}/${width}.webp`)).metadata()).toMatchObject({ format: "webp", width });
  expect((await site.ask(`${link}/320.webp`)).headers.get("cache-control")).toContain("immutable");
  expect(await site.text(`/en-EN/media-edit/${link.split("/")[2]}`, { as: "admin" })).toContain("home-hero-image");

  await site.ask("/api/images/single/", { as: "admin", method: "DELETE", json: { frontendId: "home-hero-image" } });
  expect(await site.status("/api/images/single/home-hero-image")).toBe(404);
  expect(await site.json("/api/images/web", { as: "admin" })).toContain(link);
  await site.ask("/api/images/single-selection/", { as: "admin", json: { frontendId: "home-hero-image", link } });
  expect(await site.json("/api/images/single/home-hero-image")).toMatchObject({ link });
});

test("a phone photo is shown upright, and only its original keeps its position", async () => {
  const exif = { IFD0: { Make: "Geheimphone" }, IFD3: { GPSLatitudeRef: "N", GPSLatitude: "47/1 43/1 0/1" } };
  const photo = await picture(400, 200).withExif(exif).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  expect(photo.includes("Geheimphone")).toBe(true);
  const { link } = (await site.upload("IMG_1.JPG", photo)).json;
  const { width, height, exif: served } = await sharp(await download(link)).metadata();
  expect(width).toBe(200);
  expect(height).toBe(400);
  expect(served).toBeUndefined();
  for (const key of (await storedKeys()).filter((one) => !one.endsWith("/original")))
    expect(Buffer.from(await (await site.env.FILES.get(key)).arrayBuffer()).includes("Geheimphone")).toBe(false);
});

test.each([
  [
    "HTML called .png",
    () => new File(["<script>alert(1)</script>"], "a.png", { type: "image/png" }),
    415,
    "must be a picture",
  ],
  ["an SVG", () => new File(['<svg xmlns="http://www.w3.org/2000/svg"/>'], "a.svg"), 415, "must be a picture"],
  ["a PDF", pdf, 415, "must be a picture"],
  ["half a picture", async () => new File([(await png()).slice(0, 60)], "a.png"), 415, "cannot be read"],
  ["a picture over 10 MB", async () => new File([await png(), new Uint8Array(10_500_000)], "a.png"), 413, "10 MB"],
])("%s is refused as a picture, and nothing is stored", async (_, make, status, cause) => {
  const before = await storedKeys();
  expect(await site.ask("/api/texts/image/x", { as: "admin", form: { image: await make() } })).toMatchObject({
    status,
    json: { message: expect.stringContaining(cause) },
  });
  expect(await storedKeys()).toEqual(before);
});

test("a logo may be an SVG, and keeps its shapes only", async () => {
  const svg =
    '<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="alert(1)"><script>alert(1)</script><use href="https://other.example/a"/><path d="M0 0h9"/></svg>';
  const served = await site.text((await site.upload("logo.svg", svg, "&logo=true")).json.link);
  expect(served).toMatch(/^<svg .*viewBox="0 0 9 9".*<path d="M0 0h9"/);
  expect(served).not.toMatch(/alert|other\.example/);
});

test("a document has its name and serves ranges", async () => {
  const { link } = (await site.upload("Übersicht März.pdf", pdf())).json;
  const range = (bytes) => site.ask(link, { headers: { range: `bytes=${bytes}` } });
  expect((await site.ask(link)).headers.get("content-disposition")).toMatch(/bersicht/);
  expect(await range("1-3")).toMatchObject({ status: 206, text: "PDF" });
  expect(await range("-6")).toMatchObject({ status: 206, text: "%%EOF\n" });
  expect(await range("900-")).toMatchObject({ status: 416 });
});

test("a printed code lives through a new PDF, a new target, failing counts and retirement", async () => {
  const { id, link } = (await site.upload("flyer.pdf", pdf("first"))).json;
  const code = await site.publish("trackingLink", "new", { name: "Flyer", document: link });
  expect(await site.ask(`/go/${code}`)).toMatchObject({ status: 302, location: `/data-link?code=${code}` });
  await expect
    .poll(() => site.text(`/en-EN/tracking-link-edit/${code}`, { as: "admin" }))
    .toContain("Visits in 30 days: 1");
  await site.upload("flyer-2.pdf", pdf("second"), `&replaces=${id}`);
  expect(await site.text(`/de-DE/data-link?code=${code}`)).toContain(link);
  expect(await site.text(link)).toContain("second");

  await site.publish("trackingLink", code, { name: "Flyer", target: "/de-DE/kontakt" });
  await site.faults({ d1: { matching: "link_counts", down: true } });
  expect(await site.ask(`/go/${code}`)).toMatchObject({ status: 302, location: "/de-DE/kontakt" });
  await site.faults({});

  await site.ask(`/de-DE/tracking-link-edit/${code}`, { as: "admin", form: { intent: "bin" } });
  expect(await site.text(`/de-DE${(await site.ask(`/go/${code}`)).location}`)).toContain(
    'lead">Leider ist dieses Dokument nicht mehr verfügbar.',
  );
});

test.each([
  [
    "a picture too tall for WebP",
    () => picture(1000, 17_000).png().toBuffer(),
    413,
    "At 1000 × 17000 pixels the picture is too large",
  ],
  ["a HEIC photo", () => Buffer.from("\0\0\0\u0018ftypheic\0\0\0\0mif1heic".padEnd(200, "\0")), 415, "save it as JPEG"],
  [
    "a logo with an embedded picture",
    () => '<svg><image href="data:image/png;base64,AA"/></svg>',
    415,
    "would look different",
  ],
])("%s is refused for its true cause", async (_, bytes, status, cause) => {
  expect(await site.upload("a", await bytes(), "&logo=true")).toMatchObject({
    status,
    json: { message: expect.stringContaining(cause) },
  });
});
