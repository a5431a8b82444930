import { expect, test } from "vitest";
import { PhraseList } from "#domain/markets/phrases.ts";

const LIST = new PhraseList("heilt\n garantiert* Wirk* \n*mittel\n100 % sicher\nim Nu\n\n*\n(neu)");

test.each([
  ["Es HEILT.", ["HEILT"]],
  ["Es verheilt, heilte.", []],
  ["Garantierte\n Wirkung", ["Garantierte\n Wirkung"]],
  ["Ein Wundermittel, im Nu", ["Wundermittel", "im Nu"]],
  ["100 % sicher (neu)", ["100 % sicher", "(neu)"]],
])("%j holds %j", (text, phrases) => {
  expect(LIST.find(text).map(({ index, length }) => text.slice(index, index + length))).toEqual(phrases);
});
