import { beforeEach, expect, test } from "vitest";
import { DAY, dayOf, HOUR, MINUTE } from "#domain/time.ts";
import { inGerman } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";
import { addProfessionals } from "#test/support/states.js";
import { catchUp } from "../domain/bookings.ts";

const site = startSite();
const PEOPLE = ["anna", "bruno", "carla"];
const PAGE = "/de-DE/fachkreis-online-seminare";

beforeEach(async () => {
  const { details } = await site.stored.professionals.one({ email: "professional@example.test" });
  await addProfessionals(site, PEOPLE, () => ({ details }));
  const times = { start: "2099-05-04T18:00", end: "2099-05-04T19:30", timeZone: "Europe/Berlin" };
  const texts = { title: inGerman("Rinde"), body: inGerman("<p>Nur für Kundige</p>") };
  await site.publish("information", "new", {
    ...texts,
    ...times,
    kind: "seminar",
    date: "2026-01-01",
    seats: 1,
    markets: ["DE"],
  });
});

const act = (as, step = "book") => site.status(PAGE, { as, form: { intent: "rinde", step } });
const edit = (values) =>
  site.publish("information", "rinde", (data) => Object.assign(data, values), { confirmed: "pastDate" });
const states = async () => (await site.stored.bookings.values("state")).join();
const mails = (name) => site.stored.mails({ recipient: `${name}@example.test` });
const sequenceOf = (calendar) => Number(/SEQUENCE:(\d+)/.exec(calendar)[1]);
const subjects = async (name) => (await mails(name)).map(({ subject }) => subject.replace(": Rinde", ""));

test("the last seat goes to one person, and the waiting list moves up in its order", async () => {
  expect(await Promise.all([...PEOPLE, ...PEOPLE].map((name) => act(name)))).toEqual(Array(6).fill(200));
  await site.runCron();
  expect(await states()).toBe("booked,waiting,waiting");
  const [first, second, third] = await site.stored.bookings.values("professionalId");
  expect(await mails(first)).toMatchObject([
    { subject: "Ihr Platz ist gebucht: Rinde", calendar: expect.stringContaining("DTSTART:20990504T160000Z") },
  ]);
  await expect.poll(async () => (await site.mails(`${first}@example.test`)).length).toBe(1);

  await Promise.all([act(first, "cancel"), act(first, "cancel")]);
  expect((await mails(first)).slice(1)).toEqual([
    expect.objectContaining({ calendar: expect.stringContaining("STATUS:CANCELLED") }),
  ]);
  expect(await subjects(second)).toEqual(["Sie stehen auf der Warteliste", "Sie sind nachgerückt"]);
  expect(await site.text("/de-DE/booking-export/rinde", { as: "experts" })).toMatch(
    new RegExp(`${second}@example.test;booked.*\r\n${third}@example.test;waiting`),
  );

  const { bookings } = await site.json("/de-DE/fachkreis-daten", { as: second });
  expect(bookings).toMatchObject([{ title: "Rinde", state: "booked", endsAt: "2099-05-04T17:30:00.000Z" }]);
  await site.ask("/de-DE/personal-data", { as: "admin", form: { email: `${second}@example.test` } });
  await site.runCron();
  expect(await states()).toBe("booked");
  expect((await subjects(third)).at(-1)).toBe("Sie sind nachgerückt");
});

test("a new date, the day before and a withdrawal each send one mail, and other edits none", async () => {
  for (const name of ["anna", "bruno"]) await act(name);
  const twice = (time) => Promise.all([site.runCron(time), site.runCron(time)]);
  await edit({ body: inGerman("<p>Neu</p>") });
  await twice();
  const day = dayOf(Date.now() + 10 * DAY);
  await edit({ start: `${day}T18:00`, end: `${day}T19:00` });
  await twice();
  const [booked, moved] = (await mails("anna")).map(({ calendar }) => calendar);
  expect(moved).toMatch(/UID:rinde@www.site.test[^]*DTSTART:(?!2099)\d{8}T1[67]0000Z/);
  expect(sequenceOf(moved)).toBe(sequenceOf(booked) + 1);
  await twice(Date.parse(day) - 5 * HOUR);
  await site.ask("/de-DE/information-edit/rinde", { as: "admin", form: { intent: "withdraw" } });
  await twice();
  expect(await subjects("anna")).toEqual(["Ihr Platz ist gebucht", "Zeit oder Ort geändert", "Erinnerung", "Abgesagt"]);
  expect(await subjects("bruno")).toEqual(["Sie stehen auf der Warteliste", "Zeit oder Ort geändert", "Abgesagt"]);
  expect(await act("carla")).toBe(409);
});

test("more seats let people move up, fewer take none away, and a past date's bookings do not count again", async () => {
  for (const name of PEOPLE) await act(name);
  await edit({ seats: 2 });
  await site.runCron();
  await edit({ seats: 1 });
  await site.runCron();
  expect(await states()).toBe("booked,booked,waiting");
  await site.stored.bookings.change({}, { endsAt: Date.now() - HOUR });
  await act("carla");
  expect(await site.text(PAGE, { as: "carla" })).toContain('good">Ihr Platz ist gebucht.');
  expect(await site.text("/de-DE/booking-management", { as: "experts" })).toMatch(/Rinde.*<td>1 \/ 1<\/td><td>0</);
});

test("the public sees an event only by its teaser, and only in its markets", async () => {
  expect(await site.text("/de-DE/fachkreis-vorschau")).not.toContain("Rinde");
  await edit({ publicTeaser: inGerman("Ein Abend über Gerbstoffe") });
  const page = await site.text("/de-DE/fachkreis-vorschau");
  expect(/4\. Mai 2099.*Rinde.*Gerbstoffe/.test(page)).toBe(true);
  expect(page).not.toContain("Kundige");
  await edit({ markets: ["AT"] });
  expect(await site.text("/de-DE/fachkreis-vorschau", { as: "anna" })).not.toContain("Rinde");
});

test("a date that is mistyped into the past and then put right costs no booking and no mail", async () => {
  await act("anna");
  for (const year of [2001, 2099]) {
    await edit({ start: `${year}-05-04T18:00`, end: `${year}-05-04T19:30` });
    await site.runCron();
  }
  await act("bruno");
  expect(await states()).toBe("booked,waiting");
  expect(await subjects("anna")).toEqual(["Ihr Platz ist gebucht"]);
});

test("a booking that is called off frees its seat, shows as such, and does not come back with the event", async () => {
  for (const name of ["anna", "bruno"]) await act(name);
  expect(await site.text("/en-EN/information-edit/rinde", { as: "admin" })).toContain("2 people have booked");
  const form = { step: "withdraw", ids: "rinde", warnsOf: "withdraw" };
  expect(await site.text("/en-EN/information-management.data", { as: "admin", form })).toContain(
    "calls off 2 bookings",
  );
  expect((await site.item("information", "rinde")).published).toBe(1);
  await site.ask("/de-DE/information-edit/rinde", { as: "admin", form: { intent: "withdraw" } });
  await site.runCron();
  expect(await site.text("/de-DE/booking-export/rinde", { as: "experts" })).toContain("anna@example.test;calledOff");

  await edit({ start: "2099-09-01T18:00", end: "2099-09-01T19:00" });
  await site.runCron();
  await act("anna", "cancel");
  await act("bruno");
  expect(await states()).toBe("calledOff,booked");
  expect(await subjects("anna")).toEqual(["Ihr Platz ist gebucht", "Abgesagt"]);
});

test("booking again is newer for a calendar than the cancellation before it", () => {
  const now = Date.parse("2027-03-01");
  const event = { start: now + 9 * DAY, end: now + 10 * DAY, place: "", title: "Rinde" };
  const bookAt = (time) => catchUp({ lastMailed: null, state: "booked" }, event, time).lastMailed;
  const cancelled = catchUp({ lastMailed: bookAt(now), state: "booked" }, undefined, now).lastMailed;
  expect(bookAt(now + MINUTE).sequence).toBeGreaterThan(cancelled.sequence);
});

test("a calendar file names its method and organizer, and a download is no older than the mail", async () => {
  await act("anna");
  const [{ calendar }] = await mails("anna");
  expect(calendar).toMatch(/METHOD:PUBLISH[^]*ORGANIZER;CN=/);
  expect(sequenceOf(await site.text("/de-DE/fachkreis-kalender/rinde", { as: "anna" }))).toBe(sequenceOf(calendar));
  expect(await site.text("/de-DE/booking-management/rinde", { as: "admin" })).toContain("Rinde, 4. Mai 2099");

  await site.seed([{ type: "information", id: "rinde", action: "withdraw" }]);
  await site.runCron();
  expect((await mails("anna")).at(-1)).toMatchObject({
    text: expect.stringContaining("4. Mai 2099 um 18:00"),
    calendar: expect.stringContaining("METHOD:CANCEL"),
  });
});

test("a booked event takes a date in the past only once that is confirmed", async () => {
  await act("anna");
  const moved = (fields) =>
    site.save(
      "information",
      "rinde",
      (data) => Object.assign(data, { start: "2020-05-04T18:00", end: "2020-05-04T19:00" }),
      fields,
    );
  expect(await moved()).toMatchObject({ status: 400, text: expect.stringContaining('value="pastDate"') });
  const data = {
    ...(await site.item("information", "rinde")).data,
    start: "2020-05-04T18:00",
    end: "2020-05-04T19:00",
  };
  const byApi = await site.json("/api/content/information/rinde", { as: "admin", method: "PUT", json: { data } });
  expect(JSON.stringify(byApi)).toContain("The date is in the past");
  expect((await moved({ confirmed: "pastDate" })).status).toBe(200);
});
