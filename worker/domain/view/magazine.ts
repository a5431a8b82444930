import { localesOf, translate, type Locale } from "../locales.ts";
import type { Lens } from "./snapshot.ts";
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

export function viewMagazine(lens: Lens): Magazine {
  const published = lens.content.all("article").filter(({ data }) => lens.content.find("magazine", data.magazine));
  const articles = viewStories(lens, published, ({ magazine, markets }) => ({ magazine, locales: localesOf(markets) }));
  const shown = new Set(articles.map(({ id }) => id));
  const filled = new Set(articles.map(({ magazine }) => magazine));
  const issues = lens.content.all("magazine").filter(({ id }) => filled.has(id));

  return {
    issues: viewStories(lens, issues, ({ summary }) => ({ teaser: translate(summary, lens.locale) })),
    articles,
    elsewhere: published.map(({ id }) => id).filter((id) => !shown.has(id)),
  };
}
