import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contentType } from "#domain/content-types/index.ts";
import { escapeHtml } from "#domain/html.ts";
import { plainText } from "#domain/rich-text/plain-text.ts";
import { sanitiseItem } from "#worker/services/content/sanitise.ts";
import { sanitiseSvg } from "#worker/services/media/svg.ts";

const clean = (content) => sanitiseItem(contentType("text").widget, { content }).content;

const PIECES = [
  ..."p b a img script style svg math iframe table td h1 noscript textarea"
    .split(" ")
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`, `<${tag} `]),
  "href=",
  "src=",
  "onerror=",
  "style=",
  '"',
  "'",
  ">",
  "<",
  "<!--",
  "-->",
  " ",
  "\n",
  "&",
  "&#106;",
  "javascript:",
  "java\tscript:",
  "data:",
  "//other.example",
  "https://other.example",
  "/media/a",
  "Wort",
];
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: "max" }).map((pieces) => pieces.join(""));

test("whatever goes in, nothing comes out that runs or loads from elsewhere", async () => {
  const property = fc.property(soup, (html) => {
    for (const [tag, name] of clean(html).matchAll(/<\/?([^\s>]*)[^>]*>/g)) {
      expect(["p", "strong", "a", "img", "table", "td", "h2"]).toContain(name);
      for (const [, attribute, value] of tag.matchAll(/ ([\w-]+)="([^"]*)"/g))
        expect(`${attribute}=${value}`).toMatch(/^(href=(\/(?!\/)|https:)|src=\/(?!\/))/);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

test("plain words survive, whatever signs they hold", async () => {
  const property = fc.property(fc.string({ unit: "grapheme-ascii" }), (words) => {
    expect(plainText(clean(`<p>${escapeHtml(words)}</p>`))).toBe(words.replace(/\s+/g, " ").trim());
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ["<h1>A</h1><b>B</b><i>C</i>", "<h2>A</h2><strong>B</strong><em>C</em>"],
  ['<p style="mso-x:1" class="MsoNormal">A</p>', "<p>A</p>"],
  ['<a href="javascript:alert(1)">A</a>', "<a>A</a>"],
  ['<img src="https://other.example/a.png">', ""],
  ["<p> </p>", ""],
  ['<ol start="3"><li>A</li></ol>', '<ol start="3"><li>A</li></ol>'],
])("%s is stored as %s", (given, stored) => {
  expect(clean(given)).toBe(stored);
});

test("rich text is cleaned wherever it stands in an item, and a plain line is left alone", () => {
  const given = { name: { "de-DE": "<b>" }, faq: [{ answer: { "it-IT": "<script>x</script>A" } }] };
  expect(sanitiseItem(contentType("product").widget, given)).toEqual({ ...given, faq: [{ answer: { "it-IT": "A" } }] });
});

test("a logo keeps its shapes, and loses what runs or loads", () => {
  const svg =
    '<svg onload="x"><script>x</script><use href="https://other.example/#a"/><path d="M0 0" fill="url(#g)"/></svg>';
  expect(sanitiseSvg(svg)).toEqual({ svg: '<svg><use></use><path d="M0 0" fill="url(#g)"></path></svg>', lost: [] });
});

test("a logo keeps its patterns and hidden layers, and tells what it cannot keep", () => {
  const kept =
    '<svg><pattern id="p" patternUnits="userSpaceOnUse"><rect></rect></pattern><g display="none" visibility="hidden"></g></svg>';
  expect(sanitiseSvg(kept)).toEqual({ svg: kept, lost: [] });
  const changed =
    '<svg><sodipodi:namedview/><image href="data:image/png;base64,AA"/><filter/><style>@import "a";</style></svg>';
  expect(sanitiseSvg(changed).lost).toEqual(["image", "filter", "style"]);
});

test("words in blocks that are not kept do not run together", () => {
  expect(clean("<div>Kinder: 1</div><div>5 Tropfen</div>")).toBe("Kinder: 1 5 Tropfen");
});
