import compile from "icu-minify/compile";
import { getOrInsert, keysOf } from "#domain/collections.ts";
import { type Language, languageOf, type Locale } from "#domain/locales.ts";
import {
  type Catalogue,
  createTranslator,
  type MessageGroup,
  staffLanguageOf,
  type Translator,
} from "#domain/messages.ts";
import { respell } from "#domain/spelling.ts";
import de from "#site/messages/de.json" with { type: "json" };
import en from "#site/messages/en.json" with { type: "json" };
import fr from "#site/messages/fr.json" with { type: "json" };
import it from "#site/messages/it.json" with { type: "json" };
import sv from "#site/messages/sv.json" with { type: "json" };

// French and Swedish lack the back office's groups, and get them in English.
const SOURCES: Record<Language, Partial<Record<MessageGroup, object>>> = {
  de,
  en,
  it,
  fr,
  sv,
};

/** A tree of messages as a list of ids and texts. */
function flatten(node: object | string, id = ""): [id: string, text: string][] {
  if (typeof node === "string") return [[id, node]];
  return Object.entries(node).flatMap(([key, child]) => flatten(child as object | string, id ? `${id}.${key}` : key));
}

const compiledGroups = new Map<string, Catalogue>();

/** Compiled on first use, so that a cold isolate pays only for the groups of its first page. */
function compiledGroup(locale: Locale, group: MessageGroup): Catalogue {
  return getOrInsert(compiledGroups, `${locale} ${group}`, () => {
    const messages = flatten(SOURCES[languageOf(locale)][group] ?? en[group], group);
    return Object.fromEntries(
      respell(messages, locale).map(([id, text]) => [id, text.includes("{") ? compile(text) : text]),
    );
  });
}

/** A loader returns the groups that its page uses as `messages`, so no page carries another's. */
export function messagesFor(locale: Locale, ...groups: MessageGroup[]): Catalogue {
  return Object.assign({}, ...groups.map((group) => compiledGroup(locale, group))) as Catalogue;
}

/** The same for a part of the back office, which keeps to one of its own languages. */
export function staffMessagesFor(locale: Locale, ...groups: MessageGroup[]): Catalogue {
  return messagesFor(staffLanguageOf(locale) === languageOf(locale) ? locale : "en-EN", ...groups);
}

const translators = new Map<Locale, Translator>();

/** For the server, which has every message. */
export function translatorFor(locale: Locale): Translator {
  return getOrInsert(translators, locale, () =>
    createTranslator(languageOf(locale), messagesFor(locale, ...keysOf(de))),
  );
}
