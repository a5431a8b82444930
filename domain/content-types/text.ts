import { z } from "zod";
import { isSafeLink } from "../addresses/links.ts";
import { defineType, type Problems } from "../content/declaration.ts";
import { choice, hidden, html, line } from "../content/fields.ts";
import { linksInHtml } from "../html.ts";
import { DEFAULT_LOCALE, LOCALES, type Locale, fallbackChain } from "../locales.ts";
import { plainText } from "../rich-text/plain-text.ts";

export const FRONTEND_ID = /^[A-Za-z0-9][\w.-]{0,199}$/;

/** Each locale's text is an item of its own, with its own revisions. */
export const textId = (frontendId: string, language: Locale): string => `${frontendId}@${language}`;
const localeOfText = (id: string): string => id.slice(id.lastIndexOf("@") + 1);

export const blockOfText = (id: string): string => id.slice(0, id.lastIndexOf("@"));

export const isButton = (frontendId: string): boolean => frontendId.endsWith("-button");

export const text = defineType({
  label: "fields.text",
  plural: "fields.texts",
  readers: "public",
  writers: "texts:write",
  hasFallback: true,
  block: true,
  localeOf: localeOfText,
  limit: { items: 20_000, characters: 5_000_000 },
  shard: localeOfText,
  links: ({ frontendId, content, description }) =>
    isButton(frontendId)
      ? [{ link: description, path: "description" }]
      : linksInHtml(content).map((link) => ({ link, path: "content" })),
  wordingCheck: {
    passages: ({ language, content, title, description }) =>
      Object.entries({ content: plainText(content), title, description }).map(([path, words]) => ({
        path,
        text: words,
        written: language,
        reaches: LOCALES.filter((locale) => fallbackChain(locale).includes(language)),
      })),
  },
  fields: {
    frontendId: hidden(z.string().regex(FRONTEND_ID), ""),
    language: hidden(z.enum(LOCALES), DEFAULT_LOCALE),
    content: html("fields.content"),
    title: line("fields.metaTitle"),
    /** For a link button this holds the link. */
    description: line("fields.metaDescription"),
    arrow: choice("fields.arrow", {
      none: "fields.noArrow",
      orange: "fields.orange",
      blue: "fields.blue",
      red: "fields.red",
    }),
    /** The text and revision that this translation was made from. */
    source: hidden(z.object({ language: z.enum(LOCALES), revision: z.int() }).nullable(), null),
  },
  check({ frontendId, language, description }, id): Problems {
    if (id !== textId(frontendId, language)) return { frontendId: "errors.idMismatch" };
    if (!isButton(frontendId) || !description || isSafeLink(description)) return {};
    return { description: "errors.badButtonLink" };
  },
});
