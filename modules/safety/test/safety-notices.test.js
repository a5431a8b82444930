import { expect, test } from "vitest";
import { HOUR, MINUTE, wallClock } from "#domain/time.ts";
import { releasesOf } from "#test/support/releases.js";
import { pdf } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { addProfessionals } from "#test/support/states.js";
import { ANY } from "#test/support/stored.js";

const site = startSite();
const api = releasesOf(site);
const TEXT = "Bitte zurückbringen <b>";
const SHOWN = "Bitte zurückbringen &lt;b&gt;";
const MAILING = "/de-DE/safety-notice-mailing/recall";

const put = (data, more) =>
  site.ask("/api/content/safetyNotice/recall", {
    as: "safety",
    method: "PUT",
    json: {
      data: { product: "aurelin", markets: ["DE"], batches: ["A-123"], text: { "de-DE": TEXT }, ...data },
      ...more,
    },
  });
const end = () => site.ask("/de-DE/safety-notice-edit/recall", { as: "safety", form: { intent: "withdraw" } });
const withdraw = () => site.ask("/de-DE/product-edit/aurelin", { as: "admin", form: { intent: "withdraw" } });
const channels = async (locale = "de-DE") =>
  (await site.json(`/api/product/detail/aurelin?language=${locale}`)).facts[locale].packs.map(({ channel }) => channel);

test("a notice is live at once under sign-off and from within a release, in its markets alone, and the approver is told", async () => {
  await api.requireSignOff("AT");
  const release = await api.create("Frühling");
  const notice = { markets: ["AT"], batches: ["A123"], text: { "de-AT": TEXT }, stopOrders: true };
  expect((await put(notice, { release })).status).toBe(200);

  await site.expectText(SHOWN, {
    on: ["/de-AT/produkt-detail/aurelin", "/de-AT/sicherheitshinweise", "/de-AT/suche?q=a123"],
  });
  await site.expectText("warning-mark", {
    on: ["/de-AT/arzneimittel", "/de-AT/produktsuche", "/de-AT/suche?q=aurelin"],
    notOn: ["/de-DE/arzneimittel"],
  });
  expect(await channels("de-AT")).toEqual([null]);
  expect(await channels()).toEqual(["pharmacy", "pharmacy"]);
  expect((await api.read(release)).changes).toEqual([]);
  await site.mailedPath("approver@example.test", "safety-notice-edit");

  expect((await end()).status).toBe(200);
  expect(await channels("de-AT")).toEqual(["pharmacy"]);
  await site.expectText(SHOWN, { notOn: ["/de-AT/sicherheitshinweise"] });
});

test("a product sends nobody to the pharmacy while all its packs are stopped", async () => {
  const page = () => site.text("/de-DE/produkt-detail/aurelin");
  await put({ packs: ["27580899"], stopOrders: true });
  expect(await page()).toContain("Sie erhalten dieses Arzneimittel");
  await put({ stopOrders: true });
  expect(await page()).toContain("Zurzeit ist dieses Produkt nicht erhältlich");
  expect(await page()).not.toContain("Sie erhalten dieses Arzneimittel");
});

test("a batch is found however it is typed, and a locale without a text gets another's", async () => {
  await put({ markets: ["DE", "IT"], text: { "de-AT": TEXT }, banner: true });
  const searches = ["A-123", "a123", "Ch.-B.+A-123", "Charge+a123"].map((q) => `/de-DE/suche?q=${q}`);
  await site.expectText(SHOWN, { on: searches });
  expect(await site.text("/it-IT/produkt-detail/aurelin")).toContain(`lang="de">${SHOWN}`);
  await site.expectText("safety-banner", { on: ["/de-DE/agb", "/it-IT"], notOn: ["/de-AT"] });
  expect(await channels()).toEqual(["pharmacy", "pharmacy"]);
});

test("only the named packs stop, also once their number is corrected, and a pack that is mistyped or missing is refused", async () => {
  const refusals = [
    { packs: ["275808"] },
    { packs: ["27580899"], markets: ["DE", "AT"] },
    { text: {} },
    { markets: [] },
    { product: "none" },
  ];
  for (const data of refusals) expect((await put(data)).status).toBe(400);
  await put({ packs: ["27580899"], stopOrders: true });
  expect(await channels()).toEqual([null, "pharmacy"]);
  await site.publish("product", "aurelin", ({ markets }) => (markets.DE.packs[0].articleNumber = "12345678"));
  expect(await channels()).toEqual([null, "pharmacy"]);
});

test("a notice stands in place of a withdrawn product's 404, and stays in the records after its end", async () => {
  await put();
  await withdraw();
  const { status, text } = await site.ask("/de-DE/produkt-detail/aurelin");
  expect(status).toBe(200);
  expect(text).toContain(SHOWN);
  expect(text).toContain("noindex");
  expect(await site.status("/de-AT/produkt-detail/aurelin")).toBe(404);
  expect(await site.text("/de-DE/nebenwirkung-melden?product=aurelin")).toContain('value="aurelin" selected');

  const at = wallClock(Date.now(), "Europe/Berlin");
  await expect.poll(() => wallClock(Date.now(), "Europe/Berlin")).not.toBe(at);
  await end();
  expect(await site.status("/de-DE/produkt-detail/aurelin")).toBe(404);
  expect(await site.text(`/de-DE/records?subject=product/aurelin&at=${at}`, { as: "admin" })).toContain(SHOWN);
  expect(await site.text("/de-DE/safety-notice-management?q=aurelin", { as: "safety" })).toContain(">Beendet<");
});

const addRecipients = (count, { country = "DE", state = "approved" } = {}) =>
  addProfessionals(
    site,
    Array.from({ length: count }, (_, index) => `${country}${state}${index}`.toLowerCase()),
    () => ({ state, details: { country } }),
  );
const mail = (intent, revision = 1) => site.ask(MAILING, { as: "safety", form: { intent, revision } });
const recipients = async (where) =>
  (await site.stored.mails.values("recipient", { mailing: ANY, ...where })).toSorted();

test("a mailing is counted and tested first, and reaches each of the market's approved professionals once", async () => {
  await addRecipients(1, { country: "AT" });
  await addRecipients(1, { state: "suspended" });
  await put();
  expect(await site.text(MAILING, { as: "safety" })).toContain("An 2 Personen senden");
  await mail("test");
  expect(await site.mails("safety@example.test")).toMatchObject([
    {
      subject: "Wichtiger Sicherheitshinweis: Aurelin",
      html: expect.stringContaining(SHOWN),
      text: expect.stringContaining("Chargen: A-123"),
    },
  ]);

  await Promise.all([mail("send"), mail("send")]);
  await expect.poll(() => site.text(MAILING, { as: "safety" })).toContain("2 von 2 gesendet");
  expect(await recipients()).toEqual(["pharmacist@example.test", "professional@example.test"]);
  await site.stored.mails.remove();
  await addRecipients(1);
  await mail("send");
  expect(await recipients()).toEqual(["deapproved0@example.test"]);

  await put({ batches: ["A-123", "B-7"] });
  expect((await mail("send")).status).toBe(409);
  expect(await site.text(MAILING, { as: "safety" })).toMatch(
    /frühere Fassung ging an 3 Personen[^]*An 3 Personen senden/,
  );
});

test("a correction drops the mails that wait with the former text, also those that failed and were retried", async () => {
  await addRecipients(200);
  await put();
  await site.faults({ mail: { delay: HOUR, matching: "@" } });
  await mail("send");
  await expect.poll(() => recipients({ attempts: 1 })).toHaveLength(25);
  for (const recipient of (await recipients({ attempts: 0 })).slice(0, 5))
    await site.stored.mails.change({ recipient }, { attempts: 3, dueAt: 0 });
  await put({ batches: ["A-321"] });
  expect(await recipients()).toEqual(await recipients({ attempts: 1 }));
});

test("an inactive locale's mail and printed address stay within their market", async () => {
  await addRecipients(1, { country: "CH" });
  await site.stored.professionals.change({ id: "chapproved0" }, { locale: "it-IT" });
  await put({ markets: ["CH"] });
  await mail("send");
  expect(await site.mailedPath("chapproved0@example.test", "sicherheitshinweise")).toContain("/de-CH/");
  const { location } = await site.ask("/it-CH/packungsbeilage/aurelin", { headers: { "accept-language": "it" } });
  expect(location).toBe("/de-CH/packungsbeilage/aurelin");
});

test("a market that is deactivated keeps its leaflets' addresses, and one that never opened has none", async () => {
  const { link } = (await site.upload("1.pdf", pdf("1"))).json;
  await site.publish("product", "aurelin", ({ markets }) =>
    Object.assign(markets.AT, { leaflet: { "de-AT": link }, leafletDate: { "de-AT": "2026-05-01" } }),
  );
  await site.publish("site", "site", (data) => (data.activeLocales = ["de-DE"]));
  await site.publish("site", "site", (data) => (data.mailsADay = 999));
  expect((await site.ask("/de-AT/packungsbeilage/aurelin")).location).toBe(link);
  expect((await site.ask("/de-AT/produkt-detail/aurelin")).location).toMatch(/^\/de-DE/);
  expect((await site.ask("/en-CA/packungsbeilage/aurelin")).location).toMatch(/^\/de-DE/);
});

test("a deactivated market's leaflet still needs that market's approval", async () => {
  const { link } = (await site.upload("1.pdf", pdf("1"))).json;
  await releasesOf(site).requireSignOff("AT");
  await site.publish("site", "site", (data) => (data.activeLocales = ["de-DE"]));
  const { json } = await releasesOf(site).put("product/aurelin", ({ markets }) =>
    Object.assign(markets.AT, { leaflet: { "de-AT": link }, leafletDate: { "de-AT": "2026-05-01" } }),
  );
  expect(json.waiting).toMatchObject({ state: "submitted" });
  expect((await site.ask("/de-AT/packungsbeilage/aurelin")).location).not.toBe(link);
});

test("no redirect hides a notice or the form for side effects", async () => {
  const redirect = (from) =>
    site.ask("/api/content/redirect/away", { as: "admin", method: "PUT", json: { data: { from, to: "/kontakt" } } });
  expect((await redirect("/de-DE/nebenwirkung-melden")).status).toBe(400);
  await redirect("/de-DE/produkt-detail/aurelin");
  expect(await site.status("/de-DE/produkt-detail/aurelin")).toBe(301);
  await put();
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain(SHOWN);
});

test("6,000 mails do not hold up a password reset, and ending the notice drops those that wait", async () => {
  await addRecipients(6000);
  await put();
  await site.faults({ mail: { delay: 200, matching: "deapproved" } });
  await mail("send");
  await site.ask("/api/expert/forgot", { json: { email: "professional@example.test" } });
  await site.mailedPath("professional@example.test", "reset-password");
  expect((await recipients({ dueAt: ANY })).length).toBeGreaterThan(5800);
  await end();
  expect((await recipients({ attempts: 0 })).length).toBe(0);
});

const sentCount = async () => (await recipients({ dueAt: null })).length;

test("a mailing says how long it will take, and leaves a fifth of the day's quota to other mail", async () => {
  await addRecipients(98);
  await site.publish("site", "site", (settings) => (settings.mailsADay = 50));
  await put();
  await site.idle();
  const others = (await site.mails()).length;
  expect(await site.text(MAILING, { as: "safety" })).toContain(
    `etwa 2 Tage: ${40 - others} E-Mails gehen sofort hinaus, danach 40 pro Tag`,
  );
  await mail("send");
  await site.idle();
  await site.runCron();
  expect(await sentCount()).toBe(40 - others);
  await site.ask("/api/expert/forgot", { json: { email: "professional@example.test" } });
  await site.mailedPath("professional@example.test", "reset-password");
  await site.runCron(Date.now() + 26 * HOUR);
  expect(await sentCount()).toBe(80 - others);
});

test("a mailing stops at the quota's error, and goes on later", async () => {
  await addRecipients(58);
  await put();
  await site.idle();
  await site.faults({ mail: { down: true, code: "E_DAILY_LIMIT_EXCEEDED" } });
  const calls = await site.callsDuring(async () => {
    await mail("send");
    await site.idle();
    await site.runCron(Date.now() + 5 * MINUTE);
  });
  expect(calls.filter(({ binding }) => binding === "mail")).toHaveLength(1);
  await site.faults({});
  await site.runCron(Date.now() + 2 * HOUR);
  expect(await sentCount()).toBe(60);
});

test("after a crash in the middle of a mailing, the rest is sent and nothing that was", async () => {
  await addRecipients(58);
  await put();
  await site.faults({ mail: { delay: HOUR, matching: "deapproved17@" } });
  await mail("send");
  await expect
    .poll(async () => (await site.calls()).some(({ detail }) => detail === "send deapproved17@example.test"))
    .toBe(true);
  await site.restart();
  const before = await recipients({ dueAt: null });
  await mail("send");
  const calls = await site.callsDuring(() => site.runCron(Date.now() + 16 * MINUTE));
  await expect.poll(() => recipients({ dueAt: null })).toHaveLength(60);
  expect(before.length).toBeGreaterThan(0);
  expect(calls.filter(({ detail }) => before.includes(detail.replace("send ", "")))).toEqual([]);
});

test("a leaflet keeps its address through new versions and its product's withdrawal, and a notice comes before it", async () => {
  const upload = async (name, query) => (await site.upload(name, pdf(name), query)).json.link;
  const [first, second, sheet] = [
    await upload("1.pdf"),
    await upload("2.pdf"),
    await upload("3.pdf", "&audience=professional"),
  ];
  const give = (documents) =>
    site.save("product", "aurelin", ({ markets }) => {
      for (const [field, value] of Object.entries(documents)) markets.DE[field] = { "de-DE": value };
    });
  const dated = { leafletDate: "2026-05-01", sheetDate: "2026-06-01" };
  for (const wrong of [{ leaflet: first }, { ...dated, leaflet: sheet }, { ...dated, sheet: first }])
    expect((await give(wrong)).status).toBe(400);

  await give({ ...dated, leaflet: first, sheet });
  const leads = async (path, as) => (await site.ask(`/de-DE/${path}/aurelin`, { as })).location;
  expect(await leads("packungsbeilage")).toEqual(first);
  expect(await leads("fachinformation", "professional")).toEqual(sheet);
  expect(await leads("fachinformation")).toContain("expert-login");
  expect(await site.status("/de-AT/packungsbeilage/aurelin")).toBe(404);
  expect(await site.text("/de-DE/produkt-detail/aurelin")).toContain("Stand: 1. Mai 2026");
  for (const path of ["/de-DE/produkt-detail/aurelin.data", "/api/product/detail/aurelin"])
    expect(await site.text(path)).not.toContain(sheet);

  const withdrawFile = () =>
    site.status(`/de-DE/media-edit/${first.split("/")[2]}`, { as: "admin", form: { intent: "withdraw" } });
  expect(await withdrawFile()).toBe(400);
  await give({ leaflet: second });
  expect(await withdrawFile()).toBe(200);
  await site.publish("product", "aurelin", ({ markets }) => delete markets.DE);
  expect(await leads("packungsbeilage")).toBe(second);
  await withdraw();
  expect(await leads("packungsbeilage")).toBe(second);
  await put();
  expect(await site.text("/de-DE/packungsbeilage/aurelin")).toMatch(new RegExp(`${SHOWN}.*href="${second}"`));
});
