import { choice, defineType, file, html, inPanel, line, number, publicFields, translated, withOwnNames } from "offizin";

const MONTH = {
  max: 12,
  hint: "fields.floweringHint",
} as const;

export const ingredient = defineType({
  label: "fields.ingredient",
  plural: "fields.ingredients",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/ingredients", edit: "ingredient-edit", lead: "office.about.ingredient" },
  title: "name",
  columns: ["latinName", "kind"],
  limit: { items: 2000, characters: 3_000_000 },
  csv: { columns: ["id"] },
  // A medicine's composition is never shown in part.
  neededBy: "errors.publishIngredientFirst",
  wordingCheck: {},
  ...withOwnNames,
  fields: {
    name: translated(line("fields.name"), { required: true }),
    latinName: line("fields.scientificName"),
    kind: choice("fields.kind", { plant: "fields.plant", mineral: "fields.mineral" }),
    image: file("fields.picture", "image"),
    family: translated(line("fields.family")),
    parts: translated(line("fields.partsUsed")),
    flowersFrom: number("fields.flowersFrom", MONTH),
    flowersTo: number("fields.flowersUntil", MONTH),
    summary: inPanel("fields.texts", translated(line("fields.summary", { input: "multiline" }))),
    botany: translated(html("fields.botany")),
    signature: translated(html("fields.signature")),
    ...publicFields,
  },
});
