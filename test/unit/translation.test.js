import * as fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { contentType } from "#domain/content-types/index.ts";
import { html } from "#domain/content/fields.ts";
import { escapeHtml } from "#domain/html.ts";
import { pairsOf } from "#domain/translation/memory.ts";
import { differingNumbers } from "#domain/translation/numbers.ts";
import { brokenCode, readTyped, segmented } from "#domain/translation/segments.ts";
import { staleTranslations, withStaleMarks } from "#domain/translation/staleness.ts";
import { readWorkbook, writeWorkbook } from "#modules/translation/services/workbook.ts";
import { readXliff, writeXliff } from "#modules/translation/services/xliff.ts";
import { sanitiseItem } from "#worker/services/content/sanitise.ts";

const words = fc
  .array(
    fc.oneof(
      fc.constantFrom(" ", "\n", "\r", "\u00A0", "\u0001", "{1}", "{", "}", "&", "<", '"', "_x0041_", "]]>", "$&"),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    ),
    { maxLength: 5 },
  )
  .map((parts) => escapeHtml(parts.join("")));
const TAGS = [
  "p",
  "h2",
  "blockquote",
  "ul",
  "li",
  "table",
  "tr",
  'td colspan="2"',
  "strong",
  "em",
  "sub",
  'a href="/a?b=1&amp;c=2"',
];
const { markup } = fc.letrec((tie) => ({
  markup: fc.array(tie("node"), { maxLength: 4 }).map((nodes) => nodes.join("")),
  node: fc.oneof(
    { maxDepth: 4 },
    words,
    fc.constantFrom("<br>", "<hr>"),
    words.map((alt) => `<img src="/a.png" alt="${alt}">`),
    fc.tuple(fc.constantFrom(...TAGS), tie("markup")).map(([tag, inner]) => `<${tag}>${inner}</${tag.split(" ")[0]}>`),
  ),
}));

/** Each writes a job, copies the sources to the targets as a tool would, and reads it. */
const ROUND_TRIPS = {
  xliff12: (job) => readXliff(writeXliff(job).replace(/<source>([^]*?)<\/source>/g, "$&<target>$1</target>")),
  async xlsx(job) {
    const written = await Array.fromAsync(writeWorkbook(job));
    const parts = unzipSync(Buffer.concat(written));
    const sheet = "xl/worksheets/sheet1.xml";
    parts[sheet] = strToU8(strFromU8(parts[sheet]).replace(/<c r="B(?!1")(\d+)"([^]*?<\/c>)/g, '$&<c r="C$1"$2'));
    return readWorkbook(zipSync(parts));
  },
};

test.each(Object.keys(ROUND_TRIPS))(
  "any HTML that a text may hold goes out and comes back unchanged as %s",
  async (format) => {
    const property = fc.asyncProperty(markup, async (typed) => {
      const stored = sanitiseItem(html("fields.text").widget, typed);
      const text = segmented(stored, true);
      const units = text.segments.map(({ pieces }, index) => ({
        id: `u${index}`,
        place: "",
        source: pieces,
        from: "de-DE",
        notes: [],
        proposals: [],
      }));
      const returned = (await ROUND_TRIPS[format]({ locale: "it-IT", origin: "site", notes: [], units })).flatMap(
        (job) => job.units,
      );
      expect(returned.map(({ target }, index) => brokenCode(text.segments[index], target))).toEqual(
        units.map(() => undefined),
      );
      expect(text.join(returned.map(({ target }) => target))).toBe(stored);
    });
    await fc.assert(property, { seed: 1, numRuns: 400 });
  },
);

test.each([
  ["{2}b{/2}{3/} {1}a{/1}", undefined],
  ["{1}a{/1} b{3/}", 2],
  ["{1}{2}a{/1}{/2}{3/}", 1],
  ["{1}a{/1}{2}b{/2}{3/}{3/}", 3],
  ["{1}a{/1}{2}b{/2}{3/}{4/}", 4],
])("in %s the broken code is %s", (translation, code) => {
  const [segment] = segmented("<p><em>a</em> <strong>b</strong><br />c</p>", true).segments;
  expect(brokenCode(segment, readTyped(translation))).toBe(code);
});

test.each([
  ["3 × 20 Tropfen", "it-IT", "30 gocce 3 volte", { source: "20 Tropfen", translation: "30 gocce" }],
  [
    "Kinder 5 mg, Erwachsene 50 mg",
    "it-IT",
    "Bambini 50 mg, adulti 5 mg",
    { source: "5 mg; 50 mg", translation: "50 mg; 5 mg" },
  ],
  [
    "3-mal täglich 20 Tropfen",
    "it-IT",
    "20 volte al giorno 3 gocce",
    { source: "3-mal; 20 Tropfen", translation: "20 volte; 3 gocce" },
  ],
  ["dreimal täglich", "it-IT", "due volte al giorno", { source: "dreimal", translation: "due volte" }],
  ["einmal täglich", "en-EN", "twice a day", { source: "einmal", translation: "twice" }],
  ["zwanzig Tropfen", "fr-CH", "vingt-cinq gouttes", { source: "zwanzig Tropfen", translation: "vingt-cinq gouttes" }],
  ["ein Teelöffel", "sv-SE", "en matsked", { source: "ein Teelöffel", translation: "en matsked" }],
  ["Dreimal täglich zwanzig Tropfen", "sv-SE", "20 droppar tre gånger om dagen", undefined],
  ["Eine Pflanze, einmal am Tag ein Teelöffel", "en-EN", "This plant, a teaspoon once a day", undefined],
  [
    "Erwachsene 2 Sprühstöße, Kinder 1 Sprühstoß",
    "it-IT",
    "Adulti 1 erogazione, bambini 2 erogazioni",
    { source: "2 Sprühstöße; 1 Sprühstoß", translation: "1 erogazione; 2 erogazioni" },
  ],
  [
    "Erwachsene 4 Pumpstöße, Kinder 2 Pumpstöße",
    "it-IT",
    "Adulti 2 nebulizzazioni, bambini 4 nebulizzazioni",
    { source: "4; 2", translation: "2; 4" },
  ],
  [
    "Erwachsene 20 Tropfen, Kinder 10.",
    "it-IT",
    "Adulti 10 stille, bambini 20 stille",
    { source: "20 Tropfen; 10", translation: "10; 20" },
  ],
  ["5 Tropfen", "it-IT", "5 cucchiai", { source: "5 Tropfen", translation: "5 cucchiai" }],
  ["1 Teelöffel", "fr-CH", "1 cuillère à soupe", { source: "1 Teelöffel", translation: "1 cuillère à soupe" }],
  ["5 mg/ml", "it-IT", "5 mg/l", { source: "5 mg/ml", translation: "5 mg/l" }],
  ["Alle 2 Stunden", "it-IT", "Ogni 2 giorni", { source: "2 Stunden", translation: "2 giorni" }],
  ["bei -5 °C", "it-IT", "a 5 °C", { source: "-5 °C", translation: "5 °C" }],
  ["5 mg", "it-IT", "5 piccole dosi", { source: "5 mg", translation: "5" }],
  ["bei 2 - 8 °C, 2 °C-8 °C, 5 mg/ml", "en-EN", "at 2–8 °C, 2 °C to 8 °C, 5 mg per ml", undefined],
  ["5 Tropfen, 2 Tage lang", "it-IT", "per 2 giorni 5 piccole gocce", undefined],
  ["50 µg", "it-IT", "50 mg", { source: "50 µg", translation: "50 mg" }],
  ["1.000 ml", "en-EN", "1.000 ml", { source: "1.000 ml", translation: "1.000 ml" }],
  ["Potenz D6", "it-IT", "potenza D12", { source: "6", translation: "12" }],
  ["0,5 g und 1.000 Milliliter, 50 μg", "en-EN", "50 mcg, 1,000 ml and 0.5 grams", undefined],
  ["20 Globuli, ½ Löffel", "it-IT", "0,5 cucchiai, 20 granuli", undefined],
])("%s against %s %s differs in %j", (source, locale, translation, differing) => {
  expect(differingNumbers(source, "de-DE", translation, locale)).toEqual(differing);
});

test("sentences are paired where both sides have as many, and else their paragraph", () => {
  expect(
    pairsOf(
      "<p>Kühl lagern, z. B. im Keller. Gut schütteln.</p><p>Eins. Zwei.</p>",
      "<p>Al fresco. Agitare bene.</p><p>Uno e due.</p>",
      true,
    ),
  ).toEqual([
    ["Kühl lagern, z. B. im Keller.", "Al fresco."],
    ["Gut schütteln.", "Agitare bene."],
    ["Eins. Zwei.", "Uno e due."],
  ]);
});

test("a stale mark follows its row, and a revision of release 0.1 hands its stale translations on", () => {
  const row = (de, it) => ({ question: { "de-DE": de, "it-IT": it } });
  const product = (faq) => contentType("product").schema.parse({ name: { "de-DE": "A" }, faq });
  const before = {
    data: product([row("Wann?", "Quando?"), row("Wie oft?", "Come?")]),
    stale: ["faq.1.question.it-IT"],
  };
  const data = withStaleMarks("product", product([row("Wie oft?", "Come?"), row("Wann?", "Quando?")]), [before]);
  expect(staleTranslations({ type: "product", data })).toEqual(["faq.0.question.it-IT"]);
  expect(withStaleMarks("product", before.data, [before])).toBe(before.data);
});
