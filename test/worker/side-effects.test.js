import { expect, test } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { DAY, dayIn, dayOf } from "#domain/time.ts";
import { caseReport, message, pdf } from "../support/samples.js";
import { startSite } from "../support/site.js";
import { PASSWORD } from "../support/templates.js";

const site = startSite();
const FORM = "/de-DE/nebenwirkung-melden";
const REGISTER = "/de-DE/side-effect-management";
const SAFETY = "safety@example.test";

const today = (timestamp = Date.now()) => dayIn(timestamp, "Europe/Berlin");
const only = async () => (await site.rows("select * from enquiries"))[0];
const daysGiven = async () => {
  const { report_by: deadline, created_at: arrival } = await only();
  return (Date.parse(today(deadline)) - Date.parse(today(arrival))) / DAY;
};
const step = async (intent, form, as = "safety") =>
  site.ask(`${REGISTER}/${(await only()).id}`, { as, form: { intent, ...form } });
const inInbox = async (intent) => site.ask(`/de-DE/inbox/${(await only()).id}`, { as: "admin", form: { intent } });
const listed = async (query = "") =>
  (await site.text(`${REGISTER}?${query}`, { as: "safety" })).match(/(?<=class="unbroken"[^>]*>)[^<]+/g) ?? [];
const write = (text, more) =>
  site.ask("/de-DE/kontakt", { form: message("eva@example.test", { message: text, ...more }) });
const subjects = async (to) => (await site.mails(to)).map(({ subject }) => subject);

test.each([
  [{ reaction: "Atemnot", hospital: "on" }, 15],
  [{ reaction: "Atemnot", noneOfThese: "on", outcome: "fatal" }, 15],
  [{ reaction: "Juckreiz", noneOfThese: "on" }, 90],
  [{ product: "aurelin" }, 15],
])("the public form takes %o, with %i days", async (form, days) => {
  const send = async () => (await site.text(FORM, { form })).match(/Nummer ([\dA-F-]{11})/)[1];
  const references = [await send(), await send()];
  expect([references[1], ...(await listed()), ...(await listed(`q=${references[0]}`))]).toEqual(
    Array(3).fill(references[0]),
  );
  expect(await daysGiven()).toBe(days);
  await site.mailedPath(SAFETY, "side-effect-management");
  expect(await site.mails()).toHaveLength(1);
  expect(JSON.stringify([await site.mails(), site.logs])).not.toMatch(/Atemnot|Juckreiz|aurelin/i);
});

test("an empty report or a mistyped address is refused, and what was typed stays", async () => {
  expect(await site.status(FORM, { form: { name: "Eva" } })).toBe(400);
  const { status, text } = await site.ask(FORM, { form: { reaction: "Ausschlag am Arm", email: "eva@" } });
  expect([status, text.includes(">Ausschlag am Arm</textarea>"), await only()]).toEqual([400, true, undefined]);
});

test("a message with a signal word is marked and kept until someone decides, and its deadline counts from its arrival", async () => {
  await write("Nach den Tropfen: Atem\u00adnot, dann ins KRANKENHAUS.");
  await site.mailedPath(SAFETY, "side-effect-management");
  expect(await site.text("/de-DE/inbox", { as: "admin" })).toContain("Mögliche Nebenwirkung. Falls");
  await inInbox("done");
  await site.runCron(Date.now() + 400 * DAY);
  expect(await listed("state=possible")).toHaveLength(1);

  await site.rows("update enquiries set created_at = created_at - ?", 20 * DAY);
  await step("treat");
  expect([await daysGiven(), (await listed("state=overdue")).length]).toEqual([15, 1]);
  expect(await site.text("/de-DE/inbox?state=done", { as: "admin" })).not.toContain("Anna Probe");
  expect(await site.text("/de-DE/office", { as: "safety" })).toContain("Überfällig");

  await step("assess", { seriousness: "suspected", remedy: "Aurelin", seen: 1 });
  expect([await daysGiven(), await listed("state=overdue"), (await listed("q=aurelin")).length]).toEqual([90, [], 1]);
  await step("reported");
  await site.runCron(Date.now() + 800 * DAY);
  expect(await only()).toMatchObject({ reported_by: SAFETY });
  await site.runCron(Date.now() + 3700 * DAY);
  expect(await only()).toBeUndefined();
});

test("drug safety sees no ordinary message, but one that a new word marks, even if it is done, and can take a dismissal back", async () => {
  await write("Wann öffnet Ihr Garten?");
  await inInbox("done");
  expect([(await step("treat")).status, await listed()]).toEqual([404, []]);
  await site.publish("signalWords", "de", { phrases: "Gart*" });
  await site.runCron();
  expect(await listed("state=possible")).toHaveLength(1);

  await step("dismiss");
  await site.publish("signalWords", "de", { phrases: "Garten" });
  await site.runCron();
  expect([await listed(), (await listed("state=dismissed")).length]).toEqual([[], 1]);
  await inInbox("treat");
  await expect.poll(() => subjects(SAFETY)).toContain("Ein Bericht mit Meldefrist liegt im Register");
  expect([(await inInbox("done")).status, (await listed("state=due")).length]).toEqual([409, 1]);
});

test("a done message from before the signal words is read before retention can delete it", async () => {
  await write("Atemnot, Krankenhaus");
  await site.rows("update enquiries set state = 'done', suspicion = null, screened = ''");
  await site.runCron(Date.now() + 400 * DAY);
  expect(await listed("state=possible")).toHaveLength(1);
});

test("news about a reported case has its own deadline, and no setting shortens how long the register keeps it", async () => {
  await site.ask(FORM, { form: { reaction: "Atemnot", hospital: "on" } });
  await site.rows("update enquiries set created_at = created_at - ?", 40 * DAY);
  await step("reported", { day: today(Date.now() - 37 * DAY) });
  await step("followUp", { text: "Befund der Klinik", seen: 1 });
  await step("assess", { seriousness: "serious", remedy: "Aurelin", seen: 0 });
  expect([await daysGiven(), await listed("state=overdue")]).toEqual([55, []]);
  await step("reported");
  expect((await step("reopen", { text: "Aus einem alten Tab", seen: 1 })).status).toBe(409);

  await site.publish("site", "site", ({ retention }) => (retention.caseReports = 90));
  await site.runCron(Date.now() + 3600 * DAY);
  expect(await listed("state=reported")).toHaveLength(1);
});

test("two people on one report lose no note, and neither replaces the other's assessment or report unseen", async () => {
  await site.ask(FORM, { form: { reaction: "Schwindel" } });
  await Promise.all([step("note", { text: "Angerufen" }), step("note", { text: "Geschrieben" }, "admin")]);
  expect((await step("assess", { seriousness: "serious", seen: 0 })).status).toBe(200);
  expect((await step("assess", { seriousness: "suspected", seen: 0 }, "admin")).status).toBe(409);
  expect((await step("reported", { day: dayOf(Date.now() + 2 * DAY) })).status).toBe(400);
  expect((await step("reported", { receipt: "BfArM 17" })).status).toBe(200);
  expect((await step("reported", { receipt: "BfArM 17" })).status).toBe(200);
  expect((await step("reported", { receipt: "BfArM 18" }, "admin")).status).toBe(409);
  expect(JSON.parse((await only()).log).map(({ kind }) => kind)).toEqual(["note", "note", "assessed", "reported"]);

  expect((await step("reopen")).status).toBe(400);
  await step("reopen", { text: "Irrtum", seen: 1 });
  await step("assess", { seriousness: "serious", knownSince: today(Date.now() - 3 * DAY), seen: 1 });
  expect(await daysGiven()).toBe(12);
  await step("close", { text: "Doppelt" });
  expect([await listed("state=due"), (await listed("state=closed")).length]).toEqual([[], 1]);
});

test("the safety address is reminded once a day, before and after a deadline, until it is reported", async () => {
  await site.publish("market", "DE", (market) => (market.safetyEmail = "pv@example.test"));
  await site.ask(FORM, { form: { reaction: "Atemnot", hospital: "on" } });
  const noon = Date.parse(`${today()}T11:00Z`);
  for (const days of [9, 10, 10.1, 15, 16]) await site.runCron(noon + days * DAY);
  await step("reported");
  await site.runCron(noon + 17 * DAY);
  expect(await subjects("pv@example.test")).toEqual([
    "Eine Meldefrist ist überschritten",
    "Eine Meldefrist endet bald",
    "Eine Meldefrist endet bald",
    "Ein Bericht mit Meldefrist liegt im Register",
  ]);
  expect(await subjects(SAFETY)).toEqual([]);
});

test("a report is found by remedy and reaction after its author has deleted their account, also in release 0.1", async () => {
  const as = "professional";
  await site.ask("/de-DE/kasuistik", {
    as,
    form: caseReport({ sideEffect: "serious", remedies: "Aurelin", results: "Quaddeln" }),
  });
  await site.ask("/de-DE/fachkreis-profil", { as, form: { intent: "delete", currentPassword: PASSWORD } });
  const found = async () => [(await listed("q=aurelin+quaddeln")).length, (await listed("q=beispiel")).length];
  expect(await found()).toEqual([1, 0]);
  await site.rows("update enquiries set folded = ''");
  await migrate(site.env);
  expect(await found()).toEqual([1, 0]);
});

test("erasing a person leaves nothing of them in a message that must be kept, and the rest goes once it is dismissed", async () => {
  await write("Atemnot", { street: "Geheimweg", phone: "0831 4711", proof: pdf() });
  await site.ask("/de-DE/personal-data", { as: "admin", form: { email: "eva@example.test" } });
  expect(JSON.stringify(await only())).not.toMatch(/eva@|Anna|Probe|Geheimweg|4711|Urkunde/i);
  expect(await listed("q=atemnot")).toHaveLength(1);
  await step("dismiss");
  expect(await only()).toBeUndefined();
});

test("the export has every report, and keeps a formula as text", async () => {
  await site.ask(FORM, { form: { product: "aurelin", reaction: "=SUMME(A1)", batch: "A123" } });
  await write("Wann öffnet Ihr Garten?");
  const csv = await site.text("/de-DE/side-effect-export?columns=state,remedy,batch,reaction", { as: "safety" });
  expect(csv.trim().split("\r\n").slice(1)).toEqual([expect.stringMatching(/due.Aurelin.A123."?'=SUMME/)]);
});
