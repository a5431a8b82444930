import { expect, test } from "vitest";
import { ROUTES } from "#domain/addresses/routes.ts";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { editPath, listPath } from "#domain/content/screens.ts";
import { inGerman, message, pdf, prizeDraw, signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { ANY } from "../support/stored.js";

const site = startSite();
const act = (type, id, form, as = "admin") => site.ask(editPath({ type, id }, "en-EN"), { as, form });
const story = (word) => ({ title: inGerman(word), date: "2026-12-24" });
const named = (word) => ({ name: inGerman(word) });

/** For each type, its values with a word in them. A fixed type also names its item. */
const SAMPLES = {
  image: [(word) => ({ link: "/favicon.svg", alt: inGerman(word) }), "home-hero-image"],
  media: [(word, stored) => ({ ...stored, fileName: word })],
  page: [(word) => ({ title: inGerman(word), path: "probe" })],
  product: [named],
  ingredient: [named],
  category: [named],
  favourites: [(word) => ({ products: { First: ["aurelin"], Second: [], Late: ["betulan"] }[word] }), "home"],
  article: [(word, _, magazine) => ({ ...story(word), magazine })],
  magazine: [story],
  information: [story],
  book: [story],
  newsletter: [story],
  blog: [story],
  video: [(word) => ({ ...story(word), link: "https://vimeo.com/1" })],
  trackingLink: [(word) => ({ name: word, target: "/kontakt" })],
  navigation: [(word) => ({ name: word, locales: ["sv-SE"] })],
  addresses: [(word) => ({ search: { "sv-SE": word.toLowerCase() } }), "addresses"],
  redirect: [(word) => ({ from: `/${word}`, to: "/kontakt" })],
  site: [(word, stored) => ({ ...stored, analytics: { domain: word } }), "site"],
  brand: [(word, stored) => ({ ...stored, name: word }), "brand"],
  market: [(word) => ({ company: { name: word } }), "SE"],
  rules: [(word) => ({ goods: { notices: [{ text: { "sv-SE": word } }] } }), "SE"],
  wording: [(word) => ({ phrases: word }), "sv"],
  signalWords: [(word) => ({ phrases: word }), "sv"],
  replyTemplate: [(word) => ({ title: word })],
  form: [(word) => prizeDraw({ title: inGerman(word) })],
  source: [(word) => ({ title: word, reference: "2026" })],
  ban: [(word) => ({ phrase: `${word} xylophon`, markets: ["DE"] })],
  synonyms: [(word) => ({ groups: `${word}, ord` }), "sv"],
  safetyNotice: [(word) => ({ product: "aurelin", markets: ["DE"], text: inGerman(word) })],
};
const WITH_SCREENS = TYPE_NAMES.filter((type) => contentType(type).screens);

test.each(WITH_SCREENS)(
  "a %s is created, edited, restored and deleted, and view_only can do none of that",
  async (type) => {
    const [sample, fixedId] = SAMPLES[type];
    const start = type === "media" ? (await site.upload("a.pdf", pdf())).json.id : (fixedId ?? "new");
    const { magazine } = (await site.item("article", "destillation")).data;
    const values = async (word) => sample(word, (await site.item(type, start)).data, magazine);
    expect(await site.status(editPath({ type, id: start }, "de-DE"), { as: "admin" })).toBe(200);

    const id = await site.publish(type, start, await values("First"));
    const first = await site.item(type, id);
    await site.publish(type, id, await values("Second"));
    expect((await site.item(type, id)).data).not.toEqual(first.data);
    expect((await site.save(type, id, await values("Late"), { revision: first.head })).status).toBe(409);

    const before = await site.stored.version();
    const attempts = ["save", "revert", "withdraw", "bin", "restore", "duplicate"].map((intent) =>
      act(type, id, { intent, data: "{}", number: 1 }, "viewer"),
    );
    expect(new Set((await Promise.all(attempts)).map(({ status }) => status))).toEqual(new Set([403]));
    expect(await site.status(listPath(type, "de-DE"), { as: "viewer", form: { step: "bin", ids: id } })).toBe(403);
    expect(await site.stored.version()).toEqual(before);

    await act(type, id, { intent: "revert", number: first.head });
    expect(await site.item(type, id)).toMatchObject({
      data: first.data,
      published: first.head + 2,
      author: "admin@example.test",
    });

    const isFixed = Boolean(contentType(type).fixed);
    expect((await act(type, id, { intent: "bin" })).status).toBe(isFixed ? 400 : 200);
    expect((await site.item(type, id)).binned).toBe(isFixed ? 0 : 1);
    await act(type, id, { intent: "restore" });
    expect(await site.item(type, id)).toMatchObject({ binned: 0, data: first.data });
  },
);

test("a draft of a published item shows in its preview alone", async () => {
  const { location } = await site.save("product", "aurelin", (data) => (data.header["de-DE"] = "Nur ein Entwurf"), {
    step: "preview",
  });
  expect(await site.text(location.replace("en-EN", "de-DE"), { as: "viewer" })).toContain("Nur ein Entwurf");
  for (const as of [undefined, "professional"])
    expect(await site.text("/de-DE/produkt-detail/aurelin?preview=1", { as })).not.toContain("Nur ein Entwurf");
  expect(await site.text("/de-DE/office", { as: "admin" })).toContain("product-edit/aurelin");
});

test("restoring one draft over another publishes neither, and a copy has no article numbers", async () => {
  for (const word of ["Eins", "Zwei"])
    await site.publish("product", "almarit", (data) => (data.header["de-DE"] = word), { step: "draft" });
  await act("product", "almarit", { intent: "revert", number: 2 });
  expect(await site.item("product", "almarit")).toMatchObject({ published: 1, data: { header: { "de-DE": "Eins" } } });

  const { data } = await site.item(
    "product",
    (await act("product", "almarit", { intent: "duplicate" })).location.split("/").at(-1),
  );
  expect(data.name["de-DE"]).toBe("Almarit (2)");
  expect(data.markets.DE.packs[0].articleNumber).toBe("");
});

test("a schedule is in the site's time zone, and a look at the preview leaves it alone", async () => {
  const id = await site.publish("blog", "new", story("Later"), { publishAt: "2099-07-01T08:00" });
  await site.save("blog", id, () => {}, { step: "preview" });
  expect((await site.item("blog", id)).published).toBeNull();
  expect(await site.stored.releases.values("publishAt", { state: "scheduled", readyAt: ANY })).toEqual([
    Date.parse("2099-07-01T06:00Z"),
  ]);
});

test("deleting something in use says where it is used", async () => {
  expect(await act("ingredient", "weissdorn", { intent: "bin" })).toMatchObject({
    status: 400,
    text: expect.stringMatching(/Still used in: [^"]*Aurelin/),
  });
});

test("no list's query count grows with its rows, and a bulk action takes 500 items", async () => {
  const lists = [
    ...new Set(WITH_SCREENS.map((type) => ROUTES[contentType(type).screens.list].path)),
    "office",
    "market-overview",
    "translations",
    "records",
    "inbox",
    "subscribers",
    "expert-management",
    "user-management",
    "audit-log",
    "launch",
  ];
  const counts = async () => {
    const counted = {};
    for (const list of lists) {
      expect(await site.status(`/de-DE/${list}`, { as: "admin" }), list).toBe(200);
      counted[list] = (await site.callsDuring(() => site.text(`/de-DE/${list}`, { as: "admin" }))).length;
    }
    return counted;
  };
  const before = await counts();
  const ids = Array.from({ length: 500 }, (_, index) => `bulk-${index}`);
  await site.seed([
    ...ids.map((id) => ({ type: "product", id, data: named(id) })),
    ...ids.slice(0, 20).flatMap((id) =>
      ["ingredient", "category", "blog", "information"].map((type) => ({
        type,
        id,
        data: { ...named(id), ...story(id) },
      })),
    ),
  ]);
  for (const id of ids.slice(0, 5)) {
    await site.ask("/de-DE/kontakt", { form: message(`${id}@example.test`) });
    await site.ask("/de-DE/newsletter", { form: signUp(`${id}@example.test`) });
    await site.addStaff(id, "view_only");
  }
  expect(await counts()).toEqual(before);

  expect(await site.status("/de-DE/product-management", { as: "admin", form: { step: "bin", ids } })).toBe(200);
  expect(await site.stored.items({ type: "product", binned: true })).toHaveLength(500);
});

test("a fixed item is linked from its list's screen before anyone has saved it", async () => {
  for (const type of TYPE_NAMES.filter((one) => contentType(one).screens)) {
    const ids = Object.keys(contentType(type).fixed ?? {});
    const screen = ids.length > 0 && (await site.text(listPath(type, "de-DE"), { as: "admin" }));
    for (const id of ids) expect(screen, `${type} ${id}`).toContain(`href="${editPath({ type, id }, "de-DE")}"`);
  }
  expect(await site.text(listPath("synonyms", "de-DE"), { as: "admin" })).toContain("Synonyme: Schwedisch");
});
