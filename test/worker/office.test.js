import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";

const site = startSite();
const api = releasesOf(site);

test("the palette finds drafts and body text within the role, and nothing from the bin", async () => {
  const titles = async (q, as) => (await site.json(`/de-DE/palette-data?q=${q}`, { as })).map(({ title }) => title);
  await site.save("article", "destillation", ({ body }) => (body["de-DE"] += "<p>Ein Zwetschgenbaum</p>"), {
    step: "draft",
  });
  await site.saveText("home-hero-header", "Zwetschgenbaum im Hof");
  await site.ask("/api/texts", {
    as: "admin",
    json: { frontendId: "home-hero-header", language: "it-IT", content: "Lo Zwetschgenbaum" },
  });
  await site.seed([{ type: "redirect", id: "weg", data: { from: "/zwetschgenbaum", to: "/kontakt" } }]);
  expect(await titles("zwetschgen", "admin")).toHaveLength(4);
  expect(await titles("zwetschgen", "reviewer-it")).toEqual([expect.stringMatching(/it-IT$/)]);
  expect(await titles("zwetschgen", "experts")).toEqual([]);
  await site.ask("/de-DE/redirect-edit/weg", { as: "admin", form: { intent: "bin" } });
  expect(await titles('"zwetschgen*(', "admin")).toHaveLength(3);
});

test("the start screen names a conflict, what goes live when, translations and recent changes, each for those concerned", async () => {
  const release = await api.create("Herbstaktion", Date.parse("2099-09-01T06:00:00Z"));
  await api.put("product/aurelin", ({ header }) => (header["de-DE"] = "Im Herbst"), { release });
  await site.publish("product", "aurelin", ({ header }) => (header["de-DE"] = "Schon jetzt"));
  await site.saveText("home-hero-header", "Ganz anders");
  const start = async (as) => visibleText(await site.text("/de-DE/office", { as })).replace(/\s+/g, " ");
  await expect.poll(() => start("admin")).toMatch(/1 Releases mit Konflikt oder Fehler Herbstaktion/);
  expect(await start("admin")).toMatch(
    /Was wann geschieht Herbstaktion Blockiert 01\.09\.2099 08:00.*Zuletzt geändert.*Titelbild/,
  );
  expect((await start("reviewer-it")).match(/Übersetzungen für \w+/g)).toEqual(["Übersetzungen für Italiano"]);
  expect(await start("experts")).not.toMatch(/Herbstaktion|Übersetzungen für|Aurelin/);
});

test("an editor copies the default navigation, and no locale gets two", async () => {
  await site.addStaff("editor", "content_editor");
  const copy = async () =>
    (await site.ask("/de-DE/navigation-edit/default", { as: "editor", form: { intent: "duplicate" } })).location
      .split("/")
      .at(-1);
  const [one, other] = [await copy(), await copy()];
  const publish = async (id, locales) =>
    (await site.save("navigation", id, (data) => (data.locales = locales), { as: "editor" })).status;
  expect(await publish(one, [])).toBe(400);
  expect(await publish(one, ["sv-SE"])).toBe(200);
  expect(await publish(other, ["sv-SE"])).toBe(400);
});

test("the newsletter banner has the company's words, and neutral ones without them", async () => {
  expect(await site.text("/de-DE/agb")).toContain("Post aus dem Garten");
  await site.saveText("banner-newsletter-heading", null);
  const html = await site.text("/de-DE/agb");
  expect(html).not.toContain("Post aus dem Garten");
  expect(html).toContain("<h2>Newsletter</h2>");
});

test("a record names its blocks in words, and its moment to the second", async () => {
  const record = visibleText(await site.text("/de-DE/records?subject=page/home", { as: "admin" }));
  expect(record).not.toContain("home-hero");
  expect(record).toMatch(/\d\d:\d\d:\d\d[^]*Titelbild/);
});
