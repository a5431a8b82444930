import { expect, test } from "vitest";
import { confirmationOf } from "#domain/translation/directions.ts";
import { releasesOf } from "../support/releases.js";
import { startSite } from "../support/site.js";

const site = startSite();
const api = releasesOf(site);
const PRODUCT = "product/aurelin";
const page = (locale) => site.text(`/${locale}/produkt-detail/aurelin`, { redirect: "follow" });
const activate = (locale) => site.publish("site", "site", ({ activeLocales }) => activeLocales.push(locale));

/** Aurelin as an authorised medicine in Austria and Switzerland, with it-CH active and 20 drops everywhere. */
async function withTwentyDrops() {
  await activate("it-CH");
  await site.publish("product", "aurelin", (data) => {
    data.dosage = { "de-DE": "<p>20 Tropfen</p>", "de-AT": "<p>20 Tropfen in Wasser</p>", "it-IT": "<p>20 gocce</p>" };
    data.markets.AT.status = "authorised";
    Object.assign(data.markets.CH, {
      status: "authorised",
      compulsoryText: { "de-CH": "Pflicht", "it-CH": "Obbligo" },
    });
  });
  expect(await page("it-CH")).toContain("20 gocce");
}

const correct = (options) => api.put(PRODUCT, ({ dosage }) => (dosage["de-DE"] = "<p>5 Tropfen</p>"), options);

test("a corrected dose hides the other locales' texts everywhere, and makes a to-do of each until it is corrected or confirmed", async () => {
  await withTwentyDrops();
  await correct();
  expect(await page("de-CH")).toContain("5 Tropfen");
  expect(await page("it-CH")).toContain("Legga il foglio illustrativo, oppure chieda al medico");
  for (const path of [
    "/it-CH/produkt-detail/aurelin.data",
    "/de-AT/produkt-detail/aurelin",
    "/api/product/detail/aurelin",
    "/de-AT/suche?q=aurelin+wasser",
  ])
    expect(await site.text(path), path).not.toMatch(/20 (gocce|Tropfen in)/);
  const toDo = async () => (await site.text("/en-EN/office", { as: "admin" })).match(/Aurelin · [^<"]+(?=<)/g) ?? [];
  expect(await toDo()).toEqual(
    expect.arrayContaining(["Aurelin · Deutsch (Österreich)", "Aurelin · Italiano (Svizzera)"]),
  );

  await api.put(PRODUCT, (data) => {
    data.dosage["it-IT"] = "<p>5 gocce</p>";
    data.staleTranslations.push(confirmationOf({ name: "dosage", texts: data.dosage }, "de-AT"));
  });
  expect(await page("it-CH")).toContain("5 gocce");
  expect(await page("de-AT")).toContain("20 Tropfen in Wasser");
  expect(await toDo()).toEqual([]);
});

test("a translation from a tab that has not seen the correction is hidden too", async () => {
  await withTwentyDrops();
  const from = await api.get(PRODUCT);
  await correct();
  await api.put(PRODUCT, ({ dosage }) => (dosage["it-IT"] = "<p>20 gocce al giorno</p>"), { from });
  expect(await page("it-CH")).not.toContain("20 gocce");
});

test("hiding needs no sign-off, and showing the text again does", async () => {
  await withTwentyDrops();
  await api.requireSignOff("AT");
  expect((await correct()).status).toBe(200);
  expect(await page("de-AT")).not.toContain("20 Tropfen in Wasser");
  const confirmed = await api.put(PRODUCT, (data) =>
    data.staleTranslations.push(confirmationOf({ name: "dosage", texts: data.dosage }, "de-AT")),
  );
  expect(confirmed.status).toBe(202);
  expect(await page("de-AT")).not.toContain("20 Tropfen in Wasser");
});

test("a correction in a release hides a translation that was published meanwhile", async () => {
  await withTwentyDrops();
  const release = await api.create("Neue Dosis");
  await correct({ release });
  await api.put(PRODUCT, ({ dosage }) => (dosage["it-IT"] = "<p>Venti gocce</p>"));
  expect(await page("it-CH")).toContain("Venti gocce");
  await api.take(release, "publish");
  expect(await page("it-CH")).not.toContain("Venti gocce");
});

test("a locale without its compulsory text shows facts only, holds up no correction, and is asked for it with its market's facts", async () => {
  await withTwentyDrops();
  await activate("fr-CH");
  expect(await page("fr-CH")).not.toMatch(/Pflicht<|Mentions obligatoires<|20 Tropfen/);
  expect((await correct()).status).toBe(200);

  const { status, json } = await api.put(PRODUCT, ({ markets }) => (markets.CH.compulsoryText["de-CH"] = "Neu"));
  expect({ status, fields: Object.keys(json.fields) }).toEqual({
    status: 400,
    fields: ["markets.CH.compulsoryText.fr-CH"],
  });
  await api.put(PRODUCT, ({ markets }) => (markets.CH.compulsoryText["fr-CH"] = "Obligatoire"));
  expect(await page("fr-CH")).toMatch(/5 Tropfen[^]*Obligatoire/);
});
