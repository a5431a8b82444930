import { defineType, file, routePath, storyFields, toItem } from "offizin";

const { title, teaser, body, date, markets } = storyFields;

export const newsletter = defineType({
  label: "fields.newsletterIssue",
  plural: "fields.newsletterArchive",
  readers: "professional",
  writers: "content:write",
  screens: { list: "office/information", edit: "newsletter-edit", lead: "office.about.newsletter" },
  title: "title",
  columns: ["date"],
  address: (id) => routePath("professional/archive", toItem(id)),
  limit: { items: 10_000 },
  story: {},
  wordingCheck: {},
  fields: { title, teaser, body, date, file: file("fields.pdf", "document"), markets },
});
