import * as fc from "fast-check";
import { expect, test } from "vitest";
import { draftOf, pointersAfter, pointersOf, publicationState } from "#domain/content/publication.ts";

/** Each move brings the next revision, and a draft starts from what is published. */
const step = (old, move, index) =>
  pointersAfter(old, {
    revision: index + 1,
    base: draftOf(old)?.base ?? old.published ?? old.head,
    takesDraft: false,
    isListed: true,
    ...move,
  });
const after = (...moves) => moves.reduce(step, pointersOf());

const [PUBLISH, DRAFT, WAIT, WITHDRAW, BIN, RESTORE] = ["publish", "draft", "wait", "withdraw", "bin", "restore"].map(
  (action) => ({ action }),
);

test.each([
  ["draft", [DRAFT]],
  ["published", [DRAFT, { ...PUBLISH, takesDraft: true }]],
  ["changed", [PUBLISH, DRAFT]],
  ["changed", [PUBLISH, DRAFT, PUBLISH]],
  ["published", [PUBLISH, WAIT]],
  ["published", [PUBLISH, DRAFT, { ...WAIT, takesDraft: true }]],
  ["scheduled", [WAIT], 1],
  ["changeScheduled", [PUBLISH, WAIT], 1],
  ["changeScheduled", [PUBLISH, WAIT, DRAFT], 1],
  ["draft", [PUBLISH, WITHDRAW]],
  ["binned", [PUBLISH, BIN, WITHDRAW]],
  ["draft", [PUBLISH, BIN, RESTORE]],
])("an item is %s after %j", (state, moves, publishAt) => {
  expect(publicationState({ ...moves.reduce(step, pointersOf()), publishAt })).toBe(state);
});

const anyMove = fc.oneof(
  fc.record({ action: fc.constantFrom("publish", "wait"), takesDraft: fc.boolean() }),
  fc.constantFrom(DRAFT, WITHDRAW, BIN, RESTORE),
);

test("only publishing shows a revision, nothing in the bin shows, and a draft stays until it is taken", async () => {
  const property = fc.property(fc.array(anyMove), anyMove, (history, move) => {
    const [old, now] = [after(DRAFT, ...history), after(DRAFT, ...history, move)];
    const revision = history.length + 2;
    expect(now.published).toBe(
      move.action === "publish" ? revision : ["withdraw", "bin"].includes(move.action) ? null : old.published,
    );
    expect(now.binned && now.published).toBeFalsy();
    expect(draftOf(now)?.revision).toBe(
      move.action === "draft" ? revision : move.takesDraft ? undefined : draftOf(old)?.revision,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});
