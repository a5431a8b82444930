import { defineType, file, line, type Problems } from "offizin";

/** The item's id is the printed code. Ids are never freed, so a code is never used twice. */
export const trackingLink = defineType({
  label: "fields.trackingLink",
  plural: "fields.trackingLinks",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/tracking-links", edit: "tracking-link-edit", lead: "office.about.trackingLink" },
  title: "name",
  columns: ["target"],
  newId: (_, random) => random,

  copy: { adapt: (data) => ({ ...data, code: "" }) },
  needsOpenLinks: true,
  links: ({ target, document }) => [target ? { link: target, path: "target" } : { link: document, path: "document" }],
  fields: {
    name: line("fields.name", { required: true }),
    target: line("fields.target", { input: "link", isOfThisSite: true }),
    document: file("fields.orDocument", "document"),
    code: line("fields.trackingCode", { input: "id", hint: "fields.trackingCodeHint" }),
  },
  check({ target, document, code }, id): Problems {
    if (code && code !== id) return { code: "errors.codeIsPrinted" };
    if (/^(\/go\/|#)/.test(target)) return { target: "errors.circle" };
    if (Boolean(target) !== Boolean(document)) return {};
    return {
      target: "errors.targetOrDocument",
    };
  },
});
