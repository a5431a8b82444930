import { defineType, line, translated } from "offizin";

export const replyTemplate = defineType({
  label: "fields.replyTemplate",
  plural: "menu.replyTemplates",
  readers: "staff",
  writers: "content:write",
  screens: { list: "office/reply-templates", edit: "reply-template-edit", lead: "office.about.replyTemplates" },
  title: "title",
  limit: { items: 100, characters: 500_000 },
  wordingCheck: {},
  fields: {
    title: line("fields.title", { required: true }),
    text: translated(line("fields.text", { input: "multiline", hint: "fields.replyTemplateHint" })),
  },
});
