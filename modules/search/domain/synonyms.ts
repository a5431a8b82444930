import { defineType, LANGUAGES, line } from "offizin";

/** Words that mean the same to the search, by language. */
export const synonyms = defineType({
  label: "fields.synonyms",
  plural: "fields.synonyms",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/synonyms", edit: "synonyms-edit" },
  fixed: Object.fromEntries(LANGUAGES.map((language) => [language, {}])),
  fields: { groups: line("fields.synonyms", { input: "multiline", hint: "fields.synonymsHint" }) },
});
