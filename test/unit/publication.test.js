import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pointersAfter, pointersOf, publicationState } from "#domain/content/publication.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { marketsAffected } from "#domain/releases/affected.ts";
import { stateAfterEdit } from "#domain/releases/release.ts";

/** Each move brings the next revision. */
const step = (old, move, index) => pointersAfter(old, { revision: index + 1, isListed: true, ...move });
const after = (...moves) => moves.reduce(step, pointersOf());

const MOVES = ["publish", "wait", "withdraw", "bin", "restore"].map((action) => ({ action }));
const [PUBLISH, WAIT, WITHDRAW, BIN, RESTORE] = MOVES;

test.each([
  ["draft", [WAIT]],
  ["published", [WAIT, PUBLISH]],
  ["published", [PUBLISH, WAIT]],
  ["scheduled", [WAIT], 1],
  ["changeScheduled", [PUBLISH, WAIT], 1],
  ["draft", [PUBLISH, WITHDRAW]],
  ["binned", [PUBLISH, BIN, WITHDRAW]],
  ["draft", [PUBLISH, BIN, RESTORE]],
])("an item is %s after %j", (state, moves, publishAt) => {
  expect(publicationState({ ...after(...moves), publishAt })).toBe(state);
});

test("only publishing shows a revision, and nothing in the bin shows", async () => {
  const anyMove = fc.constantFrom(...MOVES);
  const property = fc.property(fc.array(anyMove), anyMove, (history, move) => {
    const [old, now] = [after(WAIT, ...history), after(WAIT, ...history, move)];
    const revision = history.length + 2;
    expect(now.published).toBe(move === PUBLISH ? revision : [WITHDRAW, BIN].includes(move) ? null : old.published);
    expect(now.binned && now.published).toBeFalsy();
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

const valuesOf = (key, values) => values && parseRevision(key, JSON.stringify(values));
const ARTICLE = { type: "article", id: "a" };
const PRODUCT = { type: "product", id: "p" };
const titled = (title, markets = ["DE", "IT"]) => ({ title: { "de-DE": "Titel", ...title }, markets });
const priced = (price) => ({ markets: { DE: {}, IT: { packs: [{ price }] } } });

test.each([
  ["an Italian field", ARTICLE, titled(), titled({ "it-IT": "Titolo" }), ["IT"]],
  ["a German field, on which Italy falls back", ARTICLE, titled(), titled({ "de-DE": "Neu" }), ["DE", "IT"]],
  ["a further market", ARTICLE, titled(), titled({}, ["DE", "IT", "AT"]), ["AT"]],
  ["a new item", ARTICLE, undefined, titled({}, ["AT"]), ["AT"]],
  ["a withdrawal", ARTICLE, titled(), undefined, ["DE", "IT"]],
  ["a price in Italy", PRODUCT, priced(100), priced(200), ["IT"]],
  ["a market's rules", { type: "rules", id: "AT" }, { unitPrices: true }, { unitPrices: false }, ["AT"]],
  ["an Austrian text", { type: "text", id: "a@de-AT" }, undefined, { content: "Servus" }, ["AT"]],
])("%s voids only the approvals of those who may see it", (_, key, before, now, markets) => {
  expect(marketsAffected(key, valuesOf(key, before), valuesOf(key, now))).toEqual(markets);
});

test.each([
  ["scheduled", false, ["IT"], "scheduled"],
  ["approved", false, ["IT"], "approved"],
  ["approved", false, ["DE"], "open"],
  ["approved", true, ["DE"], "submitted"],
  ["rejected", true, [], "open"],
])(
  "a release that is %s with Germany's approval (automatic: %s) is, after an edit for %j, %s",
  (state, isAutomatic, affected, expected) => {
    expect(
      stateAfterEdit({ state, isAutomatic, required: ["DE"], approvals: [{ markets: ["DE", "IT"] }] }, affected),
    ).toBe(expected);
  },
);
