import { expect, test } from "vitest";
import { HEALING_PROMISES } from "#domain/markets/healing-promises.ts";
import { PhraseList, expandPhrases } from "#domain/markets/phrases.ts";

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

const promisesIn = (language, text) => new PhraseList(expandPhrases(HEALING_PROMISES[language])).find(text).length > 0;

test.each([
  ["de", "Unsere Tropfen heilen Rheuma"],
  ["de", "hat schon viele geheilt"],
  ["de", "Garantierte Heilung"],
  ["de", "mit garantiertem Heilerfolg"],
  ["de", "Frei von Nebenwirkungen"],
  ["de", "frei von jeder Nebenwirkung"],
  ["en", "Our drops cure rheumatism"],
  ["it", "Le nostre gocce guariscono"],
  ["fr", "Guérison garantie"],
  ["sv", "fria från biverkningar"],
])("in %s, %s is a promise", (language, text) => expect(promisesIn(language, text)).toBe(true));

test.each(["Heilpflanzen für Heilpraktiker", "Zu Risiken und Nebenwirkungen", "die Heilkunde"])(
  "%s is no promise",
  (text) => expect(promisesIn("de", text)).toBe(false),
);
