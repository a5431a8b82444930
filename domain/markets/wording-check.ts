import { getOrInsert, keysOf } from "../collections.ts";
import { contentType, type Data, type TypeName } from "../content-types/index.ts";
import type { Widget } from "../content/fields.ts";
import { walk } from "../content/walk.ts";
import { asRead } from "../folding.ts";
import {
  DEFAULT_LOCALE,
  LOCALES,
  type Language,
  type Locale,
  type Market,
  type Translated,
  isLocale,
  languageOf,
  localesOf,
  sourceOf,
} from "../locales.ts";
import type { Message } from "../messages.ts";
import { plainText } from "../rich-text/plain-text.ts";
import type { Snapshot } from "../view/snapshot.ts";
import { marketText } from "../view/text.ts";
import { HEALING_PROMISES } from "./healing-promises.ts";
import { PhraseList, expandPhrases } from "./phrases.ts";

/** One text of an item, and the locales that show it: its own, and those that fall back on it. */
export interface Passage {
  path: string;
  text: string;
  written: Locale;
  reaches: Locale[];
}

export interface Forbidden {
  /** One a line. */
  phrases: string;
  why: Message;
}

/** How a content type takes part in the check. */
export interface WordingRules<Values> {
  /** Its texts, where its translated fields do not tell. */
  passages?(data: Values): Passage[];
  /** What a passage must not say, besides healing promises, and the types that this needs to read. */
  forbidden?(data: Values, passage: Passage, content: Snapshot): Forbidden | undefined;
  types?: TypeName[];
}

export interface Finding {
  path: string;
  /** The phrase as it stands in the text, with the words around it. */
  before: string;
  phrase: string;
  after: string;
  why: Message;
}

const CONTEXT_LENGTH = 40;

/** The types that the check of a type needs in its snapshot. */
export const typesForWordingCheck = (type: TypeName): TypeName[] => [
  "wording",
  ...(contentType(type).wordingCheck?.types ?? []),
];

function passagesOf(root: Widget, data: unknown): Passage[] {
  return [...walk(root, data)].flatMap(({ widget, value, path }): Passage | Passage[] => {
    // A line that is not translated, such as an ingredient's amount, shows in every locale.
    const isShared =
      widget.kind === "line" && widget.input === "text" && !isLocale(path.at(-1)) && path[0] !== "markets";
    if (isShared) return { path: path.join("."), text: value as string, written: DEFAULT_LOCALE, reaches: LOCALES };
    if (widget.kind !== "translated") return [];
    const translations = value as Translated;
    return keysOf(translations).map((written) => ({
      path: [...path, written].join("."),
      text: widget.of.kind === "html" ? plainText(translations[written] ?? "") : (translations[written] ?? ""),
      written,
      reaches: widget.perMarket
        ? localesOf([path[1] as Market]).filter(
            (locale) => marketText(translations, locale).text === translations[written],
          )
        : LOCALES.filter((locale) => sourceOf(translations, locale) === written),
    }));
  });
}

const expanded = new Map<Language, string>();
const builtInPromises = (language: Language) =>
  getOrInsert(expanded, language, () => expandPhrases(HEALING_PROMISES[language] ?? ""));

/** A snapshot's lists are filed once, however many items are checked against it. */
const listsOfSnapshot = new WeakMap<Snapshot, Map<string, PhraseList>>();

/** Healing promises in any of an item's texts, and whatever else its type forbids. */
export function checkWording<Name extends TypeName>(content: Snapshot, type: Name, data: Data<Name>): Finding[] {
  const { wordingCheck: rules, widget } = contentType(type);
  if (!rules) return [];
  const lists = listsOfSnapshot.get(content) ?? new Map<string, PhraseList>();
  listsOfSnapshot.set(content, lists);

  const search = ({ path, text }: Passage, { phrases, why }: Forbidden): Finding[] =>
    getOrInsert(lists, phrases, () => new PhraseList(phrases))
      .find(text)
      .map(({ index, length }) => ({
        path,
        before: text.slice(Math.max(0, index - CONTEXT_LENGTH), index),
        phrase: text.slice(index, index + length),
        after: text.slice(index + length, index + length + CONTEXT_LENGTH),
        why,
      }));

  return (rules.passages?.(data) ?? passagesOf(widget, data)).flatMap((written) => {
    const passage = { ...written, text: asRead(written.text) };
    const language = languageOf(passage.written);
    const phrases = `${builtInPromises(language)}\n${content.setting("wording", language).phrases}`;
    const more = rules.forbidden?.(data, passage, content);
    return [...search(passage, { phrases, why: "errors.healingPromise" }), ...(more ? search(passage, more) : [])];
  });
}
