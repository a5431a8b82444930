import { expect, test } from "vitest";
import { xml2js } from "xml-js";
import { inGerman } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();

async function itemsIn(locale) {
  const { rss } = xml2js(await site.text(`/${locale}/feeds/products.xml`), { compact: true });
  return rss.channel.item.map((item) =>
    Object.fromEntries(Object.entries(item).map(([name, { _text: text }]) => [name.slice(2), text])),
  );
}

test("each pack that the shop sells is an item with what Google requires, in its formats", async () => {
  const items = await itemsIn("de-DE");
  expect(items).toHaveLength(13);
  expect(new Set(items.map(({ id }) => id)).size).toBe(items.length);
  for (const item of items)
    expect(item).toMatchObject({
      id: expect.stringMatching(/^\w{1,50}$/),
      title: expect.stringMatching(/^.{1,150}$/),
      description: expect.stringMatching(/^[^<]{1,5000}$/),
      link: expect.stringMatching(/^https:\/\/www\.site\.test\/de-DE\//),
      image_link: expect.stringMatching(/^https:.*\.webp$/),
      availability: "in_stock",
      price: expect.stringMatching(/^\d+\.\d\d EUR$/),
      gtin: expect.stringMatching(/^\d{13}$/),
      unit_pricing_measure: expect.stringMatching(/^\d+ (ml|g)$/),
    });
  expect(await site.status("/it-IT/feeds/products.xml")).toBe(404);
});

test("a notice that stops orders shows in the feed and in the retailers' list of its market alone", async () => {
  await site.publish("safetyNotice", "new", {
    product: "delima-creme",
    markets: ["DE"],
    stopOrders: true,
    batches: ["C7"],
    text: inGerman("Rückruf <&>"),
  });
  const creamIn = async (locale) => (await itemsIn(locale)).find(({ title }) => title.startsWith("delima Pflegecreme"));
  expect(await creamIn("de-DE")).toMatchObject({
    availability: "out_of_stock",
    description: expect.stringMatching(/^Rückruf <&> \(C7\)/),
  });
  expect(await creamIn("de-AT")).toMatchObject({ availability: "in_stock" });
  const list = await site.text("/de-DE/retailer-export?language=de-DE", { as: "viewer" });
  expect(list).toMatch(/^delima-creme;.*;yes;Rückruf <&> \(C7\)/m);
  expect(list).toMatch(/^aurelin;.*Zu Risiken und Nebenwirkungen/m);
});

test("no feed holds what its market forbids, whoever asks", async () => {
  const SECRET = "Geheimwort";
  const say = (data, ...fields) => fields.forEach((field) => (data[field] = inGerman(SECRET)));
  await site.publish("rules", "DE", (rules) => (rules.registered.factsOnly = true));
  await site.publish("product", "aurelin", (data) => {
    data.markets.DE.status = "prescription";
    say(data, "name");
  });
  await site.publish("product", "betulan", (data) => say(data, "header", "description"));
  await site.publish("product", "hautbalsam-1", (data) => {
    delete data.markets.DE;
    say(data, "name");
  });
  await site.publish("product", "delima-oel", (data) => say(data, "professionalInfo"));
  await site.save("product", "delima-creme", (data) => say(data, "description"), { step: "draft" });
  await site.publish("article", "destillation", (data) =>
    Object.assign(data, { title: inGerman(SECRET), markets: ["AT"] }),
  );

  const publicPaths = (locale) => ["/llms.txt", `/${locale}/feeds/products.xml`, `/${locale}/feeds/magazine.xml`];
  const asked = [
    ...[undefined, "professional", "admin"].flatMap((as) => publicPaths("de-DE").map((path) => [path, as])),
    ["/de-DE/retailer-export?language=de-DE", "admin"],
    ["/de-DE/produkt-detail/betulan"],
  ];
  for (const [path, as] of asked) {
    const { status, text } = await site.ask(path, { as });
    expect({ path, status, holds: text.includes(SECRET) }).toEqual({ path, status: 200, holds: false });
  }
  for (const path of publicPaths("de-AT").slice(1)) expect(await site.text(path), path).toContain(SECRET);
});

test("the magazine's feed is Atom, and a closed site offers nothing", async () => {
  await site.publish("article", "destillation", (data) =>
    Object.assign(data, { title: inGerman("A ]]> & <b>"), date: "2026-12-31" }),
  );
  const { feed } = xml2js(await site.text("/de-DE/feeds/magazine.xml"), { compact: true });
  expect(Object.values(feed.entry[0].title).at(-1)).toBe("A ]]&gt; &amp; &lt;b&gt;");
  expect(await site.text("/llms.txt")).toMatch(
    /^# Musterhof Spagyrik\n\n> .+\n[^]*\]\(https:\/\/www\.site\.test\/de-DE\/kontakt\)/,
  );
  await site.publish("site", "site", (data) => (data.live = false));
  for (const path of ["/llms.txt", "/de-DE/feeds/products.xml"])
    expect(await site.status(path, { as: "admin" })).toBe(404);
});
