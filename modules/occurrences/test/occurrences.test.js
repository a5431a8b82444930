import * as fc from "fast-check";
import { test } from "vitest";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { walk, withValueAt } from "#domain/content/walk.ts";
import { PhraseList } from "#domain/markets/phrases.ts";
import { readingOf, withSpansReplaced } from "#domain/rich-text/reading.ts";
import { Phrase } from "#domain/search/phrase.ts";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { fillIn, follow, press, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { main } from "#test/support/parts.js";
import { releasesOf } from "#test/support/releases.js";
import { pdf, pdfWith } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
const api = releasesOf(site);
const PHRASE = "sanft wie Morgentau";

const find = (q, more) => site.json(`/api/occurrences?${new URLSearchParams({ q, ...more })}`, { as: "viewer" });
const placesOf = async (q, more) =>
  (await find(q, more)).items.map(({ type, id, field, state }) => `${type}/${id} ${field} ${state}`).toSorted();
const ban = (markets, phrase = PHRASE) => site.publish("ban", "new", { phrase, markets });
const tagline =
  (text, locale = "de-DE") =>
  (data) =>
    (data.header[locale] = text);

test.each([
  ["<p>Es <strong>he</strong>ilt&nbsp;ALLES.</p>", "heilt alles", "<p>Es <strong>pflegt</strong>.</p>"],
  ["<p>hei\u00ADlende Kraft, unheilvoll</p>", "heil*", "<p>pflegt Kraft, unheilvoll</p>"],
  [
    '<p><img src="/a.png" alt="Es heilt &amp; hilft" /></p>',
    "heilt & hilft",
    '<p><img src="/a.png" alt="Es pflegt" /></p>',
  ],
  ["<p>Große Kraft</p>", "grosse kraft", "<p>pflegt</p>"],
  ["<p>heilt, alles</p>", "heilt alles", "<p>heilt, alles</p>"],
])("in %s, replacing %s gives %s", (html, phrase, expected) => {
  expect(withSpansReplaced(html, new Phrase(phrase).spansIn(readingOf(html)), "pflegt")).toBe(expected);
});

test("whatever the wording check finds is found", async () => {
  const word = fc.constantFrom("heilt", "Heil", "alles", "für", "5", "15", "ml", "-", ".");
  const words = (maxLength) =>
    fc
      .array(fc.tuple(word, fc.constantFrom(" ", "", "\n")), { minLength: 1, maxLength })
      .map((all) => all.flat().join("").trim());
  await fc.assert(
    fc.property(words(12), words(2), (text, phrase) => {
      const findings = new PhraseList(phrase.replaceAll("\n", " ")).find(text);
      expect(findings.length === 0 || new Phrase(phrase).spansIn(text).length > 0).toBe(true);
    }),
    { seed: 7, numRuns: 300 },
  );
});

test("a phrase that is planted in any field of any type is found there", async () => {
  const ofEachType = await Promise.all(
    TYPE_NAMES.map(async (type) => {
      const [{ id } = {}] = await site.stored.items({ type });
      const { data } = id ? await site.item(type, id) : {};
      const fields = [...walk(contentType(type).widget, data)].filter(
        ({ widget, value, path }) =>
          typeof value === "string" &&
          (widget.kind === "html" || ["text", "multiline"].includes(widget.input)) &&
          !widget.customInput &&
          // These take digits alone.
          !["articleNumber", "gtin", "variantId"].includes(path.at(-1)),
      );
      return fields.length > 0 && type !== "redirect" ? [{ type, id, data, fields }] : [];
    }),
  );
  const dice = await fc.sample(fc.noBias(fc.nat()), { seed: 7, numRuns: TYPE_NAMES.length });
  const planted = ofEachType.flat().map(({ type, id, data, fields }, index) => {
    const { widget, value, path } = fields[dice[index] % fields.length];
    const text =
      String(value) + (widget.kind === "html" ? "<p>So <em>san</em>ft wie Morgentau</p>" : " Sanft  wie Morgentau");
    const field = path.join(".").replace(/\.[a-z]{2}-[A-Z]{2}$/, "");
    return {
      change: { type, id, data: withValueAt(data, path, text), action: "draft" },
      place: `${type}/${id} ${field} waiting`,
    };
  });
  await site.seed(planted.map(({ change }) => change));
  expect(planted.length).toBeGreaterThan(15);
  expect(await placesOf(PHRASE)).toEqual(planted.map(({ place }) => place).toSorted());
});

test("the total is true, and the cursor reaches every hit once", async () => {
  await site.seed(
    Array.from({ length: 120 }, (_, index) => ({
      type: "ingredient",
      id: `kraut-${index}`,
      data: { name: { "de-DE": `${PHRASE} ${index}` } },
    })),
  );
  const ids = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await find(PHRASE, { cursor });
    expect(page.total).toBe(120);
    ids.push(...page.items.map(({ id }) => id));
    ({ cursor } = page);
  }
  expect(new Set(ids).size).toBe(ids.length);
  expect(ids).toHaveLength(120);
  expect(await site.status("/api/occurrences?q=*tau", { as: "viewer" })).toBe(400);
});

test("addresses and the text of PDFs are searched, an unreadable PDF is named, and a market sees only its own", async () => {
  const { id } = (await site.upload("gut.pdf", pdfWith("Es ist sanft wie Mor-", "gentau."))).json;
  await site.upload("kaputt.pdf", pdf());
  await site.publish("page", "agb", (page) => (page.slug["de-DE"] = "sanft-wie-morgentau"));
  await site.publish("product", "aurelin", tagline(PHRASE, "it-IT"));
  await site.saveText("home-hero-header", PHRASE);
  await site.runCron(site.now());
  const everywhere = [`media/${id} text live`, "page/agb slug live"];
  expect(await placesOf(PHRASE, { market: "DE" })).toEqual([...everywhere, "text/home-hero-header@de-DE content live"]);
  expect(await placesOf(PHRASE, { market: "IT" })).toEqual([everywhere[0], "product/aurelin header live"]);
  expect((await find(PHRASE)).unread).toMatchObject([{ fileName: "kaputt.pdf", state: "unreadable" }]);
});

test("no change adds a banned phrase for its market, and what has it can still be corrected", async () => {
  await site.publish("product", "betulan", tagline(`${PHRASE}!`));
  await site.saveText("home-hero-header", PHRASE);
  const release = await api.create("Vorher");
  await api.put("ingredient/arnika", ({ name }) => (name["de-DE"] = PHRASE), { release });
  const harmless = (await site.upload("a.pdf", pdfWith("Harmlos"))).json;
  const holding = (await site.upload("b.pdf", pdfWith(PHRASE))).json;
  await ban(["AT", "IT"]);

  const refused = {
    "with a reason": await api.put("product/aurelin", tagline("SANFT wie Morgen\u00ADtau"), { reason: "Trotzdem" }),
    "in a text": await site.saveText("footer-disclaimer", "<p>sanft <em>wie</em> Morgentau</p>"),
    "by a fallback": await site.saveText("home-hero-header", null, { language: "it-IT" }),
    "by a link to a PDF": await site.saveText("footer-disclaimer", `<p><a href="${holding.link}">Mehr</a></p>`),
    "by replacing a PDF": await site.upload("c.pdf", pdfWith(PHRASE), `&replaces=${harmless.id}`),
    "in a release from before": await api.step(release, "publish"),
  };
  expect(Object.keys(refused).filter((way) => ![400, 409].includes(refused[way].status))).toEqual([]);
  expect(refused["with a reason"].text).toContain("is banned in Austria");

  const allowed = {
    "for another market": await api.put("product/aurelin", tagline(PHRASE, "en-EN")),
    "a correction beside it": await api.put("product/betulan", tagline(`Neu: ${PHRASE}`)),
    "a safety notice": await site.ask("/api/content/safetyNotice/n", {
      as: "safety",
      method: "PUT",
      json: { data: { product: "aurelin", markets: ["AT"], text: { "de-DE": PHRASE } } },
    }),
  };
  expect(Object.keys(allowed).filter((way) => allowed[way].status >= 300)).toEqual([]);
  expect(await site.text("/en-EN/office", { as: "admin" })).toContain("Banned, but still shown in Austria");
});

test("a phrase is found, banned, replaced in a release, and its evidence says where it stood and when it went", async () => {
  await site.publish("product", "aurelin", tagline(`Tropfen, ${PHRASE}`));
  await site.saveText("footer-disclaimer", "<p>Alles <strong>san</strong>ft wie Morgentau.</p>");
  const page = await open("/de-DE/occurrences", { as: "admin" });
  await fillIn(page, { q: PHRASE });
  await press(main(page), "Suchen");
  await expect(page.getByText("2 Felder enthalten diese Wendung.")).toBeVisible();
  const search = page.url();
  await follow(page, "Wendung sperren");
  await page.getByRole("checkbox", { name: "Deutschland" }).check();
  await press(page, "Veröffentlichen");
  await page.waitForURL(/ban-edit\/sanft/);

  await page.goto(search);
  await expect(async () => {
    await press(page, "Ersetzen …");
    await page.getByLabel("Ersetzen durch").fill("mild", { timeout: 1000 });
  }).toPass();
  await expect(page.getByRole("insertion")).toHaveText(["mild", "mild"]);
  await expectNoBarriers(page);
  await press(page, "Alle in ein Release");
  await page.waitForURL(/release-management/);
  expect(await placesOf(PHRASE)).toHaveLength(2);
  await press(page, "Jetzt veröffentlichen");
  await expect.poll(() => placesOf(PHRASE)).toEqual([]);
  expect((await site.json("/api/texts/footer-disclaimer")).content).toBe("<p>Alles <strong>mild</strong>.</p>");

  const evidence = await site.text(`/en-EN/occurrence-evidence?q=${PHRASE}`, { as: "viewer" });
  const period = String.raw`;\d{4}-.+?;admin@example.test;\d{4}-.+?;admin@example.test`;
  expect(evidence).toMatch(new RegExp(`Tropfen, ${PHRASE}"?${period}`));
  expect(evidence).toMatch(new RegExp(`Alles ${PHRASE}\\. ?"?${period}`));
  expect(evidence).toContain("Occurrences: 2.");
});
