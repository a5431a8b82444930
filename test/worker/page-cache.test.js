import { hash } from "node:crypto";
import { expect, test } from "vitest";
import { MINUTE } from "#domain/time.ts";
import { BUNDLE_FORMAT } from "#worker/platform/content/bundle-format.ts";
import { startSite } from "../support/site.js";

const site = startSite();

/** A start page in two parts: what arrives while the magazine's articles are held back in KV, and the rest. */
async function withLateArticles(path, fault) {
  await site.faults({ kv: { matching: "get magazine", delay: MINUTE, ...fault } });
  const { status, body } = await site.fetch(path);
  const chunks = body.pipeThrough(new TextDecoderStream());
  let early = "";
  for await (const chunk of chunks.values({ preventCancel: true })) if ((early += chunk).includes("</footer>")) break;
  await site.passTime(MINUTE);
  return { status, early, late: (await Array.fromAsync(chunks)).join("") };
}

test("the first bytes, with all that a visitor came to read, arrive before a slow deferred part", async () => {
  const { early, late } = await withLateArticles("/de-DE");
  for (const part of ["Alles beginnt im Garten", "produkt-detail/aurelin", "</footer>", "stories awaited"])
    expect(early).toContain(part);
  expect(early).not.toContain("magazin-artikel/");
  expect(late).toContain("magazin-artikel/");
});

test("after an admin, a visitor gets no controls, name or cookie", async () => {
  const staff = await site.ask("/de-DE/spagyrik", { as: "admin" });
  expect(staff.headers.get("cache-control")).toBe("private, no-store");
  const ofStaff = ["Johanna Muster", "edit-pin", "staff-bar"];
  expect(ofStaff.filter((part) => staff.text.includes(part))).toEqual(ofStaff);
  for (const visitor of [await site.ask("/de-DE/spagyrik"), await site.ask("/de-DE/spagyrik")]) {
    expect(ofStaff.filter((part) => visitor.text.includes(part))).toEqual([]);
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

test.each(["/de-DE", "/de-DE/spagyrik", "/de-DE/kontakt"])(
  "%s is kept as constant bytes, whose policy allows inline scripts by their hashes alone",
  async (path) => {
    await site.text(path);
    await site.idle();
    const [{ headers, text }, again] = [await site.ask(path), await site.text(path)];
    expect(again).toBe(text);
    const scripts = [...text.matchAll(/<script(?![^>]*(?:application\/ld|src=))[^>]*>(.*?)<\/script>/gs)];
    const hashes = scripts.map(([, script]) => `'sha256-${hash("sha256", script, "base64")}'`);
    const allowed = /script-src 'self' ([^;]*)/.exec(headers.get("content-security-policy"))[1].split(" ");
    expect(allowed).toEqual(expect.arrayContaining(hashes));
    expect(allowed.filter((source) => !source.startsWith("'sha256-"))).toEqual([]);
  },
);

test.each(["/de-DE/produkt-detail/aurelin", "/de-DE/cart-data?products=aurelin"])(
  "%s answers 304, with its policy, until the content or the consent changes",
  async (path) => {
    const first = await site.ask(path);
    const headers = { "if-none-match": first.headers.get("etag") };
    await site.idle();
    const policy = (await site.ask(path)).headers.get("content-security-policy");
    for (const edge of [0, 1]) {
      const again = await site.ask(path, { headers, edge });
      expect(again).toMatchObject({ status: 304, text: "" });
      expect(again.headers.get("content-security-policy")).toBe(policy);
    }
    const cookie = `consent=${encodeURIComponent('{"necessary":true,"performance":true}')}`;
    expect(await site.status(path, { headers: { ...headers, cookie } })).toBe(200);
    await site.publish("product", "aurelin", (product) => (product.name["de-DE"] = "Aurelin N"));
    expect((await site.ask(path, { headers })).text).toContain("Aurelin N");
  },
);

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
  const page = await withLateArticles("/de-AT", { replace: ['"teaser":"', '"teaser":{"no":"text"},"was":"'] });
  expect(page).toMatchObject({ status: 200, early: expect.stringContaining("</footer>") });
  await expect.poll(() => site.logs.join("\n")).toContain("not valid as a React child");
  expect(await site.source("/de-AT")).toBe("memory");
});
