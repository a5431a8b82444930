import { said } from "../refusal.ts";
import { storyFields } from "./article.ts";
import { defineType } from "./declaration.ts";
import { file } from "./fields.ts";

const { title, teaser, body, date, markets } = storyFields;

export const newsletter = defineType({
  label: said("Newsletter-Ausgabe", "Newsletter issue"),
  plural: said("Newsletter-Archiv", "Newsletter archive"),
  readers: "professional",
  writers: "content:write",
  screens: { list: "information-management", edit: "newsletter-edit" },
  title: "title",
  columns: ["date"],
  address: () => "newsletter-archive",
  fields: { title, teaser, body, date, file: file(said("PDF", "PDF"), "document"), markets },
});
