import { defineType, line, routePath, storyFields } from "offizin";

export const book = defineType({
  label: "fields.book",
  plural: "fields.books",
  readers: "professional",
  writers: "content:write",
  screens: { list: "office/information", tab: 2, edit: "book-edit", lead: "office.about.book" },
  title: "title",
  columns: ["author", "date"],
  address: (id) => routePath("professional/book", { id }),
  limit: { items: 10_000 },
  story: {},
  wordingCheck: {},
  fields: {
    ...storyFields,
    publisher: line("fields.publisher"),
    isbn: line("fields.isbn"),
    link: line("fields.whereToGetIt", { input: "link" }),
  },
});
