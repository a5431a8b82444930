import { expect, test } from "vitest";
import { z } from "zod";
import { startSite } from "../support/site.js";

const site = startSite();

test("a text is created, keeps what a save leaves empty, and clears what it sets to null", async () => {
  const text = { frontendId: "probe-text", language: "de-DE" };
  const created = await site.ask("/api/texts/", {
    as: "admin",
    json: { ...text, content: "<p>Eins</p>", title: "Titel", description: "Kurz" },
  });
  expect(created).toMatchObject({ status: 201, json: { ...text, revision: 1 } });
  await site.saveText("probe-text", "", { title: "", description: null });
  expect(await site.json("/api/texts/probe-text")).toMatchObject({
    content: "<p>Eins</p>",
    title: "Titel",
    description: "",
    revision: 2,
  });
  expect(await site.json("/api/texts/probe-text?language=it-IT")).toMatchObject({ language: "de-DE" });
  expect(await site.json("/api/texts/prefix/probe-")).toHaveLength(1);
});

test("of two saves on one revision, one wins and the other changes nothing", async () => {
  const answers = await Promise.all(["a", "b"].map((content) => site.saveText("race", content, { revision: 0 })));
  expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([200, 409]));
  expect(await site.json("/api/texts/race")).toEqual(answers.find(({ status }) => status === 200).json);
});

test("stored HTML is made harmless, and a title stays text", async () => {
  const content =
    '<p onclick="x()">Hallo<img src=x onerror=alert(1)><a href="javascript:alert(1)">Link</a><script>alert(1)</script><img src="https://other.example/a.png"></p>';
  expect(
    (await site.saveText("spagyrik-head-header", content, { title: "</script><script>alert(1)</script>" })).json
      .content,
  ).toBe("<p>Hallo<a>Link</a></p>");
  const page = await site.text("/de-DE/spagyrik");
  expect(page).toContain("<title>&lt;/script&gt;");
  expect(page).not.toContain("<script>alert");
});

test("newlines show as line breaks", async () => {
  await site.saveText("footer-disclaimer", "Eins\nZwei");
  expect(await site.text("/de-DE")).toContain("Eins<br>Zwei");
});

test.each([
  ["an unknown language", { json: { frontendId: "x", language: "xx", content: "x" } }, 400, "language"],
  ["a missing id", { json: { language: "de-DE" } }, 400, "frontendId"],
  ["a list", { json: [] }, 400, "body"],
  [
    "a javascript: button link",
    { json: { frontendId: "x-button", language: "de-DE", content: "x", description: "javascript:x" } },
    400,
    "description",
  ],
  ["broken JSON", { body: "{", headers: { "content-type": "application/json" } }, 400, "body"],
  ["a form", { form: { frontendId: "x" } }, 415, "application/json"],
  ["more than a megabyte", { json: { content: "x".repeat(1_100_000) } }, 413, "1 MB"],
])("%s gets a 4xx that names the cause, and changes nothing", async (_, request, status, cause) => {
  const before = await site.stored.version();
  expect(await site.ask("/api/texts", { as: "admin", ...request })).toMatchObject({
    status,
    json: { code: expect.any(String), message: expect.stringContaining(cause) },
  });
  expect(await site.stored.version()).toEqual(before);
});

test("a product's maps hold only the locales that may show it", async () => {
  expect(Object.keys((await site.json("/api/product/detail/calendrin")).name)).toEqual(["de-DE"]);
  expect(Object.keys((await site.json("/api/product/detail/aurelin?language=it-IT")).name)).toEqual(["it-IT"]);
  expect(await site.status("/api/product/detail/calendrin?language=de-AT")).toBe(404);
  expect(await site.status("/api/product/detail/")).toBe(400);
  expect((await site.json("/api/product/detail/hautbalsam-1")).variants[0]).toEqual({
    id: "41000000000001",
    price: 1490,
  });
});

test("the demo has 70 remedies, each with its own name, composition and picture, 36 ingredients and nine articles", async () => {
  const remedies = (await site.json("/api/product/all?language=de-DE")).filter(
    ({ facts }) => facts["de-DE"].status !== "goods",
  );
  const compositions = await Promise.all(
    remedies.map(async ({ id }) => JSON.stringify((await site.item("product", id)).data.composition)),
  );
  for (const values of [remedies.map(({ title }) => title), remedies.map(({ image }) => image.src), compositions])
    expect(new Set(values).size).toBe(70);
  expect((await site.json("/api/ingredient/all")).length).toBeGreaterThanOrEqual(36);
  expect((await site.json("/api/magazine-article/all?language=de-AT")).length).toBeGreaterThanOrEqual(9);
});

test("reads answer as the OpenAPI document says", async () => {
  const { paths } = await site.json("/api/openapi.json");
  const examples = {
    "/texts/prefix/{prefix}": "/texts/prefix/footer-",
    "/texts/{id}": "/texts/footer-disclaimer",
    "/texts/desk/{id}": "/texts/desk/footer-disclaimer?language=it-IT",
    "/product/detail/{id}": "/product/detail/aurelin",
    "/product/detail": "/product/detail/aurelin",
    "/magazine-article/detail/{id}": "/magazine-article/detail/destillation",
    "/images/single/{frontendId}": "/images/single/home-hero-image",
    "/images/desk/{frontendId}": "/images/desk/home-hero-image?language=de-AT",
    "/search": "/search?q=arnika",
    "/occurrences": "/occurrences?q=arnika",
    "/content/{type}": "/content/product",
    "/content/{type}/{id}": "/content/product/aurelin",
    "/releases/{id}": `/releases/${(await site.stored.releases.one()).id}`,
    "/content-types/{type}": "/content-types/product",
    "/translations/tasks": "/translations/tasks?language=it-IT",
    "/packs/{product}": "/packs/aurelin",
    "/choices/{type}": "/choices/product?q=aur",
    "/revisions/{type}/{id}/{number}": "/revisions/product/aurelin/1",
  };
  for (const [path, { get }] of Object.entries(paths)) {
    const schema = get?.responses[200].content["application/json"]?.schema;
    if (!schema) continue;
    expect(
      z.fromJSONSchema(schema).safeParse(await site.json(`/api${examples[path] ?? path}`, { as: "admin" })).error,
      path,
    ).toBeUndefined();
  }
  expect(paths["/texts"].put.requestBody.content["application/json"].schema.required).toEqual([
    "frontendId",
    "language",
  ]);
});
