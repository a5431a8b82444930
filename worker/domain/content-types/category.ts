import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { choice, line, translated } from "./fields.ts";

export const category = defineType({
  label: said("Kategorie", "Category"),
  plural: said("Kategorien", "Categories"),
  readers: "public",
  writers: "content:write",
  screens: { list: "indexing-management", edit: "category-edit" },
  title: "name",
  columns: ["kind"],
  fields: {
    name: translated(line(said("Name", "Name")), { required: true }),
    kind: choice(said("Art", "Kind"), {
      indication: said("Anwendungsgebiet", "Indication"),
      form: said("Darreichungsform", "Dosage form"),
      topic: said("Thema", "Topic"),
    }),
  },
});
