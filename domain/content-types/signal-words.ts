import { defineType } from "../content/declaration.ts";
import { line } from "../content/fields.ts";
import { LANGUAGES } from "../locales.ts";

/** A company's own words that mark a message as a possible side effect, by language. They add to the built-in ones. */
export const signalWords = defineType({
  label: "fields.signalWords",
  plural: "fields.signalWords",
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "signal-words-edit" },
  fixed: Object.fromEntries(LANGUAGES.map((language) => [language, {}])),
  fields: { phrases: line("fields.phrases", { input: "multiline", hint: "fields.signalWordsHint" }) },
});
