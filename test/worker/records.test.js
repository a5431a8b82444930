import { expect, test } from "vitest";
import { MINUTE, wallClock } from "#domain/time.ts";
import { releasesOf } from "../support/releases.js";
import { pdf } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const api = releasesOf(site);
const record = (query = "") =>
  site.text(`/en-EN/records?subject=product/aurelin&locale=de-AT${query}`, { as: "admin" });
const NAMES_APPROVER = /<p>approver@example.test/;

test("a record names whoever approved what its market sees, and nobody once that has changed unapproved", async () => {
  await api.requireSignOff("AT");
  const release = await api.create("Neu");
  await api.put("product/aurelin", ({ header }) => (header["de-DE"] = "Freigegeben"), { release });
  await api.take(release, "submit", "approve", "publish");
  expect((await api.put("product/aurelin", ({ header }) => (header["it-IT"] = "Solo qui"))).status).toBe(200);
  expect(await record()).toMatch(NAMES_APPROVER);

  const off = await api.create("Ohne Freigabe");
  await api.put("rules/AT", (rules) => (rules.signOff = false), { release: off });
  await api.take(off, "submit", "approve", "publish");
  await api.put("product/aurelin", ({ header }) => (header["de-DE"] = "Ungeprüft"));
  expect(/<tr>(?:(?!<tr>).)*Product: Aurelin.*?<\/tr>/.exec(await record())[0]).not.toMatch(NAMES_APPROVER);
});

test("a past record's leaflet is the file of that time, for staff alone", async () => {
  const { id, link } = (await site.upload("alt.pdf", pdf("Alte Fassung"))).json;
  await site.publish("product", "aurelin", ({ markets }) =>
    Object.assign(markets.AT, { leaflet: { "de-AT": link }, leafletDate: { "de-AT": "2026-05-01" } }),
  );
  const then = wallClock(site.now(), "Europe/Berlin");
  await site.passTime(MINUTE);
  await site.upload("neu.pdf", pdf("Neue Fassung"), `&replaces=${id}`);

  const [, past] = /href="(\/media\/\w+\?at=\d+)"/.exec(await record(`&at=${then}`));
  expect(await site.text(past, { as: "viewer" })).toContain("Alte Fassung");
  expect(await site.status(past)).toBe(401);
  expect(await site.text(link)).toContain("Neue Fassung");
});

test("a binned product can be chosen", async () => {
  await site.seed([{ type: "product", id: "weg", data: { name: { "de-DE": "Wegolin" } } }]);
  await site.seed([{ type: "product", id: "weg", action: "bin" }]);
  expect(await site.text("/en-EN/records", { as: "admin" })).toContain('value="product/weg"');
});
