import { said } from "../refusal.ts";
import { storyFields } from "./article.ts";
import { defineType } from "./declaration.ts";
import { line } from "./fields.ts";

export const book = defineType({
  label: said("Buch", "Book"),
  plural: said("Bücher", "Books"),
  readers: "professional",
  writers: "content:write",
  screens: { list: "information-management", edit: "book-edit" },
  title: "title",
  columns: ["author", "date"],
  address: (id) => `book-detail/${id}`,
  fields: {
    ...storyFields,
    publisher: line(said("Verlag", "Publisher")),
    isbn: line(said("ISBN", "ISBN")),
    link: line(said("Bezug", "Where to get it"), { input: "link" }),
  },
});
