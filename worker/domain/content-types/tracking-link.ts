import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { file, line } from "./fields.ts";

/** The item's id is the printed code. Ids are never freed, so a code is never used twice. */
export const trackingLink = defineType({
  label: said("Kurzlink", "Tracking link"),
  plural: said("Kurzlinks", "Tracking links"),
  readers: "public",
  writers: "content:write",
  screens: { list: "tracking-links", edit: "tracking-link-edit" },
  title: "name",
  columns: ["target"],
  fields: {
    name: line(said("Name", "Name"), { required: true }),
    target: line(said("Ziel", "Target"), { input: "link" }),
    document: file(said("Oder ein Dokument", "Or a document"), "document"),
  },
  check({ target, document }): Problems {
    if (/^(\/go\/|#)/.test(target)) return { target: said("Das führt im Kreis.", "This would lead in a circle.") };
    if (Boolean(target) !== Boolean(document)) return {};
    return {
      target: said("Bitte entweder ein Ziel oder ein Dokument angeben.", "Give either a target or a document."),
    };
  },
});
