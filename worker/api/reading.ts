// What the calls that read published content have in common.

import { z } from "zod";
import { DEFAULT_LOCALE, type Locale } from "#domain/locales.ts";
import type { AppContext } from "../services/context.ts";
import { inLanguage, localesFor } from "./endpoint.ts";

export const pictureAnswer = z.looseObject({ src: z.string(), alt: z.string() }).nullable();
export const textAnswer = z.object({ text: z.string(), lang: z.string().optional() });
export const storyAnswer = z.looseObject({
  id: z.string(),
  title: z.string(),
  teaser: z.string(),
  date: z.iso.date(),
  author: z.string(),
  image: pictureAnswer,
});

export async function inLanguageAsked(context: AppContext, language: Locale = DEFAULT_LOCALE): Promise<AppContext> {
  await localesFor(context, language);
  return { ...context, locale: language };
}

export const PUBLIC_READ = { method: "get", access: "public", query: inLanguage } as const;
