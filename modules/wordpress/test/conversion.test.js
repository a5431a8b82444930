import { expect, test } from "vitest";
import { toOurHtml } from "#domain/rich-text/our-html.ts";
import { articleNumberOfBarcode } from "#modules/catalogue/domain/article-numbers.ts";
import { packSizeIn } from "#modules/shopify/services/pack-sizes.ts";
import { closingMarkIn } from "../command/members.ts";
import { asShown } from "../command/shortcodes.ts";

function convert(body) {
  const notes = [];
  const note = (_, detail) => notes.push(detail);
  const shown = asShown(body, { note, gallery: (ids) => `<p>${ids.join()}</p>`, pattern: () => undefined });
  return {
    html: toOurHtml(shown.html, { note, link: (href) => href, picture: ({ src }) => `<img src="${src}">` }),
    notes,
  };
}

test.each([
  ["Eins\nzwei\n\nDrei &amp; 1 < 2", "<p>Eins<br>zwei</p><p>Drei &amp; 1 &lt; 2</p>"],
  ["<div>Eins</div><div><span>Zwei</span></div>", "<p>Eins</p><p>Zwei</p>"],
  [
    '<!-- wp:html --><a href="/a.pdf"><div>Zettel</div></a><b><p>Achtung</p></b>',
    '<p><a href="/a.pdf">Zettel</a></p><p><strong>Achtung</strong></p>',
  ],
  ["<dl><dt>Linde</dt><dd>Ein Baum</dd></dl>", "<p><strong>Linde</strong></p><p>Ein Baum</p>"],
  ["Tag 1<!--nextpage-->2 Tropfen", "<p>Tag 1</p><p>2 Tropfen</p>"],
  ["Vitamin B[su_highlight]12[/su_highlight]", "<p>Vitamin B12</p>"],
  ["<pre>a\n  [b_c]</pre>", "<p>a<br>[b_c]</p>"],
  ["<ol start=3><li>a<ul><li>b</li></ul></li></ol>", '<ol start="3"><li>a<ul><li>b</li></ul></li></ol>'],
  [
    "<table><caption>Ernte</caption><tfoot><tr><td colspan=2>b</td></tr></tfoot><tbody><tr><td>a</td><td></td></tr></tbody></table>",
    '<p>Ernte</p><table><tbody><tr><td>a</td><td></td></tr><tr><td colspan="2">b</td></tr></tbody></table>',
  ],
  ['[caption caption="Alt"]<img src="/a">[/caption]', '<p><img src="/a"><br><em>Alt</em></p>'],
  [
    '<!-- wp:gallery --><figure class="wp-block-gallery"><figure><img src="/a"></figure><figure><img src="/b"></figure><figcaption>Beide</figcaption></figure>',
    '<p><img src="/a"><img src="/b"></p><p><em>Beide</em></p>',
  ],
  [
    "[embed]https://vimeo.com/1?a=1&amp;b=2[/embed]",
    '<p><a href="https://vimeo.com/1?a=1&amp;b=2">https://vimeo.com/1?a=1&amp;b=2</a></p>',
  ],
  ["[[gallery]] und [Anm. d. Red.]", "<p>[gallery] und [Anm. d. Red.]</p>"],
])("%j becomes %j, with nothing to report", (body, html) => {
  expect(convert(body)).toEqual({ html, notes: [] });
});

test.each([
  ['[vc_row][box title="Wichtig"]Text[/box][/vc_row]', "<h3>Wichtig</h3><p>Text</p>", ["[vc_row]", "[box]"]],
  [
    `[vc_raw_html]${btoa(encodeURIComponent("<p>Nur 5 Tropfen</p>"))}[/vc_raw_html]`,
    "<p>Nur 5 Tropfen</p>",
    ["[vc_raw_html]"],
  ],
  ['[vc_custom_heading text="Dosis"]Text', "<h3>Dosis</h3><p>Text</p>", ["[vc_custom_heading]"]],
  ['[et_pb_text disabled="on"]Alt[/et_pb_text]Neu', "<p>Neu</p>", ["[et_pb_text]", "Alt"]],
  ["Tag 1[linie_2]2 Tropfen", "<p>Tag 1 2 Tropfen</p>", ["[linie_2]"]],
  ['<!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>Alt</p><!-- /wp:paragraph -->', "", ["Alt"]],
  [
    '[et_pb_pricing_table sum="49" old_sum="59" custom_margin="1px"][/et_pb_pricing_table]',
    "<p>49</p>",
    ['[et_pb_pricing_table old_sum="59"]'],
  ],
  ["Preis [preis]", "<p>Preis [preis]</p>", ["[preis]"]],
  ["a<script>alert(1)</script>", "<p>a</p>", ["<script> alert(1)"]],
  [
    '<iframe src="//maps.example/1" title="Karte"></iframe>',
    '<p><a href="https://maps.example/1">Karte</a></p>',
    ["https://maps.example/1"],
  ],
])("%j becomes %j, and the rest is reported", (body, html, notes) => {
  expect(convert(body)).toEqual({ html, notes });
});

test.each([
  ["Tropfen, 50ml", { size: 50, unit: "ml" }],
  ["2 x 0,5 l", { size: 1000, unit: "ml" }],
  ["1.000 g", { size: 1000, unit: "g" }],
  ["Nr. 3 Arnika / 30 Stück", { size: 30, unit: "pieces" }],
  ["7 Farben", undefined],
  ["1/2 Liter", { size: 500, unit: "ml" }],
  ["1½ l", { size: 1500, unit: "ml" }],
  ["5 mg/5 ml; 200 ml", { size: 200, unit: "ml" }],
  ["1 g, 60 Tabletten", { size: 60, unit: "pieces" }],
  ["2 g pro 100 ml", undefined],
  ["50 ml + 20 ml", undefined],
  ["10-20 ml", undefined],
  ["Salz Nr. 7 Tabletten 20 g", { size: 20, unit: "g" }],
  ["Omega-3 Kapseln", undefined],
  ["Arnica D 12 Tabletten", undefined],
  ["2 Flaschen à 50 ml", undefined],
  ["50/100 ml", undefined],
  ["Vitamin C 1 g Brausetabletten", undefined],
  ["2er-Set 50 ml", undefined],
  ["50 ml x 2", undefined],
])("a variant called %s is the pack %j", (name, pack) => {
  expect(packSizeIn(name)).toEqual(pack);
});

test.each([
  ["DE", "PZN-3752864", "03752864"],
  ["DE", "4150037528643", "03752864"],
  ["AT", "9088882444230", "2444238"],
  ["DE", "4012345678901", undefined],
  ["DE", "4,15004E+12", undefined],
  ["CH", "7680123456781", undefined],
])("in %s the barcode %s gives %s", (market, barcode, number) => {
  expect(articleNumberOfBarcode(market, barcode)).toBe(number);
});

test("prose in square brackets stays, and a player's own text is reported", () => {
  expect(convert("[Vitamin-C, höchstens 200 mg] [e-mail an uns] [contact-form]").html).toBe(
    "<p>[Vitamin-C, höchstens 200 mg] [e-mail an uns]</p>",
  );
  expect(convert('<video src="https://a.test/f.mp4">Drei Tropfen</video>').notes).toEqual([
    'https://a.test/f.mp4 (without "Drei Tropfen")',
  ]);
});

test.each([
  ['[mepr-hide if="loggedout"]x[/mepr-hide]', true],
  ["[content_control]x[/content_control]", true],
  ['<!-- wp:paragraph {"blockVisibility":{"visibilityByRole":"logged-in"}} -->', true],
  ["[et_pb_team_member]x[/et_pb_team_member] [members]", false],
])("%s keeps its post for members: %s", (body, isClosed) => {
  expect(closingMarkIn(body) !== undefined).toBe(isClosed);
});
