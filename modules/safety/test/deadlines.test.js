import * as fc from "fast-check";
import { expect, test } from "vitest";
import { DAY, dayIn, dayOf } from "#domain/time.ts";
import { deadlineFor, reportState } from "../domain/reports.ts";

const BERLIN = "Europe/Berlin";

test.each([
  ["a minute before midnight", "2026-01-10T23:59:00+01:00", "serious", BERLIN, "2026-01-25"],
  [
    "a minute after midnight, while UTC has the day before",
    "2026-01-11T00:01:00+01:00",
    "serious",
    BERLIN,
    "2026-01-26",
  ],
  ["late at night, before the clocks go forward", "2026-03-20T23:30:00+01:00", "serious", BERLIN, "2026-04-04"],
  ["early at night, before the clocks go back", "2026-10-15T00:30:00+02:00", "serious", BERLIN, "2026-10-30"],
  ["at an hour that the last day lacks", "2026-03-14T02:30:00+01:00", "serious", BERLIN, "2026-03-29"],
  ["without being serious", "2026-01-10T23:30:00+01:00", "suspected", BERLIN, "2026-04-10"],
  ["with its seriousness unknown", "2026-01-10T12:00:00+01:00", "unknown", BERLIN, "2026-01-25"],
  ["in the evening in Toronto", "2026-01-10T22:00:00-05:00", "serious", "America/Toronto", "2026-01-25"],
])("a report that arrives %s has its calendar days", (_, arrival, seriousness, timeZone, lastDay) => {
  expect(dayIn(deadlineFor(Date.parse(arrival), seriousness, timeZone), timeZone)).toBe(lastDay);
});

test("a report is overdue only once its last day has ended", () => {
  const reportBy = deadlineFor(Date.parse("2026-03-14T08:00:00+01:00"), "serious", BERLIN);
  const stateAt = (time) => reportState({ reportBy, status: "open" }, Date.parse(time), BERLIN);
  expect(stateAt("2026-03-29T23:59:59+02:00")).toBe("due");
  expect(stateAt("2026-03-30T00:00:00+02:00")).toBe("overdue");
});

test("a deadline is always 15 calendar days on", async () => {
  const arrival = fc.integer({ min: Date.parse("2026-01-01"), max: Date.parse("2028-01-01") });
  const zone = fc.constantFrom(BERLIN, "America/Toronto", "Europe/Lisbon", "Australia/Sydney");
  const property = fc.property(arrival, zone, (at, timeZone) => {
    const lastDay = dayIn(deadlineFor(at, "serious", timeZone), timeZone);
    expect(lastDay).toBe(dayOf(Date.parse(dayIn(at, timeZone)) + 15 * DAY));
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
