import { toCardinal as german } from "n2words/de-DE";
import { toCardinal as english } from "n2words/en-GB";
import { toCardinal as belgian } from "n2words/fr-BE";
import { toCardinal as french } from "n2words/fr-FR";
import { toCardinal as italian } from "n2words/it-IT";
import { toCardinal as swedish } from "n2words/sv-SE";
import { getOrInsert } from "../collections.ts";
import type { Language } from "../locales.ts";

/** Swiss French has Belgium's septante and nonante. */
const SPELLERS = { de: [german], en: [english], it: [italian], fr: [french, belgian], sv: [swedish] };

/** Two to a hundred, and the round numbers up to a thousand. */
const NUMBERS = Array.from({ length: 999 }, (_, index) => index + 2).filter((one) => one <= 100 || one % 50 === 0);

/** Further ways to write a number. One with `x` stands for "times" as well. */
const FURTHER: Partial<Record<Language, Record<string, string>>> = {
  de: { hundert: "100", tausend: "1000", anderthalb: "1.5", eineinhalb: "1.5", zwo: "2" },
  en: { hundred: "100", twice: "2x", thrice: "3x", "one and a half": "1.5" },
  it: {},
  fr: { huitante: "80" },
  sv: { hundra: "100", tusen: "1000" },
};

/** Words that are often no number: "un" is also an article, "sei" a verb, and "neuf" means new. */
const DOUBTFUL: Partial<Record<Language, Record<string, string[]>>> = {
  de: {
    1: ["ein", "eine", "einen", "einem", "einer", "eins"],
    8: ["acht"],
    0.5: ["halb", "halbe", "halben", "halber", "halbes"],
  },
  en: { 1: ["one", "a", "an"], "1x": ["once"], 0.5: ["half", "half a", "half an"] },
  it: { 1: ["un", "uno", "una"], 6: ["sei"], 0.5: ["mezzo", "mezza"] },
  fr: { 1: ["un", "une"], 9: ["neuf"], 0.5: ["demi", "demie"] },
  sv: { 1: ["en", "ett"], 0.5: ["halv", "halvt"] },
};

interface NumberWord {
  value: string;
  /** As in "twice". */
  meansTimes: boolean;
  isDoubtful: boolean;
}

const keyOfWords = (words: string) =>
  words
    .toLowerCase()
    .replaceAll("ß", "ss")
    .replace(/[\s-]+/g, "");

function listOf(language: Language) {
  const spelled = (SPELLERS[language] ?? []).flatMap((spell) =>
    NUMBERS.map((one) => [spell(one), String(one)] as const),
  );
  const doubtful = Object.entries(DOUBTFUL[language] ?? {}).flatMap(([value, words]) =>
    words.map((word) => [word, value] as const),
  );
  const all = [...spelled, ...Object.entries(FURTHER[language] ?? {}), ...doubtful];
  const byKey = new Map(
    all.map(([words, value]): [string, NumberWord] => [
      keyOfWords(words),
      {
        value: value.replace("x", ""),
        meansTimes: value.endsWith("x"),
        isDoubtful: doubtful.some(([one]) => one === words),
      },
    ]),
  );
  const pattern = all
    .map(([words]) => words)
    .toSorted((one, other) => other.length - one.length)
    .map((words) => words.replaceAll("ß", "(?:ß|ss)").replace(/[\s-]+/g, String.raw`[\s-]?`))
    .join("|");
  return { pattern, read: (words: string) => byKey.get(keyOfWords(words)) };
}

const lists = new Map<Language, ReturnType<typeof listOf>>();

/** A language's numbers in words: a pattern that finds them, and what each means. */
export const numberWords = (language: Language) => getOrInsert(lists, language, () => listOf(language));
