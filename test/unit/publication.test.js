import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pointersAfter, pointersOf, publicationState } from "#domain/content/publication.ts";

const NOW = 1000;
const after = (...steps) =>
  steps.reduce((old, { revised = false, ...step }) => pointersAfter(old, step, revised, NOW), pointersOf());

const PUBLISH = { action: "publish", revised: true };
const DRAFT = { action: "draft", revised: true };
const LATER = { ...PUBLISH, publishAt: NOW + 1 };

test.each([
  ["draft", [DRAFT]],
  ["published", [DRAFT, { action: "publish" }]],
  ["changed", [PUBLISH, DRAFT]],
  ["scheduled", [LATER]],
  ["changeScheduled", [PUBLISH, LATER]],
  ["changed", [PUBLISH, LATER, DRAFT]],
  ["draft", [PUBLISH, { action: "withdraw" }]],
  ["binned", [PUBLISH, { action: "bin" }, { action: "withdraw" }]],
  ["draft", [PUBLISH, { action: "bin" }, { action: "restore" }]],
])("an item is %s after %j", (state, steps) => {
  expect(publicationState(after(...steps))).toBe(state);
});

const anyStep = fc.oneof(
  fc.record({
    action: fc.constantFrom("publish", "draft"),
    revised: fc.boolean(),
    publishAt: fc.constantFrom(null, NOW - 1, NOW + 1),
  }),
  fc.record({ action: fc.constantFrom("withdraw", "bin", "restore") }),
);

test("only publishing shows a revision, and nothing in the bin shows or waits", async () => {
  const property = fc.property(fc.array(anyStep), anyStep, (history, step) => {
    const [old, now] = [after(DRAFT, ...history), after(DRAFT, ...history, step)];
    const isDue = step.action === "publish" && !(step.publishAt > NOW);
    expect(now.published).toBe(isDue ? now.head : ["withdraw", "bin"].includes(step.action) ? null : old.published);
    expect(now.head).toBe(old.head + (step.revised ? 1 : 0));
    expect(now.binned && (now.published ?? now.publishAt)).toBeFalsy();
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
