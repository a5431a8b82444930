import { defineType } from "../content/declaration.ts";
import { file, line, translated } from "../content/fields.ts";
import { IMAGE_FORM } from "../content/sections.ts";

/** An image slot of a page. Its id is the block's. */
export const image = defineType({
  label: "fields.image",
  plural: "fields.images",
  readers: "public",
  writers: "content:write",
  screens: { list: "office/pages", edit: IMAGE_FORM },
  block: true,
  limit: { items: 5000 },
  copy: false,
  wordingCheck: {},
  fields: {
    link: file("fields.image", "image"),
    alt: translated(line("fields.altText", { hint: "fields.altOverrideHint" })),
  },
});
