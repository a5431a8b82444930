import { choice, defineType, file, line, translated } from "offizin";

export const category = defineType({
  label: "fields.category",
  plural: "fields.categories",
  readers: "public",
  writers: "content:write",
  seenThroughUsers: true,
  screens: { list: "office/categories", tab: 1, edit: "category-edit", lead: "office.about.category" },
  title: "name",
  columns: ["kind"],
  limit: { items: 1000 },
  neededBy: "errors.publishCategoryFirst",
  breaks: (before, after) => (after?.kind === before.kind ? undefined : "all"),
  wordingCheck: {},
  fields: {
    name: translated(line("fields.name"), { required: true }),
    kind: choice("fields.kind", {
      indication: "fields.indication",
      form: "fields.dosageForm",
      topic: "fields.topic",
      line: "fields.productLine",
      skinType: "fields.skinType",
      seal: "fields.seal",
    }),
    image: file("fields.picture", "image", { shownFor: ["seal"] }),
  },
});
