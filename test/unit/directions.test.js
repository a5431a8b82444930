import { expect, test } from "vitest";
import { parseRevision } from "#domain/content/revisions.ts";
import { confirmationOf, outdatedLocales } from "#domain/translation/directions.ts";
import { directionsOf } from "#domain/translation/fields.ts";
import { staleTranslations, withStaleMarks } from "#domain/translation/staleness.ts";
import { wordingOf } from "#domain/translation/wording.ts";

const TWENTY = { "de-DE": "20 Tropfen", "de-AT": "20 Tr.", "it-IT": "20 gocce", "it-CH": "Venti gocce" };
const first = parseRevision({ type: "product", id: "a" }, JSON.stringify({ dosage: TWENTY }));

/** The revision that a save of some locales' dosage makes. */
function saved(data, texts, confirmed = []) {
  const dosage = { ...data.dosage, ...texts };
  const confirmations = confirmed.map((locale) => confirmationOf({ name: "dosage", texts: dosage }, locale));
  const typed = { ...data, dosage, staleTranslations: [...(data.staleTranslations ?? []), ...confirmations] };
  return withStaleMarks("product", typed, [{ data, stale: staleTranslations({ type: "product", data }) }]);
}

const hidden = (data) => directionsOf({ type: "product", data }).flatMap(outdatedLocales);
const corrected = saved(first, { "de-DE": "5 Tropfen" });

test("a new source hides every text along the fallback chain, and each comes back by itself", () => {
  expect(hidden(corrected)).toEqual(["de-AT", "it-IT", "it-CH"]);
  expect(hidden(saved(corrected, { "it-IT": "5 gocce" }))).toEqual(["de-AT", "it-CH"]);
  expect(hidden(saved(corrected, {}, ["it-IT"]))).toEqual(["de-AT", "it-CH"]);
  expect(hidden(saved(corrected, { "it-CH": "Cinque gocce" }))).toEqual(["de-AT", "it-IT"]);
});

test("a text that was corrected from the German stays when the one in between catches up", () => {
  const swiss = saved(corrected, { "it-CH": "Cinque gocce" });
  expect(hidden(saved(swiss, { "it-IT": "5 gocce" }))).toEqual(["de-AT"]);
});

test("what is corrected or confirmed in the same save is never hidden, until the source changes again", () => {
  const checked = saved(first, { "de-DE": "5 Tropfen", "it-IT": "5 gocce" }, ["de-AT", "it-CH"]);
  expect(staleTranslations({ type: "product", data: checked })).toEqual([]);
  expect(hidden(saved(checked, { "de-DE": "6 Tropfen" }))).toEqual(["de-AT", "it-IT", "it-CH"]);
});

test("neither new markup nor dropping the marks brings an outdated text back, and the former source does", () => {
  expect(hidden(saved(corrected, { "de-AT": "<p><strong>20</strong> Tr</p>" }))).toContain("de-AT");
  const stale = staleTranslations({ type: "product", data: corrected });
  expect(
    hidden(withStaleMarks("product", { ...corrected, staleTranslations: [] }, [{ data: corrected, stale }])),
  ).toHaveLength(3);
  expect(hidden(saved(corrected, { "de-DE": "20 Tropfen" }))).toEqual([]);
});

test("new markup in the source hides nothing, in later saves either", () => {
  const bold = saved(first, { "de-DE": "<p><strong>20</strong>&nbsp;Tropfen.</p>" });
  expect(hidden(bold)).toEqual([]);
  expect(hidden(saved(bold, { "en-EN": "20 drops" }))).toEqual([]);
});

test.each([
  ["3-mal täglich, vor dem Essen", "<ul><li>3 mal täglich.</li><li>Vor dem <em>Essen</em>!</li></ul>"],
  ["1-2 Tabletten", "1 – 2 Tabletten"],
])("%s says the same as %s", (one, other) => expect(wordingOf(one)).toBe(wordingOf(other)));

test.each([
  ["1,5 ml", "15 ml"],
  ["1-2 Tabletten", "1/2 Tabletten"],
  ["Tag 1 2 Tropfen", "Tag 12 Tropfen"],
  [".5 ml", "5 ml"],
  ["10<sup>6</sup>", "106"],
  ["<s>40</s> 20", "40 20"],
  ["&lt; 6 Jahre", "&gt; 6 Jahre"],
  ["bei -5 °C", "bei 5 °C"],
])("%s does not say the same as %s", (one, other) => expect(wordingOf(one)).not.toBe(wordingOf(other)));
