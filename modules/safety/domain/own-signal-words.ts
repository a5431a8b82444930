import { defineType, LANGUAGES, line } from "offizin";

/** A company's own words that mark a message as a possible side effect, by language. They add to the built-in ones. */
export const signalWords = defineType({
  label: "fields.signalWords",
  plural: "fields.signalWords",
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "signal-words-edit", lead: "office.settings.signalWordsLead" },
  fixed: Object.fromEntries(LANGUAGES.map((language) => [language, {}])),
  fields: { phrases: line("fields.phrases", { input: "multiline", hint: "fields.signalWordsHint" }) },
});
