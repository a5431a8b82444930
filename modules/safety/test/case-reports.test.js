import { expect, test } from "vitest";
import { caseReport } from "#test/support/samples.js";
import { startSite } from "#test/support/site.js";

const site = startSite();
const as = "professional";

test("drafts stay apart, a stale one is a conflict, and a repeated report is said to be one", async () => {
  const post = (path, form) => site.ask(path, { as, form });
  const stateAt = async (path) => /name="shownState" value="([^"]+)"/.exec(await site.text(path, { as }))[1];
  const begin = async () =>
    (
      await post("/de-DE/kasuistik", {
        step: "draft",
        remedies: "Aurelin",
        shownState: await stateAt("/de-DE/kasuistik"),
      })
    ).location.split("?")[0];
  const [first, second] = [await begin(), await begin()];
  expect(first).not.toBe(second);

  const shownState = await stateAt(first);
  expect((await post(first, { step: "draft", shownState, age: "40" })).status).toBe(303);
  for (const step of ["draft", "submit", "discard"])
    expect((await post(first, caseReport({ step, shownState }))).status).toBe(409);
  expect((await post(first, caseReport({ shownState: await stateAt(first) }))).location).toContain("?sent=");
  expect((await post(second, caseReport({ shownState: await stateAt(second) }))).location).toContain("?sentBefore=");
  expect(await site.status(second, { as })).toBe(200);
});
