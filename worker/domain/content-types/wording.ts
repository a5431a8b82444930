import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { line } from "./fields.ts";

const phrases = (...list: string[]) => ({ phrases: list.join("\n") });

/** Healing promises to look for, by language. */
export const wording = defineType({
  label: said("Heilversprechen", "Healing promises"),
  plural: said("Heilversprechen", "Healing promises"),
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "settings", edit: "wording-edit" },
  title: "",
  fixed: {
    de: phrases(
      "heilt",
      "garantiert* Wirk*",
      "wirkt garantiert",
      "ohne Nebenwirkung*",
      "nebenwirkungsfrei*",
      "Wundermittel*",
      "hilft sicher",
      "hilft immer",
      "ersetzt den Arzt",
    ),
    en: phrases(
      "cures",
      "heals",
      "guaranteed to work",
      "no side effects",
      "miracle cure*",
      "always works",
      "replaces the doctor",
    ),
    it: phrases("guarisce", "effetto garantito", "senza effetti collaterali", "rimedio miracoloso", "funziona sempre"),
    fr: phrases("guérit", "effet garanti", "sans effets secondaires", "remède miracle"),
    sv: phrases("botar", "garanterad effekt", "utan biverkningar", "mirakelmedel"),
  },
  fields: {
    phrases: line(said("Wendungen", "Phrases"), {
      input: "multiline",
      hint: said("Eine je Zeile. Ein * steht für eine beliebige Endung.", "One a line. A * stands for any ending."),
    }),
  },
});
