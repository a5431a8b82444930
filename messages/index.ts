import compile from "icu-minify/compile";
import { getOrInsert, unique } from "#domain/collections.ts";
import { type Language, languageOf, type Locale } from "#domain/locales.ts";
import {
  type Catalogue,
  type MessageGroup,
  type MessageId,
  type Translator,
  createTranslator,
  staffLanguageOf,
} from "#domain/messages.ts";
import { respell } from "#domain/spelling.ts";
import catalogues from "#site/messages.ts";
import ownGroups from "#site/own-groups.json" with { type: "json" };

// A language gets in English what it lacks, as French and Swedish do the back office's groups.
const SOURCES: Partial<Record<Language, Partial<Record<MessageGroup, object>>>> = catalogues;

/** A tree of messages as a list of ids and texts. */
function flatten(node: object | string, id = ""): [id: string, text: string][] {
  if (typeof node === "string") return [[id, node]];
  return Object.entries(node).flatMap(([key, child]) => flatten(child as object | string, id ? `${id}.${key}` : key));
}

const compiledGroups = new Map<string, Catalogue>();

/** Compiled on first use, so that a cold isolate pays only for the groups of its first page. */
function compiledGroup(locale: Locale, group: MessageGroup): Catalogue {
  return getOrInsert(compiledGroups, `${locale} ${group}`, () => {
    const trees = unique([SOURCES.en?.[group] ?? {}, SOURCES[languageOf(locale)]?.[group] ?? {}]);
    const messages = [...new Map(trees.flatMap((tree) => flatten(tree, group)))];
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

const staffCatalogues = new Map<Locale, Catalogue>();

/** All that the back office and the editor say. It is large, so the browser gets it as a file that it keeps, and not with each page. */
export const staffCatalogueFor = (locale: Locale): Catalogue =>
  getOrInsert(staffCatalogues, locale, () =>
    staffMessagesFor(locale, "menu", "editing", "releases", "fields", "office", "errors"),
  );

const translators = new Map<Locale, Translator>();

/** For the server, which has every message. */
export function translatorFor(locale: Locale): Translator {
  const lookUp = (_: Catalogue, id: MessageId) =>
    compiledGroup(locale, id.slice(0, id.indexOf(".")) as MessageGroup)[id];
  return getOrInsert(translators, locale, () => createTranslator(languageOf(locale), new Proxy({}, { get: lookUp })));
}

/** A project's own groups come with every page, so that its menus, forms and theme need no loader for them. */
export const projectMessagesFor = (locale: Locale): Catalogue => messagesFor(locale, ...(ownGroups as MessageGroup[]));
