import { get } from "node:http";
import { expect, test } from "vitest";
import { startSite } from "../support/site.js";

const site = startSite();

test.each([
  ["de-AT,de;q=0.9", "/de-AT"],
  ["DE-ch", "/de-CH"],
  ["it-CH", "/it-IT"],
  ["en-GB,de;q=0.8", "/en-EN"],
  ["de;q=0,it", "/it-IT"],
  ["fr,it;q=0.4", "/it-IT"],
  ["ja", "/en-EN"],
  ["*", "/de-DE"],
  [",".repeat(2000), "/de-DE"],
])("a browser that asks for %# lands in its language", async (language, location) => {
  const answer = await site.ask("/", { headers: { "accept-language": language } });
  expect(answer).toMatchObject({ status: 302, location });
  expect(answer.headers.get("cache-control")).toBe("no-store");
  expect(answer.headers.get("vary")).toContain("Accept-Language");
});

test("a client without Accept-Language lands in de-DE", async () => {
  const { headers } = await new Promise((resolve) => get(site.url, resolve));
  expect(headers.location).toBe("/de-DE");
});

test.each([
  ["/suche?q=gr%C3%BCn&utm_source=x", 302, "/de-DE/suche?q=gr%C3%BCn&utm_source=x"],
  ["/de-de/kontakt/", 301, "/de-DE/kontakt"],
  ["/de-DE/Kontakt", 301, "/de-DE/kontakt"],
  ["/sv-SE/kontakt", 302, "/de-DE/kontakt"],
  ["/de-DE/nirgends", 302, "/de-DE"],
  ["/de-DE/husten", 302, "/de-DE"],
  ["/it-IT/cart", 302, "/it-IT"],
  ["//other.example/", 404, null],
  ["//other/", 302, "/de-DE"],
  ["/%5Cother.example", 404, null],
  ["/de-DE/produkt-detail/%E0%A4%A", 400, null],
  ["/de-DE/produkt-detail/constructor", 404, null],
  ["/de-DE/404", 404, null],
  ["/api/nothing", 404, null],
  ["/wp-login.php", 404, null],
  ["/index.php?id=12", 301, "/de-DE/kontakt"],
])("%s answers %i %s", async (path, status, location) => {
  expect(await site.ask(path)).toMatchObject({ status, location });
});

test("a page's data has the rules of the page", async () => {
  expect(await site.text("/de-DE/kontakt.data")).toContain("Schreiben Sie uns");
  expect(await site.source("/de-DE/kontakt.data")).toBe("page");
  const moved = await site.ask("/de-DE/husten.data");
  expect(moved.status).toBe(204);
  expect(moved.headers.get("x-remix-redirect")).toBe("/de-DE");
});

test("an inactive locale is open to admins, and falls back on German marked as such", async () => {
  const page = await site.text("/sv-SE/spagyrik", { as: "admin" });
  expect(page).toContain('<html lang="sv-SE"');
  expect(page).toMatch(/lang="de">Trennen und wieder vereinen/);
});

test.each(["/de-DE", "/de-DE/404", "/", "/api/health", "/api/nothing", "/robots.txt", "/de-DE.data", "/favicon.svg"])(
  "%s carries the security headers, fresh or kept",
  async (path) => {
    for (const { headers } of [await site.ask(path), await site.ask(path)]) {
      expect(headers.get("x-content-type-options")).toBe("nosniff");
      expect(headers.get("referrer-policy")).toBe("strict-origin-when-cross-origin");
      expect(headers.get("content-security-policy")).toMatch(/default-src '(self|none)'/);
      expect(headers.get("content-security-policy")).not.toMatch(/script-src[^;]*unsafe/);
    }
  },
);
