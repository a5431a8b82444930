import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { file, line, translated } from "./fields.ts";

export const magazine = defineType({
  label: said("Ausgabe", "Issue"),
  plural: said("Ausgaben", "Issues"),
  readers: "public",
  writers: "content:write",
  screens: { list: "magazine-management", edit: "magazine-edit" },
  title: "title",
  columns: ["date"],
  address: () => "magazin-uebersicht",
  fields: {
    title: translated(line(said("Titel", "Title")), { required: true }),
    date: line(said("Datum", "Date"), { input: "date", required: true }),
    summary: translated(line(said("Kurztext", "Summary"), { input: "multiline" })),
    image: file(said("Titelbild", "Cover"), "image"),
  },
});
