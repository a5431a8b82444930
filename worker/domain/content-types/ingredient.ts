import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { choice, file, html, line, number, translated } from "./fields.ts";

const MONTH = {
  max: 12,
  hint: said("Monat 1 bis 12, oder 0 für keine Blüte.", "Month 1 to 12, or 0 for no flowering."),
};

export const ingredient = defineType({
  label: said("Inhaltsstoff", "Ingredient"),
  plural: said("Inhaltsstoffe", "Ingredients"),
  readers: "public",
  writers: "content:write",
  screens: { list: "ingredient-management", edit: "ingredient-edit" },
  title: "name",
  columns: ["latinName", "kind"],
  address: (id) => `signatur-detail/${id}`,
  fields: {
    name: translated(line(said("Name", "Name")), { required: true }),
    latinName: line(said("Wissenschaftlicher Name", "Scientific name")),
    kind: choice(said("Art", "Kind"), { plant: said("Pflanze", "Plant"), mineral: said("Mineral", "Mineral") }),
    image: file(said("Bild", "Picture"), "image"),
    family: translated(line(said("Familie", "Family"))),
    parts: translated(line(said("Verwendete Teile", "Parts used"))),
    flowersFrom: number(said("Blüht von", "Flowers from"), MONTH),
    flowersTo: number(said("Blüht bis", "Flowers until"), MONTH),
    summary: translated(line(said("Kurztext", "Summary"), { input: "multiline" })),
    botany: translated(html(said("Botanik", "Botany"))),
    signature: translated(html(said("Signatur", "Signature"))),
  },
});
