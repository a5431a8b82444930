import { expect, test } from "vitest";
import { inGerman } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const page = (id, more) =>
  site.ask(`/api/content/page/${id}`, {
    as: "admin",
    method: "PUT",
    json: { data: { title: inGerman(`Titel ${id}`), path: id, ...more } },
  });
const leadsTo = async (path) => (await site.fetch(path)).headers.get("location");

test("a page stands below its parent in each locale's words, and its other addresses lead there", async () => {
  await page("ratgeber", { slug: { "it-IT": "consigli" } });
  await page("schlaf", { parent: "ratgeber", slug: { "it-IT": "sonno" } });
  expect(await site.text("/de-DE/ratgeber/schlaf")).toMatch(
    /rel="canonical" href="[^"]*\/de-DE\/ratgeber\/schlaf".*href="\/de-DE\/ratgeber"[^>]*>Titel ratgeber/s,
  );
  expect((await site.text("/it-IT/consigli/sonno")).match(/"BreadcrumbList"/g)).toHaveLength(1);
  expect(await leadsTo("/de-DE/schlaf")).toBe("/de-DE/ratgeber/schlaf");
  expect(await leadsTo("/it-IT/ratgeber/schlaf")).toBe("/it-IT/consigli/sonno");

  await site.publish("page", "ratgeber", (data) => (data.path = "rat"));
  expect(await leadsTo("/de-DE/ratgeber/schlaf")).toBe("/de-DE/rat/schlaf");
  await site.publish("page", "schlaf", (data) => (data.parent = ""));
  expect(await leadsTo("/de-DE/rat/schlaf")).toBe("/de-DE/schlaf");
});

test("no page stands below itself", async () => {
  await page("eins");
  await page("zwei", { parent: "eins" });
  expect((await page("eins", { parent: "eins" })).status).toBe(400);
  expect((await page("eins", { parent: "zwei" })).status).toBe(400);
});
