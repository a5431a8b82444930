import { expect, test } from "vitest";
import { redirectKey } from "#domain/addresses/redirects.ts";
import { fold, slugOf } from "#domain/folding.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { inPlainSigns } from "#domain/rich-text/symbol-font.ts";
import { wordsIn } from "#domain/search/words.ts";
import { isRespelling, readCents, readNumber } from "#domain/spreadsheets/cells.ts";

test.each(["\u00AD", "\u200B", "\u200D", "\u2060", "\uFEFF", "\u200E"])(
  "%j makes no difference to a search, an id or an address",
  (sign) => {
    const name = `Ringel${sign}blumen${sign}salbe`;
    expect(fold(name)).toBe("ringelblumensalbe");
    expect(slugOf(name)).toBe("ringelblumensalbe");
    expect([...wordsIn(name)]).toEqual(["ringelblumensalbe"]);
    expect(redirectKey(`/${encodeURIComponent(name)}`)).toBe("/ringelblumensalbe");
  },
);

test.each([
  ["Smørrebrød", "smorrebrod"],
  ["Œil de bœuf", "oeil-de-boeuf"],
  ["Pﬂege für Ærø", "pflege-fuer-aero"],
])("the id of %s is %s", (name, id) => expect(slugOf(name)).toBe(id));

test.each([
  ["\u200B Ada@Example.test", "ada@example.test"],
  ["e@Kräuterhof.test", "e@xn--kruterhof-w2a.test"],
  ["e@xn--kruterhof-w2a.test", "e@xn--kruterhof-w2a.test"],
  ["e@hof.xn--p1ai", "e@hof.xn--p1ai"],
  ["jörg@hof.рф", "jörg@hof.xn--p1ai"],
])("%j is the mailbox %s", (email, mailbox) => expect(addressForm.parse({ email }).email).toBe(mailbox));

test.each([
  ["m", "µ"],
  ["abgWD~", "αβγΩΔ∼"],
  ["£±³°´¹»®¸", "≤±≥°×≠≈→÷"],
  ["ÒÔÖåò", "®™√∑∫"],
  ["\uF06D\uF0A3 ≤ 5,0 %", "µ≤ ≤ 5,0 %"],
  ["æþ", "\uFFFD\uFFFD"],
])("in the Symbol font %s shows %s", (typed, shown) => expect(inPlainSigns(typed, "Symbol")).toBe(shown));

test.each([
  ["12,- €", 1200],
  ["Fr. 12.50", 1250],
  ["SFr. 1'250.–", 125_000],
  ["2.5E+00", 250],
])("%s is %i cents", (cell, value) => expect(readCents(cell)).toEqual({ value }));

test("a word is no number, though it holds a currency's letters", () =>
  expect(readNumber("frei")).toHaveProperty("problem"));

test.each([
  ["4,1E+13", "41000000000001", true],
  ["4,1E+013", "41000000000001", true],
  ["4,2E+13", "41000000000001", false],
  ["275836", "0275836", true],
  ["0275836", "275836", false],
  ["30,00%", "30 %", true],
  ["3", "30", false],
])("%s for a stored %s is a spreadsheet's doing: %s", (cell, stored, expected) =>
  expect(isRespelling(cell, stored)).toBe(expected),
);
