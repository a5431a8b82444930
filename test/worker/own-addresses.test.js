import { expect, test } from "vitest";
import { visibleText } from "../support/crawl.js";
import { ADDRESS, startSite } from "../support/site.js";

const site = startSite();

const canonical = async (path) =>
  /rel="canonical" href="([^"]+)"/.exec(await site.text(path))?.[1].replace(ADDRESS, "");
const slug = (type, id, slugs, fields) => site.save(type, id, (data) => Object.assign(data.slug, slugs), fields);
const leadsTo = async (path, options) => (await site.ask(path, options)).location;
const withdraw = (type, id) => site.ask(`/en-EN/${type}-edit/${id}`, { as: "admin", form: { intent: "withdraw" } });

test("a shared address answers with the own one as canonical, and a former or foreign one redirects", async () => {
  for (const [type, id, shared, own] of [
    ["page", "ueber-uns", "ueber-uns", ""],
    ["page", "kontakt", "kontakt", ""],
    ["product", "aurelin", "produkt-detail/aurelin", "product/"],
    ["ingredient", "arnika", "signatur-detail/arnika", "lexicon/"],
    ["article", "destillation", "magazin-artikel/destillation", "magazine/"],
  ]) {
    await slug(type, id, { "en-EN": `first-${id}` });
    await slug(type, id, { "en-EN": `second-${id}` });
    const address = `/en-EN/${own}second-${id}`;
    expect(await canonical(`/en-EN/${shared}`)).toEqual(address);
    expect(await canonical(address)).toEqual(address);
    expect(await site.ask(`/en-EN/${own}first-${id}?a=1`)).toMatchObject({ status: 301, location: `${address}?a=1` });
    expect(await leadsTo(`/de-DE/${own}second-${id}`)).toBe(`/de-DE/${shared}`);
    expect(await site.text(`/de-DE/${shared}`)).toContain(`hrefLang="en" href="${ADDRESS}${address}"`);
    expect(await site.text("/en-EN/sitemap.xml")).toContain(`${address}<`);
  }
  expect(await site.text("/en-EN/search?q=aurelin")).toContain('href="/en-EN/product/second-aurelin"');

  await site.publish("addresses", "addresses", (data) => (data.product["en-EN"] = "remedy"));
  expect(await leadsTo("/en-EN/product/first-aurelin")).toBe("/en-EN/remedy/second-aurelin");
});

test("a clash of addresses is refused at its field", async () => {
  const refusals = [
    await slug("page", "karriere", { "it-IT": "chi-siamo" }),
    await slug("page", "karriere", { "it-IT": "impressum" }),
    await slug("page", "karriere", { "it-IT": "login" }),
    await slug("page", "karriere", { "it-IT": "ricerca" }),
    await slug("product", "aurelin", { "it-IT": "equisan" }),
    await slug("ingredient", "salbei", { "en-EN": "arnica" }),
    await site.save("addresses", "addresses", (data) => (data.search["it-IT"] = "chi-siamo")),
    await site.save("addresses", "addresses", (data) => (data.search["it-IT"] = "carrello")),
  ];
  for (const [index, { status }] of refusals.entries()) expect(status, `clash ${index + 1}`).toBe(400);
  expect(refusals[0].text).toContain("The address “chi-siamo” already belongs to “ueber-uns”.");
});

test("a page that was renamed, withdrawn and published again has its former addresses and its menu entry", async () => {
  await site.publish("page", "karriere", (data) =>
    Object.assign(data, { path: "stellen", slug: { "it-IT": "posti" } }),
  );
  await withdraw("page", "karriere");
  expect(await site.text("/de-DE")).not.toContain("/stellen");
  await site.publish("page", "karriere", () => {});
  expect(await leadsTo("/de-DE/karriere")).toBe("/de-DE/stellen");
  expect(await leadsTo("/it-IT/lavora-con-noi")).toBe("/it-IT/posti");
  expect(await site.text("/it-IT")).toContain('href="/it-IT/posti"');
});

test("a recalled product says so at its own address after it has been withdrawn", async () => {
  await slug("product", "equisan", { "de-DE": "equisan-tropfen" });
  await site.publish("safetyNotice", "new", {
    product: "equisan",
    markets: ["DE"],
    text: { "de-DE": "Bitte zurückgeben." },
  });
  await withdraw("product", "equisan");
  await site.publish("redirect", "new", { from: "/de-DE/produkt-detail/equisan-tropfen", to: "/de-DE" });
  expect(await site.text("/de-DE/produkt-detail/equisan-tropfen")).toContain("Bitte zurückgeben.");
});

test("a link follows its target and its reader, is plain text where the target is lacking, and stays stored as typed", async () => {
  await site.publish("redirect", "new", { from: "/alt/team", to: "/kennenlernen" });
  const links = {
    page: `${ADDRESS}/de-DE/ueber-uns?a=1&amp;b=2#top`,
    product: "/produkt-detail/equisan",
    article: "/magazin-artikel/destillation",
    old: "/alt/team",
    dead: "/vertippt",
  };
  const content = Object.entries(links)
    .map(([text, href]) => `<a href="${href}">${text}</a>`)
    .join(" ");
  await site.saveText("banner-newsletter-text", content);
  await site.saveText("banner-newsletter-text", null, { language: "it-IT" });
  await slug("article", "destillation", { "de-DE": "brennblase" });

  expect(await site.text("/de-DE/agb")).toContain(
    '<a href="/de-DE/ueber-uns?a=1&amp;b=2#top">page</a> <a href="/de-DE/produkt-detail/equisan">product</a> <a href="/de-DE/magazin-artikel/brennblase">article</a> <a href="/de-DE/kennenlernen">old</a> dead',
  );
  expect(await site.text("/it-IT/agb")).toContain('<a href="/it-IT/chi-siamo?a=1&amp;b=2#top">page</a> product ');
  expect((await site.json("/api/texts/banner-newsletter-text")).content).toBe(content);

  const data = JSON.stringify({ frontendId: "banner-newsletter-text", language: "de-DE", content });
  const { result } = await site.json("/en-EN/link-data", {
    as: "admin",
    form: { intent: "notes", type: "text", data },
  });
  expect(result.links).toContain(
    "/produkt-detail/equisan does not exist in de-AT, de-CH, it-IT. There the text shows without a link.",
  );
  expect(result.links.at(-1)).toContain("/vertippt leads nowhere");

  expect(await site.text("/en-EN/product-edit/equisan", { as: "admin" })).toContain("edit=banner-newsletter-text");
  const report = () => site.text("/en-EN/site-check", { as: "viewer" }).then(visibleText);
  expect(await report()).toMatch(/Newsletter[^/]*\/vertippt\s+1/);
  await withdraw("product", "equisan");
  expect(await report()).toContain("/produkt-detail/equisan");
});

test("a menu follows an article and a pasted address", async () => {
  const entry = (target) => ({ label: { "de-DE": "Tipp" }, target });
  await site.publish("navigation", "default", (data) =>
    data.legal.push(
      entry("/magazin-artikel/almwiesen"),
      entry(`${ADDRESS}/de-DE/winteraktion`),
      entry(`${ADDRESS}/de-DE/suche`),
    ),
  );
  const tips = async (locale) =>
    [...(await site.text(`/${locale}`)).matchAll(/href="([^"]+)">Tipp</g)].map(([, href]) => href);
  expect(await tips("de-AT")).toContain("/de-AT/magazin-artikel/almwiesen");
  expect(await tips("it-IT")).toEqual(["/it-IT/ricerca"]);
});

test("the report lists pages without a description and pictures without alt text", async () => {
  const report = (tab) => site.text(`/en-EN/site-check?tab=${tab}`, { as: "viewer" }).then(visibleText);
  for (const tab of ["links", "descriptions", "pictures"]) expect(await report(tab)).toContain("Nothing to mend.");
  const id = await site.publish("page", "new", { title: { "de-DE": "Leer" }, path: "leer", markets: ["DE", "IT"] });
  await site.seed([{ type: "image", id: "home-hero-image", data: { link: "/demo/share.png" } }]);
  expect(await report("descriptions")).toMatch(/Leer\s+de-DE, it-IT/);
  expect(await report("pictures")).toContain("/demo/share.png");
  await site.publish("page", id, (data) => (data.seo.description = { "de-DE": "Noch nichts." }));
  expect(await report("descriptions")).toMatch(/Leer\s+it-IT/);
});

test("an editor sets what search engines show, or keeps an item out of them", async () => {
  const seo = {
    title: { "de-DE": "Titel" },
    description: { "de-DE": "Worum es geht" },
    image: "/demo/scenes/lake.800.webp",
  };
  for (const [type, id, path] of [
    ["page", "karriere", "/de-DE/karriere"],
    ["ingredient", "arnika", "/de-DE/signatur-detail/arnika"],
    ["article", "destillation", "/de-DE/magazin-artikel/destillation"],
    ["product", "aurelin", "/de-DE/produkt-detail/aurelin"],
  ]) {
    await site.publish(type, id, (data) => (data.seo = seo));
    const html = await site.text(path);
    for (const part of ["<title>Titel · ", 'content="Worum es geht"', `og:image" content="${ADDRESS}${seo.image}"`])
      expect(html).toContain(part);
    expect(await site.text(path.replace("de-DE", "en-EN"))).not.toContain("Worum es geht");

    await site.publish(type, id, (data) => (data.seo.hidden = true));
    expect(await site.text(path)).toContain('name="robots" content="noindex"');
    expect(await site.text("/de-DE/sitemap.xml")).not.toContain(`${path}<`);
  }
});

test("a redirect may stand for a folder or an old file, and says what it hides or misses", async () => {
  const file = (await site.stored.items.one({ type: "media" })).id;
  const sources = ["/media/pdf/3a/katalog.pdf", "/media/katalog.pdf", "/assets/alt.pdf", "/fileadmin/100% Natur.pdf"];
  const rules = [...sources, "/blog/*", "/de-DE/*", `/media/${file}`];
  await site.seed(
    rules.map((from, index) => ({ type: "redirect", id: `r${index}`, data: { from, to: "/de-DE/agb" } })),
  );
  for (const path of [...sources, "/blog/2019/ernte", "/de-DE/produkt-detail/fort"])
    expect(await site.ask(path), path).toMatchObject({ status: 301, location: "/de-DE/agb" });
  expect(await site.status("/de-DE/kontakt")).toBe(200);
  expect(await site.status(`/media/${file}`, { as: "admin" })).toBe(200);

  const id = await site.publish("redirect", "new", { from: "/it-IT/chi-siamo", to: "/it-IT/produkt-detail/nirgends" });
  const form = await site.text(`/en-EN/redirect-edit/${id}`, { as: "admin" });
  expect(form).toContain("There is a page at /it-IT/chi-siamo.");
  expect(form).toContain("/it-IT/produkt-detail/nirgends leads nowhere");
  expect(await site.text("/it-IT/sitemap.xml")).not.toContain("chi-siamo");
  expect(await site.text("/de-DE/ueber-uns")).not.toContain('hrefLang="it-IT"');
});

test("unknown addresses are counted without their query, within a bound, and not for a page that exists", async () => {
  const listed = async () =>
    (await site.stored.unknownAddresses())
      .map(({ path, count }) => ({ path, count }))
      .toSorted((one, other) => other.count - one.count || one.path.localeCompare(other.path));
  for (const path of [
    "/Alt/?email=a@example.test",
    "/alt",
    "/alt.pdf",
    "/de-DE/produkt-detail/fort",
    "/kontakt",
    "/de-DE/agb",
  ])
    await site.ask(path);
  await site.ask("/nur-intern", { as: "admin" });
  await expect.poll(listed).toEqual([
    { path: "/alt", count: 2 },
    { path: "/alt.pdf", count: 1 },
    { path: "/de-de/produkt-detail/fort", count: 1 },
  ]);
  expect(await site.text("/en-EN/site-check?tab=unknown", { as: "admin" })).toContain(
    "redirect-edit/new?start.from=%2Falt",
  );

  await site.stored.unknownAddresses.add(
    Array.from({ length: 997 }, (_, index) => ({ path: `/x${index}`, count: 1, lastAt: 0 })),
  );
  await site.ask("/neu");
  await expect
    .poll(() => site.stored.unknownAddresses.values("path"))
    .toEqual(expect.arrayContaining(["/neu", "/alt"]));
  await site.runCron();
  expect(await site.stored.unknownAddresses()).toHaveLength(1000);
});

test("a tracking link may have a chosen code, counts by the site's day, and must lead where visitors can go", async () => {
  const timeZone = new Date().getUTCHours() < 12 ? "America/Los_Angeles" : "Europe/Berlin";
  await site.publish("site", "site", (data) => (data.timeZone = timeZone));
  const link = (values) => site.save("trackingLink", "new", { name: "Katalog", target: "/arzneimittel", ...values });
  expect((await link({ code: "katalog" })).location).toContain("tracking-link-edit/katalog");
  expect(await leadsTo("/go/Katalog")).toBe("/arzneimittel");
  const day = new Date().toLocaleDateString("sv-SE", { timeZone });
  await expect.poll(() => site.stored.linkCounts.values("day")).toEqual([day]);
  await site.stored.linkCounts.add([{ code: "katalog", day: "2020-01-01", count: 40 }]);
  expect(await site.text("/en-EN/tracking-link-edit/katalog", { as: "admin" })).toContain("Visits in all: 41");

  expect((await link({ code: "katalog" })).text).toContain("This code is in use");
  const closed = `/media/${(await site.stored.summaries({ type: "media" })).find(({ data }) => data.includes("application/pdf")).id}`;
  for (const values of [
    { target: "/nirgends" },
    { target: "/de-DE/husten" },
    { target: "/office" },
    { target: "", document: closed },
  ])
    expect((await link(values)).text, values.target).toContain("Visitors cannot open this");
});

test("switching to a locale that lacks the page says so, and offers the nearest thing", async () => {
  const switched = async (path, locale) => {
    const [, href] = new RegExp(`href="(/${locale}[^"]*remember)"`).exec(await site.text(path));
    const { location, headers } = await site.ask(href.replaceAll("&amp;", "&"));
    const { status, text } = await site.ask(location);
    expect(status).toBe(200);
    expect(headers.get("set-cookie")).toContain(`locale=${locale}`);
    return /<main[^]*<\/main>/.exec(text)[0];
  };
  const page = await switched("/de-AT/husten", "de-DE");
  expect(page).toMatch(/Diese Seite gibt es hier nicht[^]*href="\/de-DE\/arzneimittel"[^]*href="\/de-AT\/husten/);
  expect(visibleText(page)).not.toMatch(/husten/i);
  expect(await switched("/de-DE/produkt-detail/equisan", "it-IT")).toMatch(
    /Questo prodotto[^]*\/it-IT\/medicinali\?form=/,
  );
  const list = await switched("/de-AT/arzneimittel?indication=husten", "it-IT");
  expect(list).toContain("Questa selezione non è disponibile nel suo paese.");
  expect(list).not.toContain("/prodotto/");
  expect(await switched("/de-DE/ueber-uns", "it-IT")).toContain("Chi siamo");
});

test("a catalogue at its own address is cached by its filter", async () => {
  const [all, some] = [await site.text("/it-IT/medicinali"), await site.text("/it-IT/medicinali?q=aurelin&utm_id=1")];
  expect(some.length).toBeLessThan(all.length);
  await expect.poll(() => site.source("/it-IT/medicinali?q=aurelin&utm_id=2")).toBe("page");
});

const notesOn = async (type, id, change) => {
  const { data } = await site.item(type, id);
  change(data);
  const form = { intent: "notes", type, id, data: JSON.stringify(data) };
  return (await site.json("/en-EN/link-data", { as: "admin", form })).result.links;
};

test("an editor is told when a new address takes another item's links along, or lies under a redirect", async () => {
  const rename = (name) => (data) => (data.slug["de-DE"] = name);
  await site.publish("product", "betulan", rename("birke"));
  await site.publish("trackingLink", "new", { name: "Etikett", target: "/de-DE/produkt-detail/birke" });
  await site.publish("product", "betulan", rename("birkentropfen"));
  expect(await notesOn("product", "aurelin", rename("birke"))).toEqual([
    expect.stringMatching(/use \/de-DE\/produkt-detail\/birke and lead to \S+birkentropfen\. .* here instead/),
  ]);
  expect(await notesOn("product", "betulan", rename("betula"))).toEqual([]);

  await site.publish("redirect", "new", { from: "/de-DE/stellen", to: "/de-DE/kontakt" });
  expect(await notesOn("page", "karriere", rename("stellen"))).toEqual([
    expect.stringContaining("A redirect leads away from /de-DE/stellen"),
  ]);
});

test("a tracking link names the locales that lack its target, and cannot come back to itself by a redirect", async () => {
  const id = await site.publish("trackingLink", "new", { name: "Flyer", code: "flyer", target: "/kontakt" });
  expect(await notesOn("trackingLink", id, (data) => (data.target = "/husten"))).toEqual([
    expect.stringMatching(/^\/husten does not exist in de-DE/),
  ]);
  expect(await notesOn("trackingLink", id, (data) => (data.target = "/de-AT/husten"))).toEqual([]);
  await site.publish("redirect", "new", { from: "/zumlink", to: "/go/flyer" });
  expect((await site.save("trackingLink", id, (data) => (data.target = "/zumlink"))).status).toBe(400);
});

test("an unknown address is not called mended by a redirect that leads nowhere", async () => {
  for (const path of ["/laden/x", "/alt/kontakt"]) await site.ask(path);
  await site.publish("redirect", "new", { from: "/laden/*", to: "/geschaeft/*" });
  await site.publish("redirect", "new", { from: "/alt/*", to: "/de-DE/*" });
  await expect
    .poll(async () =>
      (await site.text("/en-EN/site-check?tab=unknown", { as: "admin" })).match(/Now leads to \/[^<]+</g),
    )
    .toEqual(["Now leads to /de-DE/kontakt<"]);
});
