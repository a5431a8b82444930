import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { file, line, translated } from "./fields.ts";

/** An image slot of a page. Its id is the block's. */
export const image = defineType({
  label: said("Bild", "Image"),
  plural: said("Bilder", "Images"),
  readers: "public",
  writers: "content:write",
  screens: { list: "page-management", edit: "image-edit", unlisted: true },
  title: "link",
  fields: {
    link: file(said("Bild", "Image"), "image"),
    alt: translated(line(said("Alternativtext", "Alt text"))),
  },
});
