import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { launch, offizin } from "#test/support/command.js";
import { picture } from "#test/support/samples.js";
import { scratchFolder, startSite } from "#test/support/site.js";

const site = startSite({ content: "empty" });
const EXPORT = "test/wordpress/export.xml";
const UPLOADS = "/wp-content/uploads/2021/06/";

async function oldFiles() {
  const photo = await picture(1200, 800).jpeg().toBuffer();
  return {
    "lindenblüte.jpg": photo,
    "trockenboden.jpg": photo,
    "feld.jpg": photo,
    "preisliste.pdf": "%PDF-1.4 Preise",
  };
}

async function uploads() {
  const folder = scratchFolder();
  mkdirSync(join(folder, "2021/06"), { recursive: true });
  for (const [name, bytes] of Object.entries(await oldFiles())) writeFileSync(join(folder, "2021/06", name), bytes);
  return folder;
}

async function oldSite(answer) {
  const server = createServer(answer);
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

function exportWith(change) {
  const file = join(scratchFolder(), "export.xml");
  writeFileSync(file, change(readFileSync(EXPORT, "utf8")));
  return file;
}

async function run(file, ...flags) {
  const { token } = await site.session("admin");
  const result = await offizin(["import", "wordpress", file, "--site", site.url, ...flags], { token });
  return { ...result, releases: [...result.output.matchAll(/^Release: (\w+)$/gm)].map(([, id]) => id) };
}

const all = async (type) => (await site.json(`/api/content/${type}`, { as: "admin" })).items;
const titled = async (title) => (await all("article")).find(({ data }) => Object.values(data.title).includes(title));
const step = (release, name) => site.ask(`/api/releases/${release}/${name}`, { as: "admin", method: "POST" });

test("an export waits in a release for the wording check, and then stands at its new addresses, with all old ones leading there", async () => {
  await site.publish("site", "site", (data) => (data.live = true));
  const { code, output, releases } = await run(EXPORT, "--uploads", await uploads());
  expect(code).toBe(0);
  expect(releases).toHaveLength(1);
  expect(output).toMatch(/Release: \w+\n$/);
  for (const left of [
    "verloren.jpg",
    "Der alte Korb",
    "[hinweis farbe",
    "latest-posts",
    "Wetter = sonnig",
    "La cosecha",
    "Lindenblütensirup",
    "it is /impressum-2",
  ])
    expect(output).toContain(left);

  const states = Object.fromEntries((await all("article")).map(({ data, state }) => [data.title["de-DE"], state]));
  expect(states).toMatchObject({
    "Halb fertig": "draft",
    "Für die Familie": "draft",
    "Für Händler": "draft",
    "Zum Jubiläum": "scheduled",
  });
  expect(await site.stored.releases.values("publishAt", { isAutomatic: true, state: "scheduled" })).toEqual([
    Date.parse("2099-05-01T08:00Z"),
  ]);
  expect(await site.status("/de-DE/magazin-artikel/lindenernte")).toBe(404);

  expect((await step(releases[0], "publish")).status).toBe(409);
  const tea = await titled("Omas Tee");
  const json = { data: { ...tea.data, body: { "de-DE": "<p>Omas Tee schmeckt.</p>" } }, release: releases[0] };
  await site.ask(`/api/content/article/${tea.id}`, { as: "admin", method: "PUT", json });
  expect((await step(releases[0], "publish")).status).toBe(200);

  const { data } = await titled("Linde & Holunder: die Ernte");
  expect(data).toMatchObject({
    title: { "it-IT": "Tiglio e sambuco: la raccolta" },
    slug: { "de-DE": "lindenernte", "it-IT": "raccolta" },
    tags: { "de-DE": "Bäume, Ernte, Linde", "it-IT": "Tiglio" },
    seo: {
      title: { "de-DE": "Lindenblüten ernten" },
      description: { "de-DE": "Wann und wie wir Lindenblüten pflücken." },
    },
    author: "Marta Beispiel",
    date: "2021-06-14",
    markets: ["DE"],
  });
  const harvest = "/de-DE/magazin-artikel/lindenernte";
  const drying = await site.text("/de-DE/magazin-artikel/vom-trocknen");
  expect(drying).toContain(
    `Nach der <a href="${harvest}#mengen">Ernte</a> kommt alles auf den Boden des <a href="/de-DE/hof">Hofs</a>.`,
  );
  expect(drying).toContain("Bis bald am Hang.");
  expect(await site.text(harvest)).toMatch(
    new RegExp(`${data.image}/1024.webp" alt="Ein Zweig mit Lindenblüten"[^>]*><br /><em>Blüten am Südhang`),
  );
  expect(await site.text("/de-DE/magazin-uebersicht?tag=linde")).toMatch(/^(?![^]*Vom Trocknen)[^]*die Ernte/);
  expect(await site.text("/de-DE/hof/anfahrt")).toContain("Mit dem Bus bis zur Linde.");
  expect(await site.text("/api/texts/all")).not.toContain("Hofcafé");

  const postId = /\?p=(\d+)/.exec(JSON.stringify(data.oldAddresses))[1];
  const redirects = {
    "/2021/06/lindenernte/": harvest,
    "/2021/06/ernte/?gclid=1": `${harvest}?gclid=1`,
    [`/?p=${postId}`]: harvest,
    [`/index.php?p=${postId}`]: harvest,
    "/hof/": "/de-DE/hof",
    "/hof/anfahrt/": "/de-DE/hof/anfahrt",
    "/category/garten/baeume/": "/de-DE/magazin-uebersicht?tag=B%C3%A4ume",
    [`${UPLOADS}lindenblüte.jpg`]: data.image,
    [`${UPLOADS}lindenblüte-300x200.jpg`]: data.image,
  };
  for (const [from, location] of Object.entries(redirects))
    expect(await site.ask(from, { headers: { "accept-language": "en" } }), from).toMatchObject({
      status: 301,
      location,
    });
  expect(await site.text((await site.ask(`${UPLOADS}preisliste.pdf`)).location)).toBe("%PDF-1.4 Preise");
  expect((await site.ask("/2021/06/fur-handler/")).location).toBe("/de-DE");
});

test("another run goes on where one stopped, adds nothing twice and overwrites no edit, unless its release was discarded", async () => {
  const folder = await uploads();
  const part = exportWith((xml) => xml.replace(/<item>\s*<title><!\[CDATA\[(Anfahrt|Omas Tee)[^]*?<\/item>/g, ""));
  const first = await run(part, "--uploads", folder);
  const draft = await titled("Halb fertig");
  await site.publish("article", draft.id, (data) => (data.title["de-DE"] = "Ganz fertig"));

  const second = await run(EXPORT, "--uploads", folder);
  expect(second.releases).toEqual(first.releases);
  expect(second.output).toContain("2 to review, 0 scheduled, 0 as drafts, 9 here already");
  expect(second.output, "what the first run left out").toMatch(/^(?=[^]*\[hinweis farbe)(?=[^]*Wetter = sonnig)/);
  const revisions = () => site.stored.revisions();
  const before = await revisions();
  await run(EXPORT, "--uploads", folder);
  expect(await revisions()).toEqual(before);
  expect(await titled("Halb fertig")).toBeUndefined();

  await step(first.releases[0], "discard");
  const again = await run(EXPORT, "--uploads", folder, "--locale", "de-AT");
  expect(again.output).toContain("6 to review");
  const { id } = await titled("Vom Trocknen");
  expect(
    (await site.json(`/api/content/article/${id}?release=${again.releases[0]}`, { as: "admin" })).data.markets,
  ).toEqual(["AT"]);
});

test("without a folder, files come from the export's own site and from no other", async () => {
  const asked = { own: [], other: [] };
  const files = await oldFiles();
  const serve = (name, answer) =>
    oldSite(({ url }, response) => {
      asked[name].push(url);
      answer(decodeURI(url).replace(UPLOADS, ""), response);
    });
  const other = await serve("other", (_, response) => response.end(files["feld.jpg"]));
  const own = await serve("own", (name, response) =>
    name === "verloren.jpg" ? response.writeHead(302, { location: other }).end() : response.end(files[name]),
  );
  const file = exportWith((xml) =>
    xml.replaceAll("https://www.lindenhof.example", own).replaceAll(`${UPLOADS}feld`, `${other}/feld`),
  );

  expect((await run(file, "--dry-run")).output).toContain("Dry run, nothing was written.");
  expect(asked.own).toEqual([]);
  expect(await all("article")).toEqual([]);
  const { code, output } = await run(file);
  expect(code).toBe(0);
  expect(asked.own).toHaveLength(4);
  expect(asked.other).toEqual([]);
  expect(output).toContain("Files: 3 of 5.");
});

test("Ctrl-C prints the report so far once, however often the signal comes", async () => {
  const asked = Promise.withResolvers();
  const silent = await oldSite(asked.resolve);
  const longerThanAPipe = "Sirup ".repeat(300_000);
  const file = exportWith((xml) =>
    xml.replaceAll("https://www.lindenhof.example", silent).replace("Lindenblütensirup", longerThanAPipe),
  );
  const { token } = await site.session("admin");
  const running = launch(["import", "wordpress", file, "--site", site.url], { token });
  await asked.promise;
  // Once more for each piece of the report. Signals without a pause could leave the command no time to print.
  running.onOutput(() => running.signal("SIGINT"));
  running.signal("SIGINT");
  const { output } = await running.ended;
  expect(output.match(/La cosecha|Stopped\. Run it again/g)).toEqual(["La cosecha", "Stopped. Run it again"]);
});

test("a report that is longer than a pipe arrives whole", async () => {
  const file = exportWith((xml) => xml.replace("Lindenblütensirup", "Sirup ".repeat(300_000)));
  const lastLine = ({ output }) => output.trim().split("\n").at(-1).slice(0, 200);
  const long = await run(file, "--dry-run");
  expect(long.output.length).toBeGreaterThan(1_000_000);
  expect(lastLine(long)).toBe(lastLine(await run(EXPORT, "--dry-run")));
});

test("a jump within a text is reported", async () => {
  const file = exportWith((xml) => xml.replace("Bis bald am Hang.", '<a href="#oben">$&</a>'));
  expect((await run(file, "--dry-run")).output).toMatch(/Jumps within a text[^]*#oben/);
});

test("a file that is no whole export is refused with the cause, and nothing is written", async () => {
  const faults = [
    [(xml) => xml.slice(0, -900), "it is cut off at line"],
    [(xml) => xml.replace("<rss", '<!DOCTYPE rss [<!ENTITY a "b">]><rss'), "entity declarations"],
    [(xml) => Buffer.from(xml, "latin1"), "not text in UTF-8"],
    [() => "<html></html>", "not a WordPress export"],
  ];
  for (const [change, cause] of faults)
    expect(await run(exportWith(change))).toMatchObject({ code: 1, errors: expect.stringContaining(cause) });
  const refused = await offizin(["import", "wordpress", EXPORT, "--site", site.url], { token: "wrong" });
  expect(refused.errors).toContain("refuses OFFIZIN_TOKEN");
  expect(await all("article")).toEqual([]);
});
