import { z } from "zod";
import { isSafeLink } from "../links.ts";
import { LOCALES, type Locale } from "../locales.ts";
import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, hidden, html, line } from "./fields.ts";

export const FRONTEND_ID = /^[A-Za-z0-9][\w.-]{0,199}$/;

/** Each locale's text is an item of its own, with its own revisions. */
export const textId = (frontendId: string, language: Locale): string => `${frontendId}@${language}`;
export const isButton = (frontendId: string): boolean => frontendId.endsWith("-button");

export const text = defineType({
  label: said("Text", "Text"),
  plural: said("Texte", "Texts"),
  readers: "public",
  writers: "texts:write",
  title: "frontendId",
  fields: {
    frontendId: hidden(z.string().regex(FRONTEND_ID), ""),
    language: hidden(z.enum(LOCALES), "de-DE"),
    content: html(said("Inhalt", "Content")),
    title: line(said("Meta-Titel", "Meta title")),
    /** For a link button this holds the link. */
    description: line(said("Meta-Beschreibung", "Meta description")),
    arrow: choice(said("Pfeil", "Arrow"), {
      none: said("Keiner", "None"),
      orange: said("Orange", "Orange"),
      blue: said("Blau", "Blue"),
      red: said("Rot", "Red"),
    }),
    /** The text and revision that this translation was made from. */
    source: hidden(z.object({ language: z.enum(LOCALES), revision: z.int() }).nullable(), null),
  },
  check({ frontendId, language, description }, id): Problems {
    if (id !== textId(frontendId, language))
      return { frontendId: said("Das passt nicht zur Kennung.", "This does not match the id.") };
    if (!isButton(frontendId) || !description || isSafeLink(description)) return {};
    return { description: said("Ein Link beginnt mit / oder https://.", "A link starts with / or https://.") };
  },
});
