import type { Said } from "../../worker/domain/refusal.ts";
import { useSite } from "../routing/site.ts";

export interface Say {
  (de: string, en: string): string;
  (said: Said): string;
  language: "de" | "en";
}

/** Staff screens are in German for German locales, and in English for all others. Both wordings stand where they are used. */
export function useSay(): Say {
  const language = useSite().locale.startsWith("de") ? "de" : "en";
  const say = (de: string | Said, en = "") => (typeof de === "string" ? { de, en } : de)[language];
  return Object.assign(say, { language } as const);
}
