import { choice, defineType, file, line, type Problems } from "offizin";

export const source = defineType({
  label: "fields.source",
  plural: "menu.sources",
  readers: "staff",
  writers: "content:write",
  screens: { list: "office/sources", edit: "source-edit", lead: "office.about.source" },
  title: "title",
  columns: ["kind", "date"],
  limit: { items: 10_000 },
  fields: {
    title: line("fields.title", { required: true }),
    kind: choice("fields.kind", {
      sheet: "fields.sourceSheet",
      monograph: "fields.monograph",
      study: "fields.study",
      other: "fields.otherSource",
    }),
    date: line("fields.sourceDate", { input: "date" }),
    file: file("fields.file", "document", { audience: "professional" }),
    reference: line("fields.reference", { input: "multiline", hint: "fields.referenceHint" }),
  },
  check: ({ file: link, reference }): Problems => (link || reference ? {} : { reference: "errors.fileOrReference" }),
});
