import * as fc from "fast-check";
import { expect, test } from "vitest";
import { group, line, list, perMarket, translated, hidden } from "#domain/content/fields.ts";
import { valueAt, withValueAt } from "#domain/content/walk.ts";
import { merge } from "#domain/releases/merge.ts";

const label = { text: "" };
const { widget } = group(label, {
  name: translated(line(label)),
  form: line(label),
  markets: perMarket(label, { status: line(label), note: translated(line(label)) }),
  sections: list(label, { id: hidden(line(label).schema, ""), tone: line(label) }),
  packs: list(label, { number: line(label), size: line(label), unit: line(label), price: line(label) }),
});

const pack = (name) => ({ number: `n${name}`, size: `s${name}`, unit: "ml", price: `p${name}` });
const START = {
  name: { "de-DE": "a", "it-IT": "b" },
  form: "c",
  markets: { DE: { status: "d", note: { "de-DE": "e" } }, AT: { status: "f", note: {} } },
  sections: ["x", "y", "z"].map((id) => ({ id, tone: "paper" })),
  packs: [1, 2, 3].map(pack),
};
const merged = (mine, theirs) => merge(widget, START, mine, theirs);
const RUNS = { seed: 16, numRuns: 1000 };
const run = (property) => fc.assert(property, RUNS);

const FIELDS = [
  "name.de-DE",
  "name.it-IT",
  "name.en-EN",
  "form",
  "markets.DE.status",
  "markets.DE.note.de-DE",
  "markets.AT.note.de-AT",
];
/** Rows are found by their id or number, wherever they have moved to. */
const ROWS = ["x", "y", "z"]
  .map((id) => ["sections", "id", id, "tone"])
  .concat([1, 2, 3].map((name) => ["packs", "number", `n${name}`, "price"]));

function pathIn(data, field) {
  if (typeof field === "string") return field.split(".");
  const [name, key, id, part] = field;
  return [name, data[name].findIndex((row) => row[key] === id), part];
}
const read = (data, field) => valueAt(data, pathIn(data, field));

/** An edit of the start: values set, rows reordered, one perhaps removed and one added. */
const edits = (who) =>
  fc
    .record({
      values: fc.array(fc.tuple(fc.constantFrom(...FIELDS, ...ROWS), fc.constantFrom("1", "2")), { maxLength: 3 }),
      lists: fc.tuple(
        ...[0, 1].map(() =>
          fc.record({
            order: fc.oneof(fc.constant([0, 1, 2]), fc.shuffledSubarray([0, 1, 2], { minLength: 2 })),
            adds: fc.boolean(),
          }),
        ),
      ),
    })
    .map(({ values, lists }) => {
      const data = values.reduce((edited, [field, value]) => withValueAt(edited, pathIn(edited, field), value), START);
      const [sections, packs] = [
        ["sections", { id: who, tone: "dark" }],
        ["packs", pack(who)],
      ].map(([name, row], index) => [
        ...lists[index].order.map((position) => data[name][position]),
        ...(lists[index].adds ? [row] : []),
      ]);
      return { ...data, sections, packs };
    });
const ADDED = ["m", "t"].flatMap((who) => [
  ["sections", "id", who, "tone"],
  ["packs", "number", `n${who}`, "price"],
]);

test("no change to a field is lost without a conflict, and none is made up", () => {
  return run(
    fc.property(edits("m"), edits("t"), (mine, theirs) => {
      const { value, conflicts } = merged(mine, theirs);
      for (const field of [...FIELDS, ...ROWS, ...ADDED]) {
        const [start, result, ...sides] = [START, value, mine, theirs].map((data) => read(data, field));
        const top = pathIn(START, field)[0];
        if (conflicts.some((path) => (typeof field === "string" ? path === field : path.startsWith(top)))) continue;
        const changes = sides.filter((side) => side !== start);
        for (const wanted of changes.length > 0 ? changes : [start]) expect(result, String(field)).toBe(wanted);
      }
    }),
  );
});

test("only different values for one field conflict", () => {
  const values = fc.dictionary(fc.constantFrom(...FIELDS), fc.constantFrom("1", "2"));
  const edited = (changes) =>
    Object.entries(changes).reduce((data, [field, value]) => withValueAt(data, field.split("."), value), START);
  return run(
    fc.property(values, values, (mine, theirs) => {
      const contested = FIELDS.filter((field) => mine[field] && theirs[field] && mine[field] !== theirs[field]);
      expect(merged(edited(mine), edited(theirs)).conflicts.toSorted()).toEqual(contested.toSorted());
    }),
  );
});

test("an edit beside no other, or beside itself, is the result", () => {
  return run(
    fc.property(edits("m"), (edit) => {
      for (const [mine, theirs] of [
        [edit, START],
        [START, edit],
        [edit, edit],
      ])
        expect(merged(mine, theirs)).toEqual({ value: edit, conflicts: [] });
    }),
  );
});

test("whether two edits conflict does not depend on who came first", () => {
  return run(
    fc.property(edits("m"), edits("t"), (one, other) => {
      expect(merged(one, other).conflicts.length > 0).toBe(merged(other, one).conflicts.length > 0);
    }),
  );
});

const ordered = (name, ...positions) => ({ ...START, [name]: positions.map((position) => START[name][position]) });

test("a price follows its pack when a colleague has reordered the packs", () => {
  const { value, conflicts } = merged(withValueAt(START, ["packs", 0, "price"], "new"), ordered("packs", 2, 1, 0));
  expect(conflicts).toEqual([]);
  expect(value.packs).toEqual([pack(3), pack(2), { ...pack(1), price: "new" }]);
});

test("two new orders conflict, and so does an edit of a row that the other removed", () => {
  expect(merged(ordered("sections", 1, 0, 2), ordered("sections", 0, 2, 1)).conflicts).toEqual(["sections"]);
  expect(merged(ordered("sections", 0, 1), withValueAt(START, ["sections", 2, "tone"], "dark")).conflicts).toEqual([
    "sections",
  ]);
});

test("a row that both have rewritten is not doubled", () => {
  const { value, conflicts } = merged(
    withValueAt(START, ["packs", 0], pack(8)),
    withValueAt(START, ["packs", 0], pack(9)),
  );
  expect(conflicts).toEqual(["packs"]);
  expect(value.packs).toEqual([8, 2, 3].map(pack));
});
