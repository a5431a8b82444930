import { expect, test } from "vitest";
import { DAY, MINUTE } from "#domain/time.ts";
import { caseReport, pdf } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { PASSWORD } from "#test/support/templates.js";
import { REGISTER, REPORT_FORM, SAFETY, dayInBerlin, registerOf } from "./register.js";

const site = startSite();
const { report, write, only, screen, step, inInbox, listed, daysGiven } = registerOf(site);
const daysAgo = (days) => dayInBerlin(site.now() - days * DAY);
const erase = (email) => site.ask("/de-DE/personal-data", { as: "admin", form: { email } });

test.each([
  { reaction: "Atemnot", hospital: "on" },
  { reaction: "Atemnot", noneOfThese: "on", outcome: "fatal" },
  { reaction: "Atemnot, Notarzt", noneOfThese: "on" },
  { product: "aurelin" },
])("the public form takes %o, and gives it 15 days", async (form) => {
  const reference = await report(form);
  expect(await listed()).toEqual([reference]);
  expect(await listed(`q=${reference}`)).toEqual([reference]);
  expect(await daysGiven()).toBe(15);
  await site.mailedPath(SAFETY, "side-effect-management");
  expect(await site.mails()).toHaveLength(1);
  expect(JSON.stringify([await site.mails(), site.logs])).not.toMatch(/Atemnot|aurelin/i);
});

test("an empty report or a mistyped address is refused, and what was typed stays", async () => {
  expect(await site.status(REPORT_FORM, { form: { name: "Eva" } })).toBe(400);
  expect(await site.ask(REPORT_FORM, { form: { reaction: "Ausschlag am Arm", email: "eva@" } })).toMatchObject({
    status: 400,
    text: expect.stringContaining(">Ausschlag am Arm</textarea>"),
  });
  expect(await only()).toBeUndefined();
});

test("equal reports of two people are two, and a retry is one", async () => {
  const form = { reaction: "Juckreiz" };
  const first = await report(form, { from: "clinic" });
  await site.passTime(9 * MINUTE);
  expect(await report(form, { from: "clinic" }), "a retry without script").toBe(first);
  expect(await report(form, { from: "home" }), "another client").not.toBe(first);
  await site.passTime(2 * MINUTE);
  expect(await report(form, { from: "clinic" }), "after ten minutes").not.toBe(first);

  const withScript = await report({ ...form, submission: "a" }, { from: "clinic" });
  expect(await report({ ...form, submission: "a" }, { from: "mobile" }), "a retry with script").toBe(withScript);
  await report({ ...form, submission: "b" }, { from: "clinic" });
  expect(await listed()).toHaveLength(5);
});

test("a second equal order is an order", async () => {
  const order = (submission) =>
    site.ask("/de-DE/fachkreis-bestellung", {
      as: "professional",
      form: { kind: "testSet", message: "Eins", submission },
    });
  for (const submission of ["a", "a", "b"]) await order(submission);
  expect(await site.stored.messages()).toHaveLength(2);
});

test("a flood from a clinic's address stops neither a report nor someone who is signed in", async () => {
  const from = "clinic";
  await expect.poll(async () => (await write("", {}, { from })).status, { interval: 1 }).toBe(429);
  expect(await report({ reaction: "Atemnot", hospital: "on" }, { from })).toBeDefined();
  expect((await write("Guten Tag", {}, { from, as: "professional" })).status).toBe(200);
});

test("a report with the hidden field filled is kept as likely spam, named once a day, and deleted on an officer's word", async () => {
  const reference = await report({ reaction: "Atemnot", website: "praxis.example" });
  expect(await listed()).toEqual([]);
  expect(await listed("state=spam")).toEqual([reference]);
  const noon = Date.parse(`${daysAgo(0)}T11:00Z`);
  for (const days of [1, 1.1]) await site.runCron(noon + days * DAY);
  expect(await site.mails(SAFETY)).toMatchObject([{ text: expect.stringContaining(reference) }]);
  await site.runCron(noon + 4000 * DAY);
  await step("spam");
  expect(await only()).toBeUndefined();
});

test("likely spam that is real becomes a report, or reaches the inbox", async () => {
  await report({ reaction: "Atemnot", website: "x" });
  await step("treat");
  await step("spam");
  expect(await daysGiven()).toBe(15);

  await write("Wann öffnet Ihr Garten?", { website: "x" });
  expect(await site.stored.messages()).toEqual([]);
  const [{ id }] = await site.stored.reports({ status: "spam" });
  await site.ask(`${REGISTER}/${id}`, { as: "safety", form: { intent: "dismiss" } });
  expect(await site.text("/de-DE/inbox?state=open", { as: "admin" })).toContain("Wann öffnet Ihr Garten?");
});

test("a message with a signal word is marked and kept until someone decides, and its deadline counts from its arrival", async () => {
  await write("Nach den Tropfen: Atem\u00adnot, dann ins KRANKENHAUS.");
  await site.mailedPath(SAFETY, "side-effect-management");
  expect(await site.text("/de-DE/inbox", { as: "admin" })).toContain("Mögliche Nebenwirkung. Falls");
  await inInbox("done");
  await site.passTime(20 * DAY);
  expect(await listed("state=possible")).toHaveLength(1);

  await step("treat");
  expect(await daysGiven()).toBe(15);
  expect(await listed("state=overdue")).toHaveLength(1);
  expect(await site.text("/de-DE/inbox?state=done", { as: "admin" })).not.toContain("Anna Probe");
  expect(await site.text("/de-DE/office", { as: "safety" })).toContain("Überfällig");

  await step("assess", { seriousness: "suspected", remedy: "Aurelin", shownState: 1 });
  expect(await daysGiven()).toBe(90);
  expect(await listed("state=overdue")).toEqual([]);
  expect(await listed("q=aurelin")).toHaveLength(1);
});

test("no report is ever deleted by itself, nor its attachment, although the inbox lets go of it", async () => {
  await write("Atemnot", { proof: pdf("Befund") });
  await inInbox("done");
  await site.publish("site", "site", ({ retention }) => (retention.messages = 30));
  await site.runCron(Date.now() + 400 * DAY);
  expect(await listed("state=possible")).toHaveLength(1);
  await step("treat");
  await step("reported");
  await site.runCron(Date.now() + 40_000 * DAY);
  expect(await site.stored.messages()).toEqual([]);
  const { id, reportedBy } = await only();
  expect(reportedBy).toBe(SAFETY);
  expect(await site.text(`/api/side-effects/attachment/${id}`, { as: "safety" })).toContain("Befund");
});

test("drug safety sees a message that nobody has judged, is told after three days, and loses sight of it once it is done", async () => {
  await write("Wann öffnet Ihr Garten?");
  expect(await listed("state=unjudged")).toHaveLength(1);
  expect(await screen()).toContain("Wann öffnet Ihr Garten?");
  await site.runCron(Date.now() + 2.9 * DAY);
  expect(await site.subjects(SAFETY)).toEqual([]);
  await site.runCron(Date.now() + 3.1 * DAY);
  expect(await site.subjects(SAFETY)).toEqual(["Nachrichten warten seit drei Tagen auf eine Beurteilung"]);

  const [{ id }] = await site.stored.messages();
  expect(await site.text(`/de-DE/inbox/${id}`, { as: "admin" })).toContain("Erledigt, keine Nebenwirkung");
  await inInbox("done");
  expect(await listed("state=unjudged")).toEqual([]);
  expect((await step("treat")).status).toBe(404);
});

test("a company's word adds to the built-in ones and marks a message that is done, and a dismissal can be taken back", async () => {
  await write("Wann öffnet Ihr Garten?");
  await inInbox("done");
  await site.publish("signalWords", "de", { phrases: "Gart*" });
  await site.runCron();
  expect(await listed("state=possible")).toHaveLength(1);

  await step("dismiss");
  await site.publish("signalWords", "de", { phrases: "Garten" });
  await site.runCron();
  expect(await listed()).toEqual([]);
  expect(await listed("state=dismissed")).toHaveLength(1);
  await site.ask(`/de-DE/side-effect-management/${(await site.stored.messages.one()).id}`, {
    as: "admin",
    form: { intent: "takeOver" },
  });
  await expect.poll(() => site.subjects(SAFETY)).toContain("Ein Bericht mit Meldefrist liegt im Register");
  expect((await inInbox("done")).status).toBe(409);
  expect(await listed("state=due")).toHaveLength(1);

  await write("Krampfanfall");
  expect(await listed("state=possible")).toHaveLength(1);
});

test("news about a reported case has its own deadline, and cannot have been reported before it came", async () => {
  await report({ reaction: "Atemnot", hospital: "on" });
  await site.passTime(40 * DAY);
  await step("reported", { day: daysAgo(37) });
  await step("followUp", { text: "Befund der Klinik", shownState: 1 });
  await step("assess", { seriousness: "serious", remedy: "Aurelin", shownState: 0 });
  expect(await daysGiven()).toBeCloseTo(55, -0.5);
  expect(await listed("state=overdue")).toEqual([]);
  expect((await step("reported", { day: daysAgo(2) })).status).toBe(400);
  expect((await step("reported", { shownState: 0 })).status, "from a tab that has not seen the news").toBe(409);
  await step("reported");
  expect((await step("reopen", { text: "Aus einem alten Tab", shownState: 1 })).status).toBe(409);
  expect(await listed("state=reported")).toHaveLength(1);
});

test("a reported case that is raised to serious is due again", async () => {
  await report({ reaction: "Juckreiz" });
  await step("assess", { seriousness: "suspected", shownState: 0 });
  await step("reported");
  await site.passTime(30 * DAY);
  await step("assess", { seriousness: "serious", shownState: 1 });
  expect(await listed("state=due")).toHaveLength(1);
  expect(await screen()).toContain("noch 15 Tage");
});

test("two people on one report lose no note, and neither replaces the other's assessment or report unseen", async () => {
  await report({ reaction: "Schwindel" });
  await Promise.all([step("note", { text: "Angerufen" }), step("note", { text: "Geschrieben" }, "admin")]);
  expect((await step("assess", { seriousness: "serious", shownState: 0 })).status).toBe(200);
  expect((await step("assess", { seriousness: "suspected", shownState: 0 }, "admin")).status).toBe(409);
  expect((await step("reported", { day: daysAgo(-2) })).status).toBe(400);
  expect((await step("reported", { receipt: "BfArM 17" })).status).toBe(200);
  expect((await step("reported", { receipt: "BfArM 17" })).status).toBe(200);
  expect((await step("reported", { receipt: "BfArM 18" }, "admin")).status).toBe(409);
  expect((await only()).log.map(({ kind }) => kind)).toEqual(["note", "note", "assessed", "reported"]);

  expect((await step("reopen")).status).toBe(400);
  await step("reopen", { text: "Irrtum", shownState: 1 });
  await step("assess", { seriousness: "serious", knownSince: daysAgo(3), shownState: 1 });
  expect(await daysGiven()).toBe(12);
  await step("close", { text: "Doppelt" });
  expect(await listed("state=due")).toEqual([]);
  expect(await listed("state=closed")).toHaveLength(1);
});

test("the safety address is reminded once a day, before and after a deadline, until it is reported", async () => {
  await site.publish("market", "DE", (market) => (market.safetyEmail = "pv@example.test"));
  await report({ reaction: "Atemnot", hospital: "on" });
  const noon = Date.parse(`${daysAgo(0)}T11:00Z`);
  for (const days of [9, 10, 10.1, 15, 16]) await site.runCron(noon + days * DAY);
  await step("reported");
  await site.runCron(noon + 17 * DAY);
  expect(await site.subjects("pv@example.test")).toEqual([
    "Eine Meldefrist ist überschritten",
    "Eine Meldefrist endet bald",
    "Eine Meldefrist endet bald",
    "Ein Bericht mit Meldefrist liegt im Register",
  ]);
  expect(await site.subjects(SAFETY)).toEqual([]);
});

test("whoever deletes their account is told that an open case keeps their contact details, which go once it is reported", async () => {
  const as = "professional";
  await site.ask("/de-DE/kasuistik", {
    as,
    form: caseReport({ sideEffect: "serious", remedies: "Aurelin", results: "Quaddeln" }),
  });
  expect(await site.text("/de-DE/fachkreis-profil", { as })).toContain(
    "Kontaktdaten bis zum Abschluss des Falls behalten: 1",
  );
  await site.ask("/de-DE/fachkreis-profil", { as, form: { intent: "delete", currentPassword: PASSWORD } });
  await expect
    .poll(() => site.subjects("professional@example.test"))
    .toEqual(["Ihre Daten sind gelöscht, bis auf einen offenen Fall"]);
  expect(await screen()).toContain("professional@example.test");

  await step("reported");
  expect(await screen()).not.toContain("professional@example.test");
  expect(await listed("q=aurelin+quaddeln")).toHaveLength(1);
  expect(await listed("q=beispiel")).toEqual([]);
  expect(await site.subjects("professional@example.test")).toEqual([]);
});

test("an erased person's closed report keeps its attachment and nothing of them", async () => {
  await write("Atemnot", { street: "Geheimweg", phone: "0831 4711", proof: pdf("Befund") });
  await step("treat");
  await step("close", { text: "Doppelt" });
  await erase("eva@example.test");
  await site.runCron();
  expect(JSON.stringify(await only())).not.toMatch(/eva@|Anna|Probe|Geheimweg|0831/i);
  expect(await listed("q=atemnot")).toHaveLength(1);
  expect(await site.text(`/api/side-effects/attachment/${(await only()).id}`, { as: "safety" })).toContain("Befund");
});

test("an erased person's marked message goes with its file once it is dismissed", async () => {
  await write("Atemnot", { proof: pdf() });
  await erase("eva@example.test");
  expect(await listed("q=atemnot")).toHaveLength(1);
  await step("dismiss");
  await site.runCron();
  expect(await only()).toBeUndefined();
  expect((await site.env.FILES.list({ prefix: "private/" })).objects).toEqual([]);
});

test("the export has every report, and keeps a formula as text", async () => {
  await report({ product: "aurelin", reaction: "=SUMME(A1)", batch: "A123" });
  await write("Wann öffnet Ihr Garten?");
  const csv = await site.text("/de-DE/side-effect-export?columns=state,remedy,batch,reaction", { as: "safety" });
  expect(csv.trim().split("\r\n").slice(1)).toEqual([expect.stringMatching(/due.Aurelin.A123."?'=SUMME/)]);
});
