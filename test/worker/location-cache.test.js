import { expect, test } from "vitest";
import { HOUR } from "#domain/time.ts";
import { png } from "../support/samples.js";
import { startSite } from "../support/site.js";

// Three isolates in one location.
const site = startSite({ variables: { LOCATION: "shared" } });
const PRODUCT = "/de-DE/produkt-detail/aurelin";

/** Where an answer came from, and the calls to storage that it waited for. Only the `answering` store ends a call. */
async function visit(path, edge, answering) {
  const silent = ["d1", "kv", "r2"].filter((store) => store !== answering);
  await site.faults(Object.fromEntries(silent.map((store) => [store, { delay: HOUR }])), edge);
  await site.calls(edge);
  const source = await site.source(path, { edge });
  const calls = await site.calls(edge);
  await site.faults({}, edge);
  return { source, waitedFor: calls.filter(({ ended }) => ended).map(({ binding }) => binding) };
}

async function served(path) {
  await site.text(path);
  await site.idle();
}

test("a page that this location has served needs no round trip, and one once the version is too old", async () => {
  await served(PRODUCT);
  expect(await visit(`${PRODUCT}?utm_source=brief`, 1)).toEqual({ source: "location", waitedFor: [] });
  await site.passTime(6000);
  expect(await visit(PRODUCT, 2, "d1")).toEqual({ source: "location", waitedFor: ["d1"] });
  expect(await visit(PRODUCT, 0)).toEqual({ source: "page", waitedFor: [] });
});

test("a page from the location is the same, but for its visitor's consent", async () => {
  const cookie = `consent=${encodeURIComponent('{"necessary":true,"performance":true}')}`;
  const first = await site.ask(PRODUCT, { headers: { cookie } });
  await site.idle();
  const second = await site.ask(PRODUCT, { edge: 1 });

  expect(second.headers.get("server-timing")).toBe("cache;desc=location");

  expect(second.text).toBe(first.text.replace('"accepted"', '"unstated"'));
  expect(second.headers.get("content-security-policy")).toBe(first.headers.get("content-security-policy"));
});

test("five seconds after a save, no isolate gets the old page from the location", async () => {
  await site.saveText("footer-disclaimer", "Fassung alt");
  await served(PRODUCT);
  await site.saveText("footer-disclaimer", "Fassung neu");
  await site.passTime(5000);
  for (const edge of [1, 2, 0]) expect(await site.text(PRODUCT, { edge })).toContain("Fassung neu");
});

test("a redirect that names a parameter wins over the cached page of its path", async () => {
  await site.seed([{ type: "redirect", id: "alt", data: { from: "/de-DE/karriere?job=7", to: "/de-DE/kontakt" } }]);
  await served("/de-DE/karriere");
  for (const edge of [0, 1])
    expect((await site.ask("/de-DE/karriere?job=7", { edge })).location).toBe("/de-DE/kontakt");
});

test("a public picture is read from R2 once for a location, and is gone from it when it is restricted", async () => {
  const { id, link } = (await site.upload("a.png", await png())).json;
  await served(link);
  expect(await visit(link, 0)).toEqual({ source: "location", waitedFor: [] });

  await site.publish("media", id, (media) => (media.audience = "professional"));
  expect(await site.status(link)).toBe(401);
});
