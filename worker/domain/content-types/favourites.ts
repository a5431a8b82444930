import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { relations } from "./fields.ts";

export const favourites = defineType({
  label: said("Favoriten der Startseite", "Start page favourites"),
  plural: said("Favoriten", "Favourites"),
  readers: "public",
  writers: "content:write",
  screens: { list: "indexing-management", edit: "favourites-edit" },
  title: "",
  fixed: { home: {} },
  address: () => "",
  fields: {
    products: relations(said("Produkte", "Products"), "product", {
      hint: said("Jeder Markt zeigt davon, was er zeigen darf.", "Each market shows those that it may show."),
    }),
  },
});
