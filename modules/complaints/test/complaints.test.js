import { expect, test } from "vitest";
import { DAY, dayIn } from "#domain/time.ts";
import { png } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const daysAgo = (days) => dayIn(Date.now() - days * DAY, "Europe/Berlin");
const complaint = (batch, more) => ({
  product: "aurelin",
  batch,
  message: "Der Deckel klemmt.",
  name: "Ada",
  email: "ada@people.test",
  ...more,
});
const complain = (batch, more, locale = "de-DE") =>
  site.status(`/${locale}/qualitaetsmangel-melden`, { form: complaint(batch, more) });
const enter = (as, more) =>
  site.status("/de-DE/inbox-entry", {
    as,
    form: { ...complaint("A1"), channel: "phoneCall", day: daysAgo(0), locale: "de-DE", ...more },
  });

test("drug safety is told when a batch gathers three complaints, however it is spelled and whichever way they come", async () => {
  await complain("a-123", { proof: await png() });
  await complain("A 123", {}, "de-AT");
  await complain("B9");
  await site.idle();
  expect(await site.subjects("safety@example.test")).toEqual([]);
  await enter("admin", { kind: "complaint", batch: "A123" });
  await site.idle();
  expect(await site.subjects("safety@example.test")).toEqual(["Mehrere Reklamationen zu einer Charge"]);
  expect(await site.text("/en-EN/office", { as: "safety" })).toContain("Batches with several complaints");

  const { id } = await site.stored.messages.one();
  await site.ask(`/de-DE/inbox/${id}`, { as: "admin", form: { intent: "done" } });
  expect(
    (await site.text("/de-DE/complaint-management?batch=A123", { as: "safety" })).match(
      /href="[^"]*side-effect-management\//g,
    ),
  ).toHaveLength(3);
  expect(await site.status(`/api/side-effects/attachment/${id}`, { as: "safety" })).toBe(200);
  await site.addStaff("vienna", "service_at");
  expect(await site.text("/de-DE/complaint-management", { as: "vienna" })).not.toContain(">B9<");
});

test("a side effect that came by letter has its deadline from that day", async () => {
  await site.addStaff("service", "service_de");
  expect(await enter("service", { kind: "entered", channel: "letter", day: daysAgo(10) })).toBe(200);
  const { status, reportBy } = await site.stored.reports.one();
  expect({ status, deadline: dayIn(reportBy, "Europe/Berlin") }).toEqual({ status: "open", deadline: daysAgo(-5) });
  expect(await enter("service", { kind: "contact", day: daysAgo(-2) })).toBe(400);
  expect(await enter("service", { kind: "contact", locale: "de-AT" })).toBe(403);
  expect(await site.stored.messages()).toEqual([]);
});

test("a complaint that was taken for spam comes to the inbox once somebody has seen it", async () => {
  await complain("A1", { website: "autofill" });
  const { id } = await site.stored.reports.one({ status: "spam" });
  await site.ask(`/de-DE/side-effect-management/${id}`, { as: "safety", form: { intent: "dismiss" } });
  expect(await site.stored.messages()).toMatchObject([{ kind: "complaint", fields: { remedies: "Aurelin" } }]);
});
