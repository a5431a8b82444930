import { beforeEach, test } from "vitest";
import { DAY, dayOf, HOUR } from "#domain/time.ts";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { choose, fillIn, hydrated, press, startBrowser, visit } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { disclosure, main, sidePanel } from "#test/support/parts.js";
import { releasesOf } from "#test/support/releases.js";
import { pdfWith, png } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
const api = releasesOf(site);
const PRODUCT = "/de-DE/produkt-detail/aurelin";
const SENTENCE = "Aurelin braucht das frische Kraut.";
const MARK = { type: "product", item: "aurelin", quote: SENTENCE };

let release;
const describeAs = (html, more) =>
  api.put("product/aurelin", (data) => Object.assign(data.description, { "de-DE": html }, more), { release });
const ask = async (as, form) =>
  (await site.ask("/de-DE/review-data", { as, form: { intoRelease: release, ...form } })).json;
const beside = async (locale = "de-DE") =>
  (
    await site.ask(`/${locale}/review-data`, {
      as: "approver",
      form: { intoRelease: release, intent: "open", items: JSON.stringify([MARK]) },
    })
  ).json.result;
const screen = () => site.text(`/en-EN/release-management/${release}`, { as: "approver" });

beforeEach(async () => {
  await site.addStaff("medic", "approver_de");
  await api.put("rules/DE", (rules) =>
    Object.assign(rules, { signOff: true, approvals: ["Medizin", "Zulassung"], showsApprovalNumber: true }),
  );
  release = await api.create("Herz");
  expect(await describeAs("<p>Aus dem Garten. Aurelin braucht das <strong>frische Kraut</strong>.</p>")).toMatchObject({
    status: 200,
  });
});

async function approveTwice(more) {
  await api.take(release, "submit");
  for (const as of ["approver", "medic"]) expect((await api.step(release, "approve", as, more)).status).toBe(200);
  await api.take(release, "publish");
}

test("a page shows the approval number of its own texts, and not of a page whose id continues its own", async () => {
  const data = { title: { "de-DE": "Kurs" }, path: "kurs", sections: [{ id: "a", kind: "text" }] };
  await site.ask("/api/content/page/spagyrik-kurs", {
    as: "admin",
    method: "PUT",
    json: { data, revision: 0, release },
  });
  await site.saveText("spagyrik-kurs-a-text", "Im Juni.", { release });
  await approveTwice();

  const shownNumber = () => `Freigabe DE-${release.slice(0, 8).toUpperCase()}-1`;
  expect(await site.text("/de-DE/kurs")).toContain(shownNumber());
  expect(await site.text("/de-DE/spagyrik")).not.toContain(shownNumber());

  release = await api.create("Korrektur");
  await site.saveText("spagyrik-intro-header", "Spagyrik heute", { release });
  await approveTwice();
  expect(await site.text("/de-DE/spagyrik")).toContain(shownNumber());
});

test("a comment with a proposal is accepted, two people approve, and the record has it all", async () => {
  await site.publish("source", "new", { title: "Fachinformation Aurelin", reference: "Stand 2026" });
  await api.take(release, "submit");
  const address = `/de-DE/release-management/${release}`;
  const reviewer = await open(address, { as: "approver" });
  await press(reviewer, /Website ansehen/);
  await reviewer.waitForURL("/de-DE");
  await visit(reviewer, PRODUCT);
  await press(reviewer, "Prüfen");
  const mark = async () => {
    await expect(sidePanel(reviewer).getByRole("option", { name: SENTENCE })).toBeAttached();
    await main(reviewer).getByText("frische Kraut").click();
  };
  await mark();
  await reviewer.getByLabel("Kommentar").fill("Zu stark.");
  await reviewer.getByLabel(/^Anderer Wortlaut/).fill("Aurelin nutzt das frische Kraut.");
  await press(reviewer, "Anmerken");
  await expect(sidePanel(reviewer).getByRole("listitem")).toContainText("Zu stark.");
  await mark();
  await disclosure(sidePanel(reviewer), "Quelle nennen").click();
  await choose(reviewer.getByRole("combobox", { name: "Quelle" }), "Fachinformation");
  await reviewer.getByLabel("Seite in der Quelle").fill("4");
  await press(reviewer, "Quelle nennen");
  await expect(sidePanel(reviewer)).toContainText("Fachinformation Aurelin, S. 4");
  await expectNoBarriers(reviewer);

  const author = await open(address, { as: "admin" });
  await expect(author.getByText("Eine Anmerkung ist offen.")).toBeVisible();
  await expectNoBarriers(author);
  await press(author, "Vorschlag übernehmen");
  await expect(author.getByText("Alle Anmerkungen sind erledigt.")).toBeVisible();
  await api.take(release, "submit");

  for (const [as, capacity] of [
    ["approver", "Zulassung"],
    ["medic", "Medizin"],
  ]) {
    expect((await api.step(release, "publish")).status).toBe(409);
    const page = await open(address, { as });
    await fillIn(page, { capacity });
    await press(page, "Freigeben");
    await expect(page.getByRole("button", { name: "Freigeben", exact: true })).toHaveCount(0);
  }
  await api.take(release, "publish");

  const number = `DE-${release.slice(0, 8).toUpperCase()}-1`;
  const published = (await site.text(PRODUCT)) + (await site.text("/api/product/detail/aurelin"));
  expect(published).toContain("Aurelin nutzt das <strong>frische Kraut</strong>.");
  expect(published).toContain(`Freigabe ${number}`);
  expect(published).not.toMatch(/Zu stark|Fachinformation Aurelin|data-item|data-shows/);
  await author.goto("/de-DE/records?subject=product/aurelin");
  await hydrated(author);
  for (const part of [
    number,
    "(Zulassung)",
    "medic@example.test (Medizin)",
    "Zu stark.",
    "Fachinformation Aurelin, S. 4",
  ])
    await expect(main(author)).toContainText(part);
});

test("one person gives one of a market's approvals, and too few approvers cannot be required or left", async () => {
  await api.take(release, "submit", "approve");
  expect((await api.step(release, "approve", "approver")).status).toBe(409);
  expect((await api.step(release, "approve", "medic", { capacity: "Medizin" })).status).toBe(409);
  expect(await site.text("/en-EN/release-management?state=mine", { as: "approver" })).not.toContain(">Herz</a>");
  expect(await site.text("/en-EN/release-management?state=mine", { as: "medic" })).toContain(">Herz</a>");
  expect((await api.put("rules/DE", (rules) => rules.approvals.push("Recht"))).status).toBe(400);
  expect(
    await site.status("/en-EN/user-management/medic", { as: "admin", form: { intent: "save", roles: "view_only" } }),
  ).toBe(400);
});

test("a thread follows its sentence through edits, says when it has gone, and its proposal then waits", async () => {
  await ask("approver", { intent: "begin", ...MARK, text: "Beleg?", proposal: "Aurelin tut gut.", page: PRODUCT });
  await describeAs("<p>Ganz neu.</p><p>Aurelin braucht sanft das frische Kraut. Und mehr.</p>");
  const [thread] = (await beside()).threads;
  expect(thread.now).toBe("Aurelin braucht sanft das frische Kraut.");
  expect((await ask("admin", { intent: "accept", id: thread.id })).status).toBe(409);
  await describeAs("<p>Ganz neu.</p>");
  expect(await screen()).toContain("This sentence has gone from the text.");
});

test("people hear of others' comments in one mail an hour", async () => {
  for (const text of ["Eins", "Zwei"]) await ask("approver", { intent: "begin", ...MARK, text, page: PRODUCT });
  const digests = async (mailbox) =>
    (await site.mails(`${mailbox}@example.test`)).filter(({ subject }) => subject === "Neue Anmerkungen");
  await site.runCron(site.now());
  await site.runCron(site.now() + 2 * HOUR);
  expect(await digests("admin")).toMatchObject([{ text: expect.stringContaining("Herz: 2 neue") }]);
  expect(await digests("approver")).toEqual([]);
});

test("a second round shows what has changed since the first, and pictures by name", async () => {
  await api.take(release, "submit");
  await api.step(release, "reject", "approver", { note: "Anderes Bild" });
  const { link } = (await site.upload("flasche.png", await png())).json;
  await api.put("product/aurelin", (data) => (data.image = link), { release });
  const [, since] = /Changed since the last review(.*?)>Before</s.exec(await screen());
  expect(since).toMatch(/<img[^>]*>aurelin\.svg.*<img[^>]*>flasche\.png/s);
  expect(since).not.toContain("frische Kraut");
});

test("a source follows into a translation, is offered for the same claim, and replacing it makes a to-do", async () => {
  const file = (await site.upload("fi.pdf", pdfWith("Eins"), "&audience=professional")).json;
  const source = await site.publish("source", "new", { title: "Fachinformation", file: file.link });
  await describeAs(`<p>Aus dem Garten. ${SENTENCE}</p>`, {
    "it-IT": "<p>Dal giardino. Aurelin usa erbe fresche.</p>",
  });
  await ask("admin", { intent: "cite", ...MARK, source, pages: "4" });
  expect((await beside("it-IT")).claims).toMatchObject([
    { title: "Fachinformation", sentences: [{ text: "Aurelin usa erbe fresche." }] },
  ]);
  expect((await ask("admin", { intent: "offer", quote: SENTENCE.toUpperCase() })).result).toEqual([
    { source, title: "Fachinformation", pages: "4" },
  ]);

  const hasTodo = async () =>
    (await site.text("/en-EN/office", { as: "admin" })).includes("source was replaced or withdrawn");
  expect(await hasTodo()).toBe(false);
  const { release: waiting } = (await site.upload("fi2.pdf", pdfWith("Zwei"), `&replaces=${file.id}`)).json;
  for (const as of waiting ? ["approver", "medic"] : []) await api.step(waiting, "approve", as);
  if (waiting) await api.take(waiting, "publish");
  expect(await hasTodo()).toBe(true);
  const [{ id }] = (await beside()).claims;
  await site.ask("/en-EN/claim-management", { as: "approver", form: { intent: "confirm", id, pages: "5" } });
  expect(await hasTodo()).toBe(false);
  await site.ask(`/en-EN/source-edit/${source}`, { as: "admin", form: { intent: "withdraw" } });
  expect(await hasTodo()).toBe(true);
});

test("an approval that is due is listed and reminded of, and both people renew it without a change", async () => {
  await approveTwice({ reviewOn: dayOf(Date.now() + 10 * DAY) });
  const list = () => site.text("/en-EN/approval-reviews", { as: "medic" });
  const { head } = await site.item("product", "aurelin");
  await site.runCron(site.now());
  await site.runCron(site.now() + 2 * HOUR);
  expect(
    (await site.subjects("medic@example.test")).filter((subject) => subject.includes("Wiedervorlage")),
  ).toHaveLength(1);

  const renew = (as) => site.status("/en-EN/approval-reviews", { as, form: { release, market: "DE", round: 1 } });
  expect(await renew("approver")).toBe(200);
  expect(await renew("approver"), "a second time").toBe(409);
  expect(await list()).toContain("Approve unchanged");
  expect(await renew("medic")).toBe(200);
  expect(await list()).not.toContain(`DE-${release.slice(0, 8).toUpperCase()}`);
  await site.passTime(5000);
  expect(await site.text(PRODUCT)).toContain(`${release.slice(0, 8).toUpperCase()}-2`);
  expect((await site.item("product", "aurelin")).head).toBe(head);
});

test("the audit log is filtered by day, person and item, names things, and is exported", async () => {
  await approveTwice();
  const log = (query, path = "audit-log") =>
    site.text(`/en-EN/${path}?item=product/aurelin&author=admin@example.test&${query}`, { as: "admin" });
  expect(await log(`from=${dayOf(Date.now() - DAY)}`)).toMatch(/Published.*Product: Aurelin/s);
  expect(await log(`to=${dayOf(Date.now() - 2 * DAY)}`)).toContain("Nothing matches");
  const lines = (await log("", "audit-export")).trim().split("\n").slice(1);
  expect(lines.at(-1)).toContain("admin@example.test;Published;Product: Aurelin;product;aurelin;[Herz]");
  expect(lines.filter((line) => !line.includes("Aurelin"))).toEqual([]);
});
