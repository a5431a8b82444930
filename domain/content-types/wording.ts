import { defineType } from "../content/declaration.ts";
import { line } from "../content/fields.ts";

const phrases = (...list: string[]) => ({ phrases: list.join("\n") });

/** Healing promises to look for, by language. */
export const wording = defineType({
  label: "fields.healingPromises",
  plural: "fields.healingPromises",
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "wording-edit" },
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
    phrases: line("fields.phrases", {
      input: "multiline",
      hint: "fields.phrasesHint",
    }),
  },
});
