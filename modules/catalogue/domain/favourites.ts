import { defineType, relations, routePath } from "offizin";

export const favourites = defineType({
  label: "fields.startPageFavourites",
  plural: "fields.favourites",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/categories", edit: "favourites-edit" },
  fixed: { home: {} },
  address: () => routePath("home"),
  fields: {
    products: relations("fields.products", "product", {
      hint: "fields.favouritesHint",
    }),
  },
});
