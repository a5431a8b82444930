import { expect, test, vi } from "vitest";
import { migrate } from "#cli/migrations.ts";
import { DAY } from "#domain/time.ts";
import { registerOf } from "#modules/safety/test/register.js";
import { startSite } from "../support/site.js";
import { addAsRelease02, writeAsRelease01 } from "../support/states.js";

const site = startSite();
const { listed, daysGiven } = registerOf(site);
const now = Date.now();

async function upgrade() {
  const print = vi.spyOn(console, "log").mockImplementation(() => {});
  await migrate(site.env);
  await site.passTime(5000);
  return print.mock.calls.splice(0).join("\n");
}

test("the register of 0.2 arrives whole, and what was done stays done", async () => {
  const log = [{ kind: "reported", author: "safety@example.test", at: now, text: "BfArM 17" }];
  const assessment = { seriousness: "suspected", remedy: "Aurelin", reaction: "Quaddeln", patient: "", knownSince: "" };
  await addAsRelease02(site, [
    { id: "due", kind: "sideEffect", state: "filed", report_by: now + 90 * DAY, assessment },
    { id: "reported", report_by: now, reported_at: now, reported_by: "safety@example.test", log, state: "done" },
    { id: "possible", suspicion: "possible" },
    { id: "closed", suspicion: "closed" },
    { id: "dismissed", suspicion: "dismissed" },
    { id: "erased", email: "", name: "", folded: "", report_by: now, assessment },
    { id: "done", state: "done", fields: { message: "Krampfanfall" } },
  ]);
  await upgrade();
  await site.runCron();
  expect(await site.stored.reports()).toMatchObject([
    { id: "due", status: "open", reportBy: now + 90 * DAY, assessment, name: "Eva" },
    { id: "reported", status: "reported", reportedAt: now, reportedBy: "safety@example.test", log },
    { id: "possible", status: "possible" },
    { id: "closed", status: "closed" },
    { id: "dismissed", status: "dismissed" },
    { id: "erased", status: "open", email: "" },
  ]);
  expect(await listed("q=quaddeln")).toHaveLength(1);
  expect(await listed("state=unjudged")).toEqual([]);
  expect(await site.stored.messages.values("id")).toEqual(["reported", "possible", "closed", "dismissed", "done"]);
});

test("a report that no officer has assessed is due after 15 days", async () => {
  await addAsRelease02(site, [
    {
      id: "before",
      kind: "sideEffect",
      state: "filed",
      report_by: now + 90 * DAY,
      fields: { sideEffect: "suspected" },
    },
  ]);
  expect(await upgrade()).toContain("has not been assessed, and is now due on");
  expect(await daysGiven()).toBe(15);
});

test("a done message that was never screened is, before retention can delete it", async () => {
  await addAsRelease02(site, [{ id: "old", state: "done", screened: "", fields: { message: "Atemnot" } }]);
  await upgrade();
  await site.runCron(now + 400 * DAY);
  expect(await listed("state=possible")).toHaveLength(1);
});

test("an upgrade lists the directions that it hides, and hides none for a change of markup", async () => {
  const dosage = { "de-DE": "20 Tropfen", "de-AT": "20 Tropfen in Wasser" };
  await site.publish("product", "aurelin", (data) =>
    Object.assign(data, { dosage, intake: { "de-DE": "Mittags", "de-AT": "Zu Mittag" } }),
  );
  const { head, data } = await site.item("product", "aurelin");
  const changed = {
    dosage: { ...dosage, "de-DE": "5 Tropfen" },
    intake: { ...data.intake, "de-DE": "<b>Mittags</b>" },
  };
  await writeAsRelease01(
    site,
    "product",
    "aurelin",
    { ...changed, staleTranslations: undefined },
    { published: head + 1 },
  );

  expect(await upgrade()).toBe("Aurelin: hidden until corrected or confirmed: dosage in de-AT");
  const page = await site.text("/de-AT/produkt-detail/aurelin");
  expect(page).not.toContain("20 Tropfen in Wasser");
  expect(page).toContain("Zu Mittag");
  expect(await upgrade()).toBe("");
});
