import { test } from "vitest";
import { DAY, HOUR, MINUTE, wallClock } from "#domain/time.ts";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { fillIn, follow, press, startBrowser, visit } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { main } from "#test/support/parts.js";
import { releasesOf } from "#test/support/releases.js";
import { inGerman, pdf, prizeDraw } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
const api = releasesOf(site);
const PAGE = "/de-DE/online-formular/los";

const publish = (more) => site.seed([{ type: "form", id: "los", data: prizeDraw(more) }]);
const answers = (mailbox, more, revision = 1) => ({
  intent: "form-los",
  [`revision.${revision}`]: "",
  "q.name.answer": mailbox,
  "q.email.answer": `${mailbox}@people.test`,
  [`q.terms.r${revision}`]: "on",
  ...more,
});
const enter = (mailbox, more, { revision, page = PAGE, ...options } = {}) =>
  site.ask(page, { form: answers(mailbox, more, revision), ...options });
const confirm = async (mailbox) =>
  site.ask(await site.mailedPath(`${mailbox}@people.test`, "form-confirm"), { form: {} });
const accepted = () => site.stored.entries.values("name", { state: "accepted" });
const inBerlin = (timestamp) => wallClock(timestamp, "Europe/Berlin").slice(0, 16);

test("a prize draw is built, approved, entered without script and drawn, and an entrant is erased", async () => {
  await api.requireSignOff("DE");
  const editor = await open("/de-DE/form-edit/new", { as: "admin" });
  await editor.getByLabel(/^Titel/).fill("Sommerlos");
  await editor.getByLabel("Zweck").selectOption("Gewinnspiel");
  await editor.getByLabel(/^Titel/).fill("Sommerlos mit Aurelin");
  await expect(editor.getByText("Es geht um ein Arzneimittel: Aurelin")).toBeVisible();
  await editor.getByLabel(/^Titel/).fill("Sommerlos");
  await expect(editor.getByText("Es geht um ein Arzneimittel")).toBeHidden();
  async function ask(label, kind) {
    await press(editor, "Frage hinzufügen");
    await editor
      .getByRole("textbox", { name: /^Frage/ })
      .last()
      .fill(label);
    await editor.getByLabel("Art der Antwort").last().selectOption(kind);
    await editor.getByLabel("Pflichtfeld").last().check();
  }
  await ask("Ihre E-Mail", "E-Mail-Adresse");
  await ask("Ich möchte einen Anruf.", "Einwilligung");
  await editor.getByLabel("Pflichtfeld").last().uncheck();
  await ask("Ihre Nummer", "Telefon");
  await editor.getByLabel("Nur zeigen nach der Antwort").last().selectOption("Ich möchte einen Anruf.");
  await editor.getByLabel("Eine Einsendung pro Person").check();
  await expectNoBarriers(editor);
  await press(editor, "Veröffentlichen oder vorlegen");
  await editor.waitForURL(/form-edit\/sommerlos/);

  const { id } = await site.stored.items.one({ type: "form" });
  const { id: release } = (await site.stored.releases()).at(-1);
  expect(await site.status(`/de-DE/online-formular/${id}`)).not.toBe(200);
  await api.take(release, "approve", "publish");
  const section = { id: "los", kind: "form", form: id, entries: [] };
  const placed = await api.put("page/engagement", ({ sections }) => sections.push(section));
  await api.take(placed.json.release, "approve", "publish");

  const visitor = await open("/de-DE/engagement", { javaScriptEnabled: false, expected: /400/ });
  await visitor.getByLabel("Ihre E-Mail").fill("ada@people.test");
  await expect(visitor.getByLabel("Ihre Nummer")).toBeHidden();
  await visitor.getByLabel("Ich möchte einen Anruf.").check();
  await press(visitor, "Absenden");
  await expect(visitor.getByLabel("Ihre Nummer")).toHaveAttribute("aria-invalid", "true");
  await visitor.getByLabel("Ihre Nummer").fill("089 1234");
  await press(visitor, "Absenden");
  await expect(main(visitor)).toContainText("Noch ein Schritt");
  await visitor.goto(await site.mailedPath("ada@people.test", "form-confirm"));
  await press(visitor, "Jetzt bestätigen");
  await expect(main(visitor)).toContainText("Wir haben Ihre Angaben erhalten.");

  await visit(editor, "/de-DE/form-entries");
  await follow(editor, "Sommerlos");
  editor.on("dialog", (dialog) => dialog.accept());
  await press(editor, "Gewinner ziehen");
  await expect(main(editor)).toContainText("1 aus 1 gezogen");
  await expect(editor.getByRole("row", { name: /ada@people.test/ })).toContainText("Gewonnen");
  await expectNoBarriers(editor);
  await visit(editor, "/de-DE/personal-data?email=ada@people.test");
  await press(editor, /löschen/);
  await expect.poll(() => site.stored.entries()).toEqual([]);
  expect(await site.stored.draws()).toMatchObject([{ author: "admin@example.test", entrants: 1 }]);
  expect(await site.text(`/de-DE/records?subject=form/${id}`, { as: "admin" })).toContain("Ich möchte einen Anruf.");
});

test("twenty people at once take the last place once, and the page then says that it is full", async () => {
  await publish({ maximum: 2 });
  await enter("first");
  const all = await Promise.all(
    Array.from({ length: 20 }, (_, index) => enter(`person${index}`, {}, { edge: index % 3 })),
  );
  expect(all.filter(({ status }) => status === 200)).toHaveLength(1);
  expect(all.filter(({ text }) => text.includes("alle Plätze vergeben"))).toHaveLength(19);
  expect(await accepted()).toHaveLength(2);
  await site.idle();
  await site.passTime(5000);
  expect(await site.text(PAGE)).toContain("alle Plätze vergeben");
});

test("a person enters once, under any tag of their address, and only their mailbox learns of it", async () => {
  await publish({
    isOncePerPerson: true,
    confirmation: inGerman("Viel Glück!"),
    recipient: "los@example.test",
    offersNewsletter: true,
  });
  await enter("ada", { newsletter: "on" });
  expect(await accepted()).toEqual([]);
  expect((await confirm("ada")).status).toBe(200);
  expect(await enter("ada+2")).toMatchObject({ status: 200, text: expect.stringContaining("Noch ein Schritt") });
  expect(await confirm("ada+2")).toMatchObject({ status: 409, text: expect.stringContaining("schon teilgenommen") });
  expect(await accepted()).toEqual(["ada"]);
  await site.idle();
  expect(await site.subjects("ada@people.test")).toContain("Eingegangen: Gewinnspiel");
  expect(await site.subjects("los@example.test")).toEqual(["Neue Einsendung: Gewinnspiel"]);
  expect(await site.stored.subscribers()).toMatchObject([{ email: "ada@people.test", confirmedAt: null }]);
});

test("a form opens and closes on time, also in the cache", async () => {
  await publish({ opensAt: inBerlin(Date.now() + HOUR), closesAt: inBerlin(Date.now() + 2 * HOUR) });
  const after = async (time) => {
    await site.passTime(time);
    const { status } = await enter(`ada${site.now()}`);
    await site.runCron(site.now());
    await site.passTime(5000);
    return { status, page: /öffnet am|Absenden|ist geschlossen/.exec(await site.text(PAGE))[0] };
  };
  expect(await after(0)).toEqual({ status: 409, page: "öffnet am" });
  await site.passTime(HOUR + MINUTE);
  await site.runCron(site.now());
  expect(await after(5000)).toEqual({ status: 200, page: "Absenden" });
  expect(await after(HOUR)).toEqual({ status: 409, page: "ist geschlossen" });
});

test("an entry keeps the wording that it answered, and a stale tab must agree anew without losing its typing", async () => {
  await publish();
  await enter("early");
  const visitor = await open(PAGE, { expected: /409|400/ });
  await fillIn(visitor, { "q.name.answer": "Ada", "q.email.answer": "ada@people.test" });
  await visitor.getByLabel("Ich bin volljährig.").check();
  await site.publish("form", "los", ({ questions }) => (questions.at(-1).label = inGerman("Ich bin über 21.")));
  await press(visitor, "Absenden");
  await expect(main(visitor)).toContainText("wurde eben geändert");
  await expect(visitor.getByLabel("Ich bin über 21.")).not.toBeChecked();
  await visitor.getByLabel("Ich bin über 21.").check();
  await press(visitor, "Absenden");
  await expect(main(visitor)).toContainText("Vielen Dank");
  const lines = (await site.text("/de-DE/form-entry-export/los", { as: "admin" })).trim().split("\r\n");
  expect(lines.map((line) => line.split(";").at(-1))).toEqual([
    "Ich bin über 21.",
    "Ich bin volljährig.",
    "Ich bin über 21.",
  ]);
});

test("a hidden question is neither required nor kept, a retry is one entry, and what is typed stays text", async () => {
  await publish({ confirmation: inGerman("Danke.") });
  const typed = {
    "q.way.answer": "mail",
    "q.address.street": "Weg 1",
    "q.name.answer": "=1+1<b>",
    submission: crypto.randomUUID(),
  };
  await Promise.all([enter("ada", typed), enter("ada", typed)]);
  expect((await enter("bob", { "q.way.answer": "post" })).status).toBe(400);
  const exported = await site.text("/de-DE/form-entry-export/los", { as: "admin" });
  expect(exported.match(/ada@people.test/g)).toHaveLength(2);
  expect(exported).toContain("'=1+1<b>");
  expect(exported).not.toContain("Weg 1");
  await site.idle();
  expect(JSON.stringify(await site.mails())).not.toContain("1+1");
});

test("free text is screened and judged many at once, while other entries and job applications never reach drug safety", async () => {
  await publish();
  await site.seed([{ type: "form", id: "job", data: prizeDraw({ kind: "application" }) }]);
  await enter("silent");
  await enter("applicant", { "q.why.answer": "Ich bekam Ausschlag." }, { page: "/de-DE/online-formular/job" });
  await enter("ill", { "q.why.answer": "Von den Tropfen bekam ich Ausschlag." });
  for (const name of ["one", "two"]) await enter(name, { "q.why.answer": "Weil ich Gärten mag." });
  expect(await site.stored.reports()).toMatchObject([{ name: "ill", status: "possible" }]);
  expect(await site.stored.messages.values("name")).toEqual(["ill", "one", "two"]);

  const officer = await open("/de-DE/side-effect-management?state=unjudged", { as: "safety" });
  officer.on("dialog", (dialog) => dialog.accept());
  await press(officer, "Keine Nebenwirkung: 2 angehakte");
  await expect.poll(() => site.stored.messages.values("state")).toEqual(["open", "done", "done"]);

  await site.runCron(Math.ceil((Date.now() + 181 * DAY) / HOUR) * HOUR);
  expect(await site.stored.entries()).toEqual([]);
  expect(await site.stored.messages.values("name")).toEqual(["ill"]);
});

test("customer service has its own market's entries and files, and draws only if that is everybody", async () => {
  await site.addStaff("service", "service_at");
  await publish();
  await enter("german", { "q.file.answer": pdf() });
  await enter("austrian", { "q.file.answer": pdf("mine") }, { page: "/de-AT/online-formular/los" });
  const [german, austrian] = await site.stored.entries.values("id");
  const asService = (path, form) => site.ask(`/de-DE/${path}`, { as: "service", form });
  for (const path of ["form-entries/los", "form-entry-export/los"])
    expect((await asService(path)).text.match(/(german|austrian)@/g)).toContain("austrian@");
  expect((await asService("form-entry-export/los")).text).not.toContain("german@");
  expect((await asService(`form-entry-file/${austrian}?question=file`)).text).toContain("% mine");
  expect((await asService(`form-entry-file/${german}?question=file`)).status).toBe(404);
  expect((await asService("form-entries/los", { winners: 1 })).status).toBe(409);

  const draw = { winners: 1, submission: crypto.randomUUID() };
  for (let times = 0; times < 2; times++) await site.ask("/de-DE/form-entries/los", { as: "admin", form: draw });
  expect(await site.stored.draws()).toMatchObject([{ entrants: 2 }]);
});

test("a form for professionals is closed to others, and their own address needs no confirming", async () => {
  await publish({ audience: "professional", isOncePerPerson: true });
  expect((await site.ask(PAGE)).location).toContain("expert-login");
  await enter("stranger");
  await enter("Anna", { "q.email.answer": "professional@example.test" }, { as: "professional" });
  expect(await site.stored.entries()).toMatchObject([{ name: "Anna", state: "accepted" }]);
});

test("an editor is told when a section's form does not show in this market", async () => {
  await publish({ markets: ["DE"] });
  const section = { id: "los", kind: "form", form: "los", entries: [] };
  await site.publish("page", "engagement", ({ sections }) => sections.push(section));
  const hint = "Besucher sehen diesen Abschnitt hier nicht";
  expect(await site.text("/de-AT/engagement", { as: "admin" })).toContain(hint);
  expect(await site.text("/de-DE/engagement", { as: "admin" })).not.toContain(hint);
});
