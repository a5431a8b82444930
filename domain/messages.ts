import format, { type CompiledMessage } from "icu-minify/format";
import type german from "#site/messages/de.json";
import { mapValues } from "./collections.ts";
import { type Language, languageOf, type Locale } from "./locales.ts";

type Paths<Node> = {
  [Key in keyof Node & string]: Node[Key] extends string ? Key : `${Key}.${Paths<Node[Key]>}`;
}[keyof Node & string];

/** The dotted path of a message in the catalogues, such as `shell.home`. */
export type MessageId = Paths<typeof german>;
export type MessageGroup = keyof typeof german;

/** A value may itself be a message, which is then translated first. */
type Values = Record<string, string | number | undefined | Exclude<Message, string>>;

/** Something to tell a person whose language is not known yet. `text` is the same in every language. */
export type Message = MessageId | { id: MessageId; values: Values } | { text: string };

export const msg = (id: MessageId, values: Values = {}): Exclude<Message, string> => ({ id, values });

/** For a message that stands inside another. */
export const nested = (message: Message): Exclude<Message, string> =>
  typeof message === "string" ? msg(message) : message;

export function idOf(message: Message): MessageId | undefined {
  return typeof message === "string" ? message : "id" in message ? message.id : undefined;
}

export const STAFF_LANGUAGES = ["de", "en", "it"] as const;
export type StaffLanguage = (typeof STAFF_LANGUAGES)[number];

/** The back office is in English where it lacks the locale's language. */
export function staffLanguageOf(locale: Locale): StaffLanguage {
  return STAFF_LANGUAGES.find((language) => language === languageOf(locale)) ?? "en";
}

/** Compiled ICU messages by id. One without a placeholder is a plain string. */
export type Catalogue = Record<string, CompiledMessage>;

export interface Translator {
  (message: Message): string;
  (id: MessageId, values: Values): string;
  language: Language;
}

const formatters = {
  getPluralRules: (language: string, options?: Intl.PluralRulesOptions) => new Intl.PluralRules(language, options),
  getNumberFormat: (language: string, options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options),
  getDateTimeFormat: (language: string, options?: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(language, options),
};

export function createTranslator(language: Language, catalogue: Catalogue): Translator {
  function t(message: Message, values: Values = {}): string {
    if (typeof message !== "string") return "text" in message ? message.text : t(message.id, message.values);
    const compiled = catalogue[message];
    if (compiled === undefined) throw new Error(`No loader gives the message ${message}`);
    const translated = mapValues(values, (value = "") => (typeof value === "object" ? t(value) : value));
    return format(compiled, language, translated, { formatters }) as string;
  }
  return Object.assign(t, { language });
}
