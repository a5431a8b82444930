import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { file, html, line, markets, relation, translated } from "./fields.ts";

/** What a magazine article and a blog post have in common. */
export const storyFields = {
  title: translated(line(said("Titel", "Title")), { required: true }),
  teaser: translated(line(said("Anriss", "Teaser"), { input: "multiline" })),
  body: translated(html(said("Text", "Body"))),
  date: line(said("Datum", "Date"), { input: "date", required: true }),
  author: line(said("Von", "By")),
  image: file(said("Bild", "Picture"), "image"),
  markets: markets(),
};

export const article = defineType({
  label: said("Artikel", "Article"),
  plural: said("Artikel", "Articles"),
  readers: "public",
  writers: "content:write",
  screens: { list: "magazine-management", edit: "magazine-edit/:magazine" },
  title: "title",
  columns: ["magazine", "date", "markets"],
  address: (id) => `magazin-artikel/${id}`,
  fields: { ...storyFields, magazine: relation(said("Ausgabe", "Issue"), "magazine", { required: true }) },
});
