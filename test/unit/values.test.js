import { expect, test } from "vitest";
import { unitPrice } from "#domain/money.ts";
import { readCents, readDay } from "#domain/spreadsheets/cells.ts";
import { timestampOf } from "#domain/time.ts";
import { isValidArticleNumber, padArticleNumber } from "#modules/catalogue/domain/article-numbers.ts";
import { LruCache } from "#worker/platform/lru-cache.ts";
import { SCRYPT_COST } from "#worker/platform/secrets.ts";

test.each([
  ["DE", "27580899"],
  ["DE", "03752864"],
  ["AT", "0838973"],
  ["AT", "2444238"],
  ["IT", "000307052"],
])("%s takes %s, also without its zeros, and with no other check digit", (market, number) => {
  expect(padArticleNumber(market, String(Number(number)))).toBe(number);
  expect(Array.from("0123456789").filter((digit) => isValidArticleNumber(market, number.slice(0, -1) + digit))).toEqual(
    [number.at(-1)],
  );
});

test.each([
  ["1.234,50", 123_450],
  ["1,234.50", 123_450],
  ["14,9", 1490],
  ["14.90 €", 1490],
  ["1'234.50", 123_450],
  ["", null],
])("%j is %j cents", (cell, value) => {
  expect(readCents(cell)).toEqual({ value });
});

test.each(["1.234", "12,3456", "viel", "-1"])("%j is not guessed at as a price", (cell) => {
  expect(readCents(cell)).toHaveProperty("problem");
});

test("days are read in German and ISO order, and in no other", () => {
  for (const cell of ["24.12.2026", "2026-12-24", "2026/12/24", "24.12.2026 00:00"])
    expect(readDay(cell).value, cell).toBe("2026-12-24");
  for (const cell of ["01/02/2026", "31.02.2026"]) expect(readDay(cell)).toHaveProperty("problem");
});

test("a unit price is due from 10 ml or 10 g up", () => {
  expect(unitPrice(1490, 50, "ml")).toEqual({ cents: 29_800, per: "l" });
  expect(unitPrice(100, 10, "g")).toEqual({ cents: 10_000, per: "kg" });
  expect(unitPrice(100, 9, "ml")).toBeUndefined();
  expect(unitPrice(100, 20, "pieces")).toBeUndefined();
});

test.each([
  ["2027-01-15T18:00", "17:00"],
  ["2027-07-15T18:00", "16:00"],
  ["2027-03-28T03:30", "01:30"],
])("%s in Berlin is %s UTC", (wall, utc) => {
  expect(new Date(timestampOf(wall, "Europe/Berlin")).toJSON().slice(11, 16)).toBe(utc);
});

test("isolate memory drops what was used longest ago, and never holds more than its cap", () => {
  const memory = new LruCache(10);
  for (const key of ["a", "b"]) memory.set(key, key, 4);
  memory.get("a");
  memory.set("c", "c", 4);
  memory.set("huge", "huge", 11);
  for (const kept of ["a", "c"]) expect(memory.get(kept)).toBe(kept);
  for (const dropped of ["b", "huge"]) expect(memory.get(dropped), dropped).toBeUndefined();
});

test("password hashing stays within what Workers allow", () => {
  expect(SCRYPT_COST.N * SCRYPT_COST.r * SCRYPT_COST.p).toBeLessThanOrEqual(2 ** 20);
});
