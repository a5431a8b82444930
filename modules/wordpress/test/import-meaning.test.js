import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { offizin } from "#test/support/command.js";
import { scratchFolder, startSite } from "#test/support/site.js";

const site = startSite({ content: "empty" });

const fixture = (name) => readFileSync(`test/fixtures/imports/wp-${name}.xml`, "utf8");
const postsOf = (name) => fixture(name).match(/<item>[^]*<\/item>/)[0];

/** One export with these posts. */
async function imported(posts, ...flags) {
  const file = join(scratchFolder(), "export.xml");
  writeFileSync(
    file,
    fixture("wpml").replace(/<item>[^]*<\/item>/, () => posts.join("")),
  );
  const { token } = await site.session("admin");
  return offizin(["import", "wordpress", file, "--site", site.url, ...flags], { token });
}

const post = (id, path, body, { type = "post", parent = 0 } = {}) =>
  `<item><title>Titel ${id}</title><link>https://wp-wpml.example.test/${path}/</link><content:encoded><![CDATA[${body}]]></content:encoded><wp:post_id>${id}</wp:post_id>
  <wp:post_name>${path.split("/").at(-1)}</wp:post_name><wp:post_parent>${parent}</wp:post_parent><wp:status>publish</wp:status><wp:post_type>${type}</wp:post_type></item>`;

async function articles() {
  const { items } = await site.json("/api/content/article", { as: "admin" });
  return Object.fromEntries(items.map(({ data }) => [data.title["de-DE"], data.body]));
}

test("what a reader of the old site saw is what arrives, and the rest is named", async () => {
  const names =
    "styled-text page-builder control-characters hidden-text members-only wpml qtranslate no-post-id footnotes brackets";
  const { code, output } = await imported(names.split(" ").map(postsOf));
  const german = (html) => ({ "de-DE": html });
  expect(await articles()).toEqual({
    "10⁹ Keime": german("<p><s>40 Tropfen</s> 20 Tropfen, 10<sup>3</sup> Sporen, 50 µg Jod.</p>"),
    Anwendung: german("<p>Stufe 1</p><p>5 Tropfen</p><h3>Nicht anwenden bei</h3><p>Schwangerschaft</p>"),
    Einnahme: german("<p>Tag 1<br />2 Tropfen am Abend.</p>"),
    Dosis: german("<p>Täglich 20 Tropfen.</p>"),
    Fachtext: german("<p>Nur Fachkreise lesen das.</p>"),
    Ernte: { "de-DE": "<p>Wir ernten im Juni.</p>", "it-IT": "<p>Raccogliamo a giugno.</p>" },
    Gruss: { "de-DE": "<p>Guten Tag.</p>", "it-IT": "<p>Buongiorno.</p>" },
    ...Object.fromEntries(["Salbei", "Thymian", "Ysop"].map((name) => [name, german(`<p>${name} wächst hier.</p>`)])),
    Tropfen: german(
      "<p>Bis zu 20 Tropfen<sup>1</sup>, nüchtern<sup>2</sup>.</p><ol><li>Nach der <em>Monographie</em>, die seit Jahren unverändert in jeder Auflage abgedruckt wird.</li><li>Nicht bei Kleinkindern.</li></ol>",
    ),
    Befund: german("<p>Der Wert sank [Vitamin C, p=0,03], auch mit Fischöl [omega-3].</p>"),
  });
  expect(output).toMatch(/Hidden text, left out \(2\)\n.*"Dosis": Früher: 40 Tropfen\.\n.*Noch prüfen lassen/);
  expect(output).toMatch(/For members only.*\n.*"Fachtext": _members_access_role/);
  expect(output).toContain("11 to review, 0 scheduled, 1 as drafts");
  expect(code).toBe(0);
});

test("an address tells the language, and one that cannot be told is asked for", async () => {
  const posts = [post(1, "de/ernte", "Juni"), post(2, "raccolto", "Giugno"), post(3, "es/cosecha", "Junio")];
  expect(await imported(posts)).toMatchObject({
    code: 1,
    errors: expect.stringMatching(/"Titel 2"\. Name it with --locale/),
  });
  expect(await articles()).toEqual({});
  const { output } = await imported(posts, "--locale", "it-IT");
  expect(await articles()).toEqual({ "Titel 1": { "de-DE": "<p>Juni</p>" }, "Titel 2": { "it-IT": "<p>Giugno</p>" } });
  expect(output).toMatch(/In a language that this site does not have \(1\)\n.*"Titel 3": es/);
});

test("a post that fails the check stays a draft, and what repeats is reported once", async () => {
  const dynamic = [2, 3, 4, 5].map((id) =>
    post(id, `p${id}`, `<p>Text</p><!-- wp:latest-posts {"postsToShow":${id}} /-->`),
  );
  const { output } = await imported(
    [post(1, "tabelle", "<!-- wp:html --><table><tr>5 Tropfen<td>Tag</td></tr></table>"), ...dynamic],
    "--dry-run",
  );
  expect(output).toMatch(/did not arrive as they were \(1\)\n.*"Titel 1": 5 Tropfen/);
  expect(output).toContain("latest-posts (4 times): post 2, post 3, post 4, post 5");
  expect(output).toContain("4 to review, 0 scheduled, 1 as drafts");
});

test("pages keep their parents, and a post's later pages lead to it", async () => {
  await site.publish("site", "site", (data) => (data.live = true));
  const { output } = await imported([
    post(1, "ratgeber/schlaf", "Gute Nacht", { type: "page", parent: 2 }),
    post(2, "ratgeber", "Rat", { type: "page" }),
    post(3, "lang", "Eins<!--nextpage-->Zwei"),
  ]);
  await site.ask(`/api/releases/${/Release: (\w+)/.exec(output)[1]}/publish`, { as: "admin", method: "POST" });
  expect(await site.text("/de-DE/ratgeber/schlaf")).toContain("Gute Nacht");
  const leadsTo = async (path) => (await site.fetch(path)).headers.get("location");
  expect(await leadsTo("/ratgeber/schlaf/")).toBe("/de-DE/ratgeber/schlaf");
  expect(await leadsTo("/lang/2/")).toBe("/de-DE/magazin-artikel/lang");
});
