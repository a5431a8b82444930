import { beforeEach, test } from "vitest";
import { expectNoBarriers } from "#test/support/accessibility.js";
import { press, startBrowser } from "#test/support/browser.js";
import { expect } from "#test/support/expect.js";
import { main } from "#test/support/parts.js";
import { caseReport, message } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const open = startBrowser(site);
let path;

beforeEach(async () => {
  await site.addStaff("service", "service_de");
  await site.ask("/de-DE/kontakt", { form: message("ada@people.test", { firstName: "Ada", lastName: "Muster" }) });
  path = `/de-DE/inbox/${(await site.stored.messages.one()).id}`;
});

test("a reply from a template is sent and kept, and a colleague who answers at the same time is stopped and keeps their text", async () => {
  await site.publish("replyTemplate", "new", { title: "Dank", text: { "de-DE": "Liebe [Name], danke." } });
  const [first, second] = [await open(path, { as: "service" }), await open(path, { as: "admin", expected: /409/ })];
  await expect(main(second)).toContainText("service");
  await second.getByLabel("Text an ada@people.test").fill("Mein Text");
  await first.getByLabel("Vorlage einfügen").selectOption("Dank");
  await press(first, "Antwort senden");
  await expect(first.getByLabel("Text an ada@people.test")).toHaveValue("");
  await expect(first.getByLabel("Zuständig")).toHaveValue("service@example.test");
  await expectNoBarriers(first);

  await press(second, "Antwort senden");
  await expect(main(second)).toContainText("Jemand hat inzwischen geantwortet");
  await expect(main(second)).toContainText("Liebe Ada Muster, danke.");
  await expect(second.getByLabel("Text an ada@people.test")).toHaveValue("Mein Text");
  await site.idle();
  expect(await site.stored.mails({ recipient: "ada@people.test" })).toMatchObject([
    {
      text: expect.stringMatching(/^Liebe Ada Muster, danke\./),
      headers: { "Reply-To": "team@example.com" },
      dueAt: null,
    },
  ]);
});

test("a note is never sent, and an assignee is told and must handle the market", async () => {
  await site.addStaff("vienna", "service_at");
  const act = (form) => site.status(path, { as: "admin", form });
  expect(await act({ intent: "note", text: "Ruft oft an." })).toBe(200);
  expect(await act({ intent: "assign", assignee: "vienna@example.test" })).toBe(400);
  expect(await act({ intent: "assign", assignee: "service@example.test" })).toBe(200);
  await site.idle();
  expect(await site.subjects("service@example.test")).toEqual(["Eine Nachricht für Sie"]);
  expect(await site.mails("ada@people.test")).toEqual([]);
  expect(await site.text("/de-DE/inbox?assignee=me", { as: "service" })).toContain("Ada Muster");
  expect(await site.text("/de-DE/inbox?assignee=me", { as: "admin" })).not.toContain("Ada Muster");
});

test("customer service sees neither another market's messages nor case reports, and can pass one on to drug safety", async () => {
  await site.ask("/de-AT/kontakt", { form: message("wien@people.test") });
  await site.ask("/de-DE/kasuistik", { as: "professional", form: caseReport() });
  const ids = await site.stored.messages.values("id", { state: "open" });
  expect(await Promise.all(ids.map((id) => site.status(`/de-DE/inbox/${id}`, { as: "service" })))).toEqual([
    200, 404, 404,
  ]);
  expect((await site.text("/de-DE/inbox", { as: "service" })).match(/href="\/de-DE\/inbox\//g)).toHaveLength(1);
  for (let times = 0; times < 2; times++) await site.ask(path, { as: "service", form: { intent: "refer" } });
  expect(await site.stored.reports()).toMatchObject([
    { status: "possible", log: [{ author: "service@example.test" }] },
  ]);
  await site.idle();
  expect(await site.mails("safety@example.test")).toHaveLength(1);
});
