import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contentType } from "#domain/content-types/index.ts";
import { lostWords } from "#domain/rich-text/check.ts";
import { toOurHtml } from "#domain/rich-text/our-html.ts";
import { plainText, validText } from "#domain/rich-text/plain-text.ts";
import { asLine, asLines } from "#domain/rich-text/plain.ts";
import { readCell } from "#domain/spreadsheets/columns.ts";
import { asShown } from "#modules/wordpress/command/shortcodes.ts";
import { sanitiseItem } from "#worker/services/content/sanitise.ts";
import { numberCell } from "#worker/services/spreadsheets/workbook-cells.ts";

const stored = (content) => sanitiseItem(contentType("text").widget, { content }).content;
const converted = (html, note = () => {}) => toOurHtml(html, { note, link: String, picture: () => "" });
const wordItem = (mark, text) =>
  `<p style="mso-list:l0 level1"><span style="mso-list:Ignore">${mark}</span>${text}</p>`;

test.each([
  [
    '<style>.a span{font-family:Symbol} @media print{p{display:none}}</style><p class="a">50 <span>m</span>g</p>',
    "<p>50 µg</p>",
  ],
  ['50 <span style="font: 12pt Symbol">m</span>g', "<p>50 µg</p>"],
  ['<ul style="text-decoration:line-through"><li>40</li></ul>', "<ul><li><s>40</s></li></ul>"],
  ['CO<span style="vertical-align:sub">2</span>', "<p>CO<sub>2</sub></p>"],
  ['<ol style="list-style-type:lower-alpha"><li>Eins</li></ol>', '<ol type="a"><li>Eins</li></ol>'],
  [wordItem("b)", "Zwei") + wordItem("c)", "Drei"), '<ol start="2" type="a"><li>Zwei</li><li>Drei</li></ol>'],
  [wordItem("i.", "Eins") + wordItem("ii.", "Zwei"), '<ol type="i"><li>Eins</li><li>Zwei</li></ol>'],
  [wordItem("2.1", "Dosis"), "<ul><li>2.1 Dosis</li></ul>"],
  ['<div style="display:flex"><span>1</span><span>5</span></div>', "<p>1 5</p>"],
  [
    '10<span style="position:relative;top:-0.5em;font-size:70%">9</span> <math><msup><mn>2</mn><mn>3</mn></msup></math>',
    "<p>10<sup>9</sup> 2<sup>3</sup></p>",
  ],
  ['<p style="position:absolute;left:-9999px">Alt</p>a<b c', "<p>a&lt;b c</p>"],
  [
    '<b style="display:block">Stufe 1</b>5 <math><mfrac><mn>1</mn><mn>2</mn></mfrac></math>',
    "<p><strong>Stufe 1</strong></p><p>5  1/2</p>",
  ],
  ["<ol reversed><li>b</li><li>a</li></ol>", '<ol start="2"><li>b</li></ol><ol><li>a</li></ol>'],
  ['Tag 1<span style="display:block">2 Tropfen</span>', "<p>Tag 1</p><p>2 Tropfen</p>"],
  ['<p class="d-none d-md-block">Breit</p><p class="d-none">Alt</p>', "<p>Breit</p>"],
])("%s is stored as %s", (foreign, ours) => {
  expect(stored(converted(foreign))).toBe(ours);
});

test("a text that comes through the API keeps its meaning too", () => {
  expect(stored('<p><del>40</del> 50 <font face="Symbol">m</font>g<span hidden> alt</span></p>')).toBe(
    "<p><s>40</s> 50 µg</p>",
  );
});

test("where there is no markup, raised text has signs of its own and struck text is left out", () => {
  const html = "<p><s>40</s>10<sup>9</sup> CO<sub>2</sub> 2<sup>1,5</sup></p>";
  expect(asLine(html)).toBe("10⁹ CO₂ 2^(1,5)");
  expect(validText(html)).toBe("10⁹ CO₂ 2^(1,5)");
  expect(plainText(html)).toBe("40 10⁹ CO₂ 2^(1,5)");
  expect(asLines('<ol type="a"><li>A</li><li><a href="/b">B</a></li></ol>', String)).toBe("a. A\nb. B (/b)");
});

test.each([
  ["<div>Stufe 1</div><div>5 Tropfen</div>", "Stufe 15 Tropfen", ["1", "5"]],
  ['<font face="Wingdings">à</font>', "\uFFFD", ["\uFFFD"]],
  ["10<sup>9</sup>", "10 9", ["^9"]],
  ["<del>40</del> 20", "40 20", ["~40"]],
  ['50 <font face="Symbol">m</font>g', "50 mg", ["µg"]],
  ["erst 5 dann 10", "erst 10 dann 5", ["dann", "10"]],
  ["0,5 &lt; 1", "0 5 1", ["0,5", "<"]],
  ["<b>Tro</b>pfen<p hidden>alt</p>", "<h2>Neu</h2>Tropfen", []],
])("the check of %s against %s finds %j", (source, result, lost) => {
  expect(lostWords(source, result)).toEqual(lost);
});

test("a hidden word excuses no other place where it is lost", () => {
  expect(lostWords("<p hidden>40</p><s>40</s>", "40", ["40"])).toEqual(["~40"]);
});

test.each([
  ["0.5", "# ?/?", "1/2"],
  ["1.5", "[h]:mm", "36:00"],
  ["44000", "mm/yyyy", "06/2020"],
  ["44000.5", "dd.mm.yyyy hh:mm", "2020-06-18 12:00"],
  ["5", "0 €", "5 €"],
])("a workbook's %s in the format %s shows %s", (value, format, shown) => {
  expect(numberCell(value, { font: "", format }, Date.UTC(1899, 11, 30)).text).toBe(shown);
});

// Each word is a number of its own, so that the expected text is known without reading any HTML.
const BLOCKS = [
  "<div>$</div>",
  "<section><p>$</p></section>",
  "<ul><li>$</li></ul>",
  "<table><tr><td>$</td></tr></table>",
  "<dl><dd>$</dd></dl>",
  "<blockquote>$</blockquote>",
  "<figure><figcaption>$</figcaption></figure>",
  "<br>$<br>",
  "\v$\v",
];
const SHORTCODES = ["[et_pb_text]$[/et_pb_text]", '[vc_column width="1/2"]$[/vc_column]', "[marke]$[/marke]"];
const HIDING = ["<div hidden>$</div>", '<div style="DISPLAY: none">$</div>'];

const documents = (wrappers) =>
  fc.letrec((tie) => ({
    part: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom("plain", "raised", "struck"),
      fc.tuple(fc.constantFrom(...wrappers, ...HIDING), tie("parts")),
    ),
    parts: fc.array(tie("part"), { minLength: 1, maxLength: 3 }),
  })).parts;

function written(parts, words = { count: 0, shown: [], hidden: [] }, isHidden = false) {
  const html = parts.map((part, index) => {
    if (Array.isArray(part))
      return part[0].replace("$", written(part[1], words, isHidden || HIDING.includes(part[0])).html);
    const word = String(++words.count + 100);
    const style = { raised: "vertical-align:super", struck: "text-decoration:line-through" }[part];
    words[isHidden ? "hidden" : "shown"].push(isHidden ? word : `${part} ${word}`);
    const apart = index > 0 && (!Array.isArray(parts[index - 1]) || HIDING.includes(parts[index - 1][0])) ? " " : "";
    const after = HIDING.includes(parts[index + 1]?.[0]) ? " " : "";
    return apart + (style ? `<span style="${style}">${word}</span>` : word) + after;
  });
  return { html: html.join(""), ...words };
}

const shownIn = (html) =>
  Array.from(
    html.replace(/<\/?(em|strong)>/g, "").matchAll(/(?:<(sup|s)>)?(\d{3,})/g),
    ([, tag, word]) => `${{ sup: "raised", s: "struck" }[tag] ?? "plain"} ${word}`,
  );

function fromWordPress(body, note) {
  const { html } = asShown(body, { note, gallery: () => "", pattern: () => undefined });
  return converted(html, note);
}

function fromCell(cell, note) {
  const { value, remark } = readCell({ kind: "html" }, cell, {});
  note("", remark?.values.what ?? "");
  return value;
}

test.each([
  ["a paste or Shopify", BLOCKS, converted],
  ["WordPress", [...BLOCKS, ...SHORTCODES], fromWordPress],
  ["a cell", BLOCKS, fromCell],
])("from %s each word arrives as it was seen, and each hidden one is named", async (_, wrappers, convert) => {
  const holds = (parts) => {
    const { html, shown, hidden } = written(parts);
    const named = [];
    const result = stored(convert(html, (__, detail) => named.push(detail)));
    expect(shownIn(result)).toEqual(shown);
    expect(named.join(" ").match(/\d{3,}/g) ?? []).toEqual(hidden);
    expect(lostWords(html.replace(/\[[^\]]*\]/g, " "), result, named)).toEqual([]);
  };
  await fc.assert(fc.property(documents(wrappers), holds), { seed: 33, numRuns: 300 });
});
