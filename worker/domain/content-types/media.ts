import { z } from "zod";
import { said } from "../refusal.ts";
import { defineType } from "./declaration.ts";
import { choice, hidden, line, translated } from "./fields.ts";

export const AUDIENCES = {
  public: said("Alle", "Everyone"),
  professional: said("Nur Fachkreise", "Professionals only"),
};

export const media = defineType({
  label: said("Datei", "File"),
  plural: said("Medien", "Media"),
  readers: "public",
  writers: "content:write",
  screens: { list: "media-library", edit: "media-edit" },
  title: "fileName",
  columns: ["audience"],
  fields: {
    fileName: line(said("Dateiname", "File name"), { required: true }),
    alt: translated(line(said("Alternativtext", "Alt text"))),
    audience: choice(said("Sichtbar für", "Visible to"), AUDIENCES),
    kind: hidden(z.enum(["image", "document", "video"]), "image"),
    /** Names the bytes in R2. Replacing a document changes this, and keeps the item's id and address. */
    blob: hidden(z.string().regex(/^[a-z0-9]+$/), ""),
    mime: hidden(z.enum(["image/webp", "image/svg+xml", "application/pdf", "video/mp4", "video/webm"]), "image/webp"),
    size: hidden(z.int(), 0),
    width: hidden(z.int(), 0),
    height: hidden(z.int(), 0),
  },
});
