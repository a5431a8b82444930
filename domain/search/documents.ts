import { contentType } from "../content-types/index.ts";
import { marketsOf } from "../content/screens.ts";
import { type Path, walk } from "../content/walk.ts";
import { DEFAULT_LOCALE, type Locale, localesOf, sourceOf, translate } from "../locales.ts";
import { plainText } from "../rich-text/plain-text.ts";
import type { Audience } from "../view/audience.ts";
import { viewFields, wordsOfFields } from "../view/shown-fields.ts";
import { type Item, Snapshot } from "../view/snapshot.ts";
import { storyValues } from "../view/stories.ts";
import { backwards, wordsToFind } from "./words.ts";

/** A story's words as the full-text index holds them. Locales that show the same text share one. */
export interface SearchDocument {
  /** Who may find it: a `scopeOf` for each locale whose market has it. */
  scope: string;
  title: string;
  text: string;
}

export const scopeOf = (audience: Audience, locale: Locale): string =>
  `${audience}${locale.replace("-", "")}`.toLowerCase();

export function searchDocuments(audience: Audience, item: Pick<Item, "type" | "data">): SearchDocument[] {
  const story = storyValues(item.data);
  const { title, teaser = {}, body = {} } = story;
  const addedIn = (locale: Locale) => wordsOfFields(viewFields({ content: new Snapshot([]), locale, audience }, item));
  const sourcesIn = (locale: Locale) =>
    [title, teaser, body].map((translations) => sourceOf(translations, locale)).join() + addedIn(locale);
  return [...Map.groupBy(localesOf(marketsOf(story)), sourcesIn).values()].map((locales) => {
    const [shown = DEFAULT_LOCALE] = locales;
    return {
      scope: locales.map((locale) => scopeOf(audience, locale)).join(" "),
      title: wordsToFind(translate(title, shown))
        .flatMap((word) => (word.length > 6 ? [word, backwards(word)] : word))
        .join(" "),
      text: wordsToFind(`${translate(teaser, shown)} ${plainText(translate(body, shown))} ${addedIn(shown)}`).join(" "),
    };
  });
}

/** What people have written in an item, with the path of each. */
export function writtenIn({ type, data }: Pick<Item, "type" | "data">): { text: string; path: Path }[] {
  return [...walk(contentType(type).widget, data)].flatMap(({ widget, value, path }) => {
    const isWritten = typeof value === "string" && value && (widget.kind === "html" || widget.kind === "line");
    return isWritten ? [{ text: widget.kind === "html" ? plainText(value) : value, path }] : [];
  });
}

/** Any other item is in the index for the staff's palette alone, in all its locales at once. */
export function staffDocuments(item: Item): SearchDocument[] {
  const { screens, block, title, fixed } = contentType(item.type);
  if (fixed || !(screens ?? block)) return [];
  const written = writtenIn(item);
  const wordsOf = (isTitle: boolean) =>
    wordsToFind(written.flatMap(({ text, path }) => ((path[0] === title) === isTitle ? [text] : [])).join(" ")).join(
      " ",
    );
  return [{ scope: "staff", title: wordsOf(true), text: wordsOf(false) }];
}
