import { localesOf, translate, type Locale } from "../locales.ts";
import type { ViewInput } from "./snapshot.ts";
import { viewStories, type Story } from "./stories.ts";

export interface Article extends Story {
  magazine: string;
  locales: Locale[];
}

export interface Magazine {
  issues: Story[];
  articles: Article[];
  /** Ids of the articles that only other markets have, so that their page can say so. */
  elsewhere: string[];
}

export function viewMagazine(input: ViewInput): Magazine {
  const published = input.content.all("article").filter(({ data }) => input.content.find("magazine", data.magazine));
  const articles = viewStories(input, published, ({ magazine, markets }) => ({
    magazine,
    locales: localesOf(markets),
  }));
  const shown = new Set(articles.map(({ id }) => id));
  const filled = new Set(articles.map(({ magazine }) => magazine));
  const issues = input.content.all("magazine").filter(({ id }) => filled.has(id));

  return {
    issues: viewStories(input, issues, ({ summary }) => ({ teaser: translate(summary, input.locale) })),
    articles,
    elsewhere: published.map(({ id }) => id).filter((id) => !shown.has(id)),
  };
}
