import { said } from "../refusal.ts";
import { storyFields } from "./article.ts";
import { defineType } from "./declaration.ts";

export const blog = defineType({
  label: said("Blogbeitrag", "Blog post"),
  plural: said("Blog", "Blog"),
  readers: "professional",
  writers: "content:write",
  screens: { list: "blog-management", edit: "blog-edit" },
  title: "title",
  columns: ["date", "author"],
  address: (id) => `blog-article/${id}`,
  fields: storyFields,
});
