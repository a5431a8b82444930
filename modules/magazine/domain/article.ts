import {
  defineType,
  line,
  oldAddresses,
  publicFields,
  relation,
  routePath,
  storyFields,
  translated,
  withOwnNames,
} from "offizin";

export const article = defineType({
  label: "fields.article",
  plural: "fields.articles",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/magazine", tab: 1, edit: "magazine-edit/:magazine" },
  title: "title",
  columns: ["magazine", "date", "markets"],
  address: (id) => routePath("article", { id }),
  limit: { items: 10_000 },

  story: { within: { field: "magazine", type: "magazine" } },
  wordingCheck: {},
  ...withOwnNames,
  fields: {
    ...storyFields,
    magazine: relation("fields.issue", "magazine"),
    tags: translated(line("fields.tags", { hint: "fields.tagsHint" })),
    ...publicFields,
    oldAddresses,
  },
});
