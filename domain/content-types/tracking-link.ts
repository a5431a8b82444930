import { defineType, type Problems } from "../content/declaration.ts";
import { file, line } from "../content/fields.ts";

/** The item's id is the printed code. Ids are never freed, so a code is never used twice. */
export const trackingLink = defineType({
  label: "fields.trackingLink",
  plural: "fields.trackingLinks",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/tracking-links", edit: "tracking-link-edit" },
  title: "name",
  columns: ["target"],
  newId: (_, random) => random,
  fields: {
    name: line("fields.name", { required: true }),
    target: line("fields.target", { input: "link" }),
    document: file("fields.orDocument", "document"),
  },
  check({ target, document }): Problems {
    if (/^(\/go\/|#)/.test(target)) return { target: "errors.circle" };
    if (Boolean(target) !== Boolean(document)) return {};
    return {
      target: "errors.targetOrDocument",
    };
  },
});
