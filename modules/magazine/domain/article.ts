import {
  checkReview,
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
import { HAS_ISSUES } from "./magazine.ts";

export const article = defineType({
  label: "fields.article",
  plural: "fields.articles",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/magazine", tab: 1, edit: "magazine-edit/:magazine", lead: "office.about.article" },
  title: "title",
  columns: HAS_ISSUES ? ["magazine", "date", "markets"] : ["date", "markets"],
  address: (id) => routePath("article", { id }),
  limit: { items: 10_000 },

  story: { within: { field: "magazine", type: "magazine" } },
  wordingCheck: {},
  checkToPublish: checkReview,
  ...withOwnNames,
  fields: {
    ...storyFields,
    magazine: relation("fields.issue", "magazine", HAS_ISSUES ? {} : { shownFor: [] }),
    tags: translated(line("fields.tags", { hint: "fields.tagsHint" })),
    ...publicFields,
    oldAddresses,
  },
});
