import { defineType, file, isLeftOut, line, routePath, translated } from "offizin";

export const HAS_ISSUES = !isLeftOut("magazine.issues");

export const magazine = defineType({
  label: "fields.issue",
  plural: "fields.issues",
  readers: "public",
  writers: "content:write",
  seenThroughUsers: true,
  ...(HAS_ISSUES && { screens: { list: "office/magazine", edit: "magazine-edit", lead: "office.about.magazine" } }),
  title: "title",
  columns: ["date"],
  address: () => routePath("magazine"),
  wordingCheck: {},
  fields: {
    title: translated(line("fields.title"), { required: true }),
    date: line("fields.date", { input: "date", required: true }),
    summary: translated(line("fields.summary", { input: "multiline" })),
    image: file("fields.cover", "image"),
  },
});
