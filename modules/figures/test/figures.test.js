import { expect, test } from "vitest";
import { consentValue } from "#domain/preferences.ts";
import { DAY } from "#domain/time.ts";
import { visibleText } from "#test/support/crawl.js";
import { pdf, signUp } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { countedTerm } from "../domain/figures.ts";

const site = startSite({ hurry: 10 });
const PERSON = { "user-agent": "Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0" };
const AGREED = { ...PERSON, cookie: `consent=${encodeURIComponent(consentValue(true))}` };

const report = (lines, options) => site.status("/api/figures", { body: lines.join("\n"), headers: AGREED, ...options });
const search = (q) => site.status(`/de-AT/suche?${new URLSearchParams({ q })}`, { headers: PERSON });
const stored = async () =>
  (await site.stored.figures())
    .filter(({ subject }) => subject)
    .map(({ kind, market, subject, count }) => `${kind} ${market} ${subject} ${count}`)
    .toSorted();

test("people are counted by market, and staff, crawlers, views without consent and made-up subjects are not", async () => {
  const view = ["view", "/it-IT/prodotto/aurelin"];
  await report(view, { headers: PERSON });
  await report(view, { as: "admin" });
  await report(view, { headers: { ...AGREED, "user-agent": "Googlebot/2.1" } });
  for (const lines of [view, view, ["view", "/de-DE/nirgends"], ["view", "/de-DE/reset-password/secret"], ["nonsense"]])
    expect(await report(lines)).toBe(204);
  await report(["pharmacy", "/de-DE/cart", "aurelin/03752864/4", "aurelin/03752864/5", "aurelin/1", "__proto__/x"], {
    headers: PERSON,
  });
  const { id, link } = (await site.upload("katalog.pdf", pdf())).json;
  await site.ask(link, { headers: { ...PERSON, referer: `${site.url}/de-CH/agb` } });
  await site.ask(link, { headers: { ...PERSON, "accept-language": "it-IT" } });
  await site.ask("/de-AT/newsletter", { form: signUp("anna@example.test") });
  await site.ask(await site.mailedPath("anna@example.test", "newsletter-confirm"), { form: {}, headers: PERSON });

  await expect
    .poll(stored)
    .toEqual([
      `download CH ${id} 1`,
      `download IT ${id} 1`,
      expect.stringMatching(/^pharmacy DE aurelin\/\d+ ml 9$/),
      "signUp AT newsletter 1",
      "view DE /reset-password 1",
      "view IT /produkt-detail/aurelin 2",
    ]);
  const screen = (query) => site.text(`/en-EN/site-figures?${query}`, { as: "viewer" });
  expect(await screen("kind=download")).toContain("<td>katalog.pdf</td>");
  expect(await screen("kind=pharmacy")).toMatch(
    /Hand-overs to the pharmacy: 1<.*>Packs<.*<td>Aurelin, \d+ ml<\/td><td>9</,
  );
  expect(await screen("market=IT&period=7")).toContain("Page views: 2<");
});

test("a term shows after several searches, leads to a synonym, and is never stored if it looks personal", async () => {
  for (const q of [...Array(5).fill("Zinnkraut "), "xqzzyv", "anna@example.test"]) await search(q);
  for (const q of ["wurmfarn", "Wurmfarn", "wurmfarn "])
    await site.ask(`/de-AT/suche?q=${q}`, { headers: PERSON, from: "one visitor" });
  const counts = async () => (await stored()).map((row) => row.replace(/HASH \w+/, "?")).toSorted();
  await expect
    .poll(counts)
    .toEqual(["noHit", "search"].flatMap((kind) => ["? 1", "? 1", "? 5"].map((row) => `${kind} AT ${row}`)));
  await site.passTime(DAY);
  await search("Zinnkraut");
  await expect
    .poll(counts)
    .toEqual(
      ["noHit", "search"].flatMap((kind) =>
        ["? 1", "? 1", "zinnkraut 1", "zinnkraut 5"].map((row) => `${kind} AT ${row}`),
      ),
    );
  expect(await site.text("/en-EN/site-figures?kind=noHit", { as: "admin" })).toContain('<option value="de" selected');
  for (const path of ["site-figures?kind=noHit", "figure-export"]) {
    const text = await site.text(`/en-EN/${path}`, { as: "admin" });
    expect(text, path).toContain("zinnkraut");
    expect(text, path).not.toContain("HASH");
  }
  for (const [term, meaning, said] of [
    ["zinnkraut", "Aurelin", "the term still finds nothing"],
    ["zinnkraut", "Ackerschachtelhalm", "The synonym is saved"],
  ]) {
    const form = { intent: term, step: "add", language: "de", term, meaning };
    expect(visibleText(await site.text("/en-EN/site-figures?kind=noHit", { as: "admin", form }))).toContain(said);
  }
  expect(await site.text("/de-AT/suche?q=Zinnkraut")).toContain("signatur-detail/schachtelhalm");
  expect(await site.text("/en-EN/site-figures?kind=noHit", { as: "admin" })).toContain("<td>Has a hit by now");
  await site.runCron(Date.now() + 32 * DAY);
  expect((await stored()).join()).not.toContain("HASH");

  const personal = [
    "0171 234 5678",
    "Hauptstr. 5",
    "Frau Huber",
    `pzn${"-".repeat(50)}1234567`,
    "Erika Huber Diabetes",
    "anna.huber(at)gmx",
    "12.3.1961",
    "via Roma 3",
    "meine Mutter hat Husten",
    "www.praxis-huber.de",
  ];
  const counted = (term) => countedTerm(term, new Set(["arnika", "kinder"]));
  expect(personal.map(counted)).toEqual(personal.map(() => ""));
  expect(["Arnika D12", "Hautbalsam 7", "Frauenmantel", "Zinnkraut Kinder", "PZN 01234567"].map(counted)).toEqual([
    "arnika d12",
    "hautbalsam 7",
    "frauenmantel",
    "zinnkraut kinder",
    "pzn 01234567",
  ]);
});

test("a flood costs few writes, and a failure to count costs no page", async () => {
  const total = async () =>
    (await site.stored.figures.values("count", { subject: "" })).reduce((sum, count) => sum + count, 0);
  const letters = (number) => String(number).replace(/\d/g, (digit) => "abcdefghij"[digit]);
  const calls = await site.callsDuring(async () => {
    await Promise.all(Array.from({ length: 300 }, (_, number) => report(["search", "/de-DE", letters(number)])));
    await expect.poll(total).toBe(300);
  });
  const writes = calls.filter(({ detail }) => detail.includes("into figures")).length;
  expect(writes).toBeLessThan(10);
  expect((await stored()).length).toBeLessThanOrEqual(100 * writes);
  await site.faults({ d1: { down: true, matching: "figures" } });
  expect(await search("Arnika")).toBe(200);
});

test("a file is served while the site, which its count needs, cannot be read", async () => {
  const { link } = (await site.upload("katalog.pdf", pdf())).json;
  await site.publish("site", "site", (data) => (data.timeZone = "Europe/Rome"));
  await site.faults({ kv: { down: true }, d1: { down: true, matching: "text" } });
  expect(await site.status("/de-DE/agb")).toBe(503);
  expect(await site.status(link, { headers: PERSON })).toBe(200);
});
