import { expect, test } from "vitest";
import { officeScreens } from "#demo/screens.ts";
import { routePath } from "#domain/addresses/paths.ts";
import { visibleText } from "../support/crawl.js";
import { application, inGerman, message, signUp } from "../support/samples.js";
import { startSite } from "../support/site.js";

const site = startSite();
const lastMail = async (recipient) => (await site.stored.mails({ recipient })).at(-1).text;

test("a new item whose answer was lost is saved again as the same item", async () => {
  const notice = (text) => ({ product: "aurelin", markets: ["DE"], text: inGerman(text) });
  const answers = [];
  for (const text of ["Rückruf", "Rückruf der Charge 7"])
    answers.push((await site.save("safetyNotice", "new", notice(text), { submission: "one" })).location);
  expect(answers[1]).toBe(answers[0]);
  const [{ id }, ...others] = await site.stored.items({ type: "safetyNotice" });
  expect(others).toEqual([]);
  expect((await site.item("safetyNotice", id)).data.text).toEqual(inGerman("Rückruf der Charge 7"));

  const forms = {
    "page-create": { title: "Neu", path: "", start: "blank" },
    "product-edit/aurelin": { intent: "duplicate" },
  };
  for (const [path, form] of Object.entries(forms)) {
    const send = async () =>
      (await site.ask(`/de-DE/${path}`, { as: "admin", form: { ...form, submission: "two" } })).location;
    expect(await send()).toBe((await send()) ?? "a redirect");
  }
});

test("a form whose answer was lost makes one token, link or release, and a new page takes its correction", async () => {
  const sendTwice = async (path, form, correction) => {
    const submission = crypto.randomUUID();
    for (const values of [form, { ...form, ...correction }])
      expect(await site.status(`/de-DE/${path}`, { as: "admin", form: { ...values, submission } })).toBeLessThan(400);
    return site.text(`/de-DE/${path}`, { as: "admin" });
  };
  await sendTwice("token-management", { intent: "create", name: "Ap", role: "view_only" }, { name: "App" });
  expect(await site.stored.apiTokens.values("name")).toEqual(["App"]);
  const link = { intent: "create", note: "Kongress", role: "professional", days: 3, maxUses: 5 };
  expect((await sendTwice("registration-links", link)).match(/>Kongress</g)).toHaveLength(1);
  await sendTwice("release-management", { intent: "create", name: "Herbs" }, { name: "Herbst" });
  expect((await site.stored.releases.values("name")).filter((name) => name.startsWith("Herbs"))).toEqual(["Herbst"]);
  await sendTwice("page-create", { title: "Nue", path: "", start: "blank" }, { title: "Neu" });
  const made = (await site.stored.items.values("id", { type: "page" })).filter((id) => /^n(ue|eu)_/.test(id));
  expect(made).toHaveLength(1);
  expect((await site.item("page", made[0])).data).toMatchObject({ title: inGerman("Neu"), path: "neu" });
});

test("a list says who sees what it has published, and publishes no draft that came after it was shown", async () => {
  const list = "/en-EN/product-management?q=Aurelin";
  const stateNow = async () => /name="shownState" value="([^"]+)"/.exec(await site.text(list, { as: "admin" }))[1];
  const publish = (shownState) =>
    site.ask(list, { as: "admin", form: { step: "publish", ids: "aurelin", shownState } });
  const before = await stateNow();
  await site.publish("product", "aurelin", (data) => (data.markets = {}), { step: "draft" });
  expect((await publish(before)).status).toBe(409);
  expect(visibleText((await publish(await stateNow())).text)).toMatch(/Aurelin[^·]*·\s+No visitor sees it/);
});

test("an event that ends before it starts is told so, and German figures count Stück", async () => {
  const { text } = await site.save("information", "kurs-beratung", (data) => (data.end = "2001-01-01T10:00"));
  expect(visibleText(text)).toMatch(/end must/i);
  const day = new Date().toJSON().slice(0, 10);
  await site.stored.figures.add([{ kind: "basket", day, market: "DE", subject: "aurelin/3 pieces", count: 1 }]);
  expect(await site.text("/de-DE/site-figures?kind=basket", { as: "admin" })).toContain("3 Stück");
});

test("the answer to a publish says who sees it", async () => {
  const said = async (change) => visibleText((await site.save("product", "aurelin", change)).text);
  expect(await said((data) => (data.markets = { DE: data.markets.DE }))).toContain("Who sees it: Everyone (DE)");
  expect(await said((data) => (data.markets = {}))).toMatch(/Published, seen by nobody[^]*No visitor sees it/);
});

test("someone who is known already is told what became of their form", async () => {
  await site.ask("/en-EN/expert-register", { form: application("professional@example.test") });
  expect(await lastMail("professional@example.test")).toContain("of your new application were not saved");

  const subscribe = (submission) =>
    site.ask("/en-EN/newsletter", { form: { ...signUp("anna@example.test"), submission } });
  await subscribe("first");
  await site.ask(await site.mailedPath("anna@example.test", "newsletter-confirm"), { form: {} });
  await subscribe("second");
  expect(await lastMail("anna@example.test")).toMatch(/^(?![^]*unsubscribe)[^]*nothing to confirm/);
});

test("a tracking link takes a closing slash, and a rule that leads into itself is refused", async () => {
  await site.publish("trackingLink", "new", { name: "Messe", code: "messe", target: "/kontakt" });
  expect((await site.ask("/go/messe/")).location).toBe((await site.ask("/go/messe")).location ?? "a redirect");
  expect((await site.save("redirect", "new", { from: "/shop/*", to: "/shop/de/*" })).text).toContain(
    "falls under this rule itself",
  );
  for (const from of ["/*", "/de-DE/*"])
    await site.publish("redirect", "new", { from, to: "/de-DE/magazin-artikel/*" });
});

test("German screens show German dates, and the rules' notices have a label of their own", async () => {
  const [{ id: release }] = await site.stored.releases();
  const found = [];
  for (const path of officeScreens(await site.accountId("professional"), release)) {
    const html = await site.text(`/de-DE/${path}`, { as: "admin" });
    const [date] =
      /.{0,30}\b20\d\d-\d\d-\d\d/.exec(visibleText(html.slice(html.indexOf("<main")).replace(/<script[^]*/, ""))) ?? [];
    if (date) found.push(`${path}: ${date}`);
  }
  expect(found).toEqual([]);
  expect(await site.text("/de-DE/rules-edit/DE", { as: "admin" })).not.toMatch(/>Was ist geschehen/);
});

test("a stale tab neither withdraws an item that has changed, nor closes a report that has moved on", async () => {
  const stateOn = async (path) => /name="shownState" value="([^"]+)"/.exec(await site.text(path, { as: "admin" }))[1];
  const product = "/de-DE/product-edit/aurelin";
  const send = (path, form, as = "admin") => site.status(path, { as, form });
  const shownState = await stateOn(product);
  await site.publish("product", "aurelin", (data) => (data.header["de-DE"] = "Neu"));
  for (const intent of ["withdraw", "bin", "revert"])
    expect(await send(product, { intent, number: 1, shownState }), intent).toBe(409);
  expect(await send(product, { intent: "withdraw", shownState: await stateOn(product) })).toBe(200);

  await site.ask("/de-DE/kontakt", { form: message("anna@example.test") });
  const report = `/de-DE/${routePath("office/report", { id: (await site.stored.messages.one()).id })}`;
  await send(report, { intent: "treat" }, "safety");
  const [, seen] = /name="shownState" value="([^"]+)"/.exec(await site.text(report, { as: "safety" }));
  await send(report, { intent: "note", text: "Krankenhaus" }, "safety");
  expect(await send(report, { intent: "close", text: "Doppelt", shownState: seen }, "safety")).toBe(409);
});

test("a new item's form that has failed does not take over an item of that name from another tab", async () => {
  const plant = (name, more) => ({ name: inGerman(name), ...more });
  expect(
    (await site.save("ingredient", "new", plant("Gel", { flowersFrom: 99 }), { submission: "first" })).status,
  ).toBe(400);
  await site.passTime(60_000);
  await site.publish("ingredient", "new", plant("Gel"), { submission: "second" });
  expect(await site.publish("ingredient", "new", plant("Salbe"), { submission: "first" })).toBe("salbe");
});
