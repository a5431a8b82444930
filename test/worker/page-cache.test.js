import { expect, test } from "vitest";
import { BUNDLE_FORMAT } from "#worker/platform/content/kv-cache.ts";
import { startSite } from "../support/site.js";

const site = startSite();

test("the first bytes, with all that a visitor came to read, arrive before a slow deferred part", async () => {
  await site.faults({ kv: { matching: "get magazine", delay: 1500 } });
  const chunks = [];
  for await (const chunk of (await site.fetch("/de-DE")).body.pipeThrough(new TextDecoderStream())) chunks.push(chunk);
  const early = chunks
    .slice(
      0,
      chunks.findIndex((chunk) => chunk.includes("magazin-artikel/")),
    )
    .join("");
  for (const part of ["Alles beginnt im Garten", "produkt-detail/aurelin", "</footer>", "stories awaited"])
    expect(early).toContain(part);
});

test("after an admin, a visitor gets no controls, name or cookie", async () => {
  const staff = await site.ask("/de-DE/spagyrik", { as: "admin" });
  expect(staff.headers.get("cache-control")).toBe("private, no-store");
  expect(staff.text).toMatch(/Johanna Muster[^]*edit-pin/);
  for (const visitor of [await site.ask("/de-DE/spagyrik"), await site.ask("/de-DE/spagyrik")]) {
    expect(visitor.text).not.toMatch(/Johanna Muster|edit-pin|staff-bar/);
    expect(visitor.headers.has("set-cookie")).toBe(false);
  }
  expect(await site.source("/de-DE/spagyrik", { as: "admin" })).toBe("d1");
});

test("a thousand tracking parameters share one kept page, and none of them is in it", async () => {
  expect(await site.text("/de-DE/karriere?utm_source=erster")).not.toContain("erster");
  const sources = new Set();
  for (let index = 0; index < 1000; index++)
    sources.add(await site.source(`/de-DE/karriere?${index % 2 ? "gclid" : "utm_campaign"}=${index}`));
  expect([...sources]).toEqual(["page"]);
});

test("declared parameters each have their own page", async () => {
  await site.text("/de-DE/arzneimittel");
  const filtered = await site.text("/de-DE/arzneimittel?q=aurelin");
  expect(filtered).toContain("produkt-detail/aurelin");
  expect(filtered).not.toContain("produkt-detail/betulan");
});

test("each answer of a kept page has a nonce of its own, in the header and on every inline script", async () => {
  const nonces = new Set();
  for (const { headers, text } of await Promise.all(Array.from({ length: 20 }, () => site.ask("/de-DE/spagyrik")))) {
    const [, nonce] = /nonce-(\w+)/.exec(headers.get("content-security-policy"));
    nonces.add(nonce);
    expect(
      new Set(text.match(/<script(?! type="application\/ld)[^>]*>/g).map((tag) => /nonce="(\w+)"/.exec(tag)?.[1])),
    ).toEqual(new Set([nonce]));
  }
  expect(nonces.size).toBe(20);
});

test("public API reads answer 304 until the content changes", async () => {
  const headers = { "if-none-match": (await site.ask("/api/texts/footer-disclaimer")).headers.get("etag") };
  expect(await site.status("/api/texts/footer-disclaimer", { headers })).toBe(304);
  await site.saveText("footer-disclaimer", "Anders");
  expect(await site.status("/api/texts/footer-disclaimer", { headers })).toBe(200);
});

test("a page in which a component throws in the middle of the stream is not kept", async () => {
  await site.text("/de-AT");
  await expect
    .poll(async () => (await site.env.BUNDLES.list({ prefix: `magazine-newest:${BUNDLE_FORMAT}:de-AT` })).keys)
    .toHaveLength(1);
  await site.restart();
  await site.faults({
    kv: { matching: "get magazine", delay: 300, replace: ['"teaser":"', '"teaser":{"no":"text"},"was":"'] },
  });
  expect(await site.ask("/de-AT")).toMatchObject({ status: 200, text: expect.stringContaining("</footer>") });
  await expect.poll(() => site.logs.join("\n")).toContain("not valid as a React child");
  expect(await site.source("/de-AT")).toBe("memory");
});
