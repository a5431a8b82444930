import { defineType } from "../content/declaration.ts";
import { line } from "../content/fields.ts";
import { LANGUAGES } from "../locales.ts";

/** A company's own healing promises to look for, by language. They add to the built-in ones. */
export const wording = defineType({
  label: "fields.healingPromises",
  plural: "fields.healingPromises",
  readers: "staff",
  writers: "settings:manage",
  screens: { list: "office/settings", edit: "wording-edit", tab: 1, lead: "office.settings.wordingLead" },
  fixed: Object.fromEntries(LANGUAGES.map((language) => [language, {}])),
  fields: {
    phrases: line("fields.phrases", {
      input: "multiline",
      hint: "fields.phrasesHint",
    }),
  },
});
