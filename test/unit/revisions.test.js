import { expect, onTestFinished, test } from "vitest";
import { contentType, TYPE_NAMES } from "#domain/content-types/index.ts";
import { parseRevision } from "#domain/content/revisions.ts";

const read = (type, id, stored) => parseRevision({ type, id }, JSON.stringify(stored));

test.each(TYPE_NAMES)("a %s that was stored without any of today's fields has them all", (type) => {
  expect(Object.keys(read(type, "x", {}))).toEqual(Object.keys(contentType(type).widget.fields));
});

test("a field that is new to a row of a list gets its blank, and one that is gone is left out", () => {
  const { markets, ...rest } = read("product", "x", {
    gone: 1,
    markets: { DE: { status: "goods", packs: [{ size: 5 }] } },
  });
  expect(markets.DE.packs).toEqual([
    { size: 5, unit: "ml", name: {}, articleNumber: "", gtin: "", variantId: "", price: null },
  ]);
  expect(rest).not.toHaveProperty("gone");
});

test("a field that is new to a setting gets the setting's default, and stored values stay", () => {
  expect(read("site", "site", { retention: { messages: 7 } }).retention).toMatchObject({
    messages: 7,
    caseReports: 3650,
  });
});

test("what today's rules would refuse still opens", () => {
  expect(read("article", "x", { date: "gestern" }).date).toBe("gestern");
});

test("a type's upgrade comes first", () => {
  contentType("book").upgrade = ({ verlag, ...rest }) => ({ publisher: verlag, ...rest });
  onTestFinished(() => {
    delete contentType("book").upgrade;
  });
  expect(read("book", "x", { verlag: "Probe" }).publisher).toBe("Probe");
});
