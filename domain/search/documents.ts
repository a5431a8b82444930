import { marketsOf } from "../content/screens.ts";
import { plainText } from "../html.ts";
import { DEFAULT_LOCALE, type Locale, localesOf, sourceOf, translate } from "../locales.ts";
import type { Audience } from "../view/audience.ts";
import type { StoryValues } from "../view/stories.ts";
import { wordsIn } from "./words.ts";

/** A story's words as the full-text index holds them. Locales that show the same text share one. */
export interface SearchDocument {
  /** Who may find it: a `scopeOf` for each locale whose market has it. */
  scope: string;
  title: string;
  text: string;
}

export const scopeOf = (audience: Audience, locale: Locale): string =>
  `${audience}${locale.replace("-", "")}`.toLowerCase();

export function searchDocuments(audience: Audience, story: StoryValues): SearchDocument[] {
  const { title, teaser = {}, body = {} } = story;
  const sourcesIn = (locale: Locale) =>
    [title, teaser, body].map((translations) => sourceOf(translations, locale)).join();
  return [...Map.groupBy(localesOf(marketsOf(story)), sourcesIn).values()].map((locales) => {
    const [shown = DEFAULT_LOCALE] = locales;
    return {
      scope: locales.map((locale) => scopeOf(audience, locale)).join(" "),
      title: wordsIn(translate(title, shown)).join(" "),
      text: wordsIn(`${translate(teaser, shown)} ${plainText(translate(body, shown))}`).join(" "),
    };
  });
}
