import { expect, test } from "vitest";
import { crawl, visibleText } from "../support/crawl.js";
import { inGerman, signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();

test.each([
  ["site", "site", "activeLocales", (data) => (data.activeLocales = [])],
  ["market", "DE", "pharmacy.item", (data) => (data.pharmacy.item = "{amount}")],
  ["navigation", "default", "menu.0.target", (data) => (data.menu[0].target = "javascript:alert(1)")],
  ["navigation", "default", "menu.6.target", (data) => (data.menu[6].target = "/kontackt")],
  ["redirect", "old-contact", "from", (data) => (data.from = "/de-de/Login")],
  ["redirect", "old-contact", "to", (data) => Object.assign(data, { from: "/de-DE/karriere", to: "/karriere" })],
  ["brand", "brand", "colours.accent", (data) => (data.colours.accent = "#ffcc00")],
  ["page", "spagyrik", "path", (data) => (data.path = "cart")],
  ["page", "spagyrik", "path", (data) => (data.path = "karriere")],
  ["rules", "DE", "prescription.audience", (data) => (data.prescription.audience = "public")],
])("a %s (%s) that would break the site is refused at %s", async (type, id, field, change) => {
  const { status, text } = await site.save(type, id, change);
  expect(status).toBe(400);
  expect(text).toMatch(
    new RegExp(`<[^>]*(?=[^>]*name="${field}")[^>]*aria-invalid="true"|data-kind="choices" data-invalid="true"`),
  );
});

test.each(["page-edit/home", "navigation-edit/default"])("%s cannot be removed", async (path) => {
  for (const intent of ["withdraw", "bin"])
    expect(await site.status(`/de-DE/${path}`, { as: "admin", form: { intent } })).toBe(400);
});

test("the demo's campaign page is for Austria only", async () => {
  expect(await site.status("/de-AT/winteraktion")).toBe(200);
  expect(await site.status("/de-DE/winteraktion")).toBe(302);
});

test("a changed address redirects, the menu follows it, and a withdrawn page leaves the menu", async () => {
  await site.publish("page", "engagement", (data) => (data.path = "verantwortung"));
  expect(await site.ask("/de-DE/engagement")).toMatchObject({ status: 301, location: "/de-DE/verantwortung" });
  expect(await site.text("/de-DE")).toContain('href="/de-DE/verantwortung"');
  await site.ask("/de-DE/page-edit/engagement", { as: "admin", form: { intent: "withdraw" } });
  expect(await site.text("/de-DE")).not.toMatch(/\/(verantwortung|engagement)/);
  expect(await site.json("/api/texts/prefix/engagement-")).toEqual([]);
});

test("a copy of a page is a draft with the same texts", async () => {
  const id = (await site.ask("/de-DE/page-edit/hautbalsam1", { as: "admin", form: { intent: "duplicate" } })).location
    .split("/")
    .at(-1);
  const { path } = (await site.item("page", id)).data;
  expect(await site.status(`/de-DE/${path}`)).toBe(302);
  expect(await site.text(`/de-DE/${path}?preview=1`, { as: "admin" })).toContain("Der erste der sieben");
  await site.ask(`/de-DE/page-edit/${id}`, { as: "admin", form: { intent: "bin" } });
});

test("a locale is switched on without a deploy", async () => {
  await site.publish("site", "site", (data) => data.activeLocales.push("fr-CH"));
  expect((await site.ask("/", { headers: { "accept-language": "fr" } })).location).toBe("/fr-CH");
  expect((await crawl(site, "fr-CH")).broken).toEqual([]);
});

test("after a rebrand and the demo's removal, the demo's name is nowhere, edits stay, and every page still renders", async () => {
  await site.publish("brand", "brand", (data) =>
    Object.assign(data, { name: "Lindenhof", font: "fraunces", shareImage: "", demo: false }),
  );
  await site.publish("ingredient", "arnika", (data) =>
    Object.assign(data, { summary: inGerman("Unsere Arnika wächst am Hang."), botany: {}, signature: {} }),
  );
  await site.addStaff("owner", "Admin");
  expect(await site.status("/de-DE/launch", { as: "owner", form: { intent: "removeDemo" } })).toBe(200);
  expect((await site.json("/api/ingredient/all")).map(({ id }) => id)).toEqual(["arnika"]);
  expect(await site.json("/api/product/all")).toEqual([]);

  await site.ask("/de-DE/newsletter", { form: signUp("anna@example.test") });
  await site.ask("/de-DE/settings", { as: "owner", form: { intent: "testMail" } });
  await expect.poll(() => site.mails()).toHaveLength(2);
  expect(JSON.stringify([await site.mails(), await site.json("/api/texts/all")])).toMatch(
    /^(?!.*Musterhof).*Lindenhof/,
  );

  for (const locale of ["de-DE", "de-AT", "en-EN", "it-IT"]) {
    const { pages, broken } = await crawl(site, locale);
    expect(broken).toEqual([]);
    expect(pages.size).toBeGreaterThan(14);
    for (const [path, html] of pages) {
      expect(html, path).not.toMatch(/musterhof/i);
      expect(html, path).toMatch(/<h1[^>]*>[^<]/);
      expect(visibleText(html), path).not.toContain("undefined");
    }
  }
  const checklist = visibleText(await site.text("/en-EN/launch", { as: "owner" })).replace(/\s+/g, " ");
  expect(checklist.split("Demo content").at(-1)).toMatch(
    /legal pages 3 left.*name Done.*documents 1 left.*example.com \d left/,
  );
});
