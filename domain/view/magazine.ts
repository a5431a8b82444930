import { type Locale, localesOf } from "../locales.ts";
import type { ViewInput } from "./snapshot.ts";
import { isShown, type Story, type StoryCard, viewCard, viewStory } from "./stories.ts";

export interface Article extends Story {
  magazine: string;
  locales: Locale[];
}

/** `elsewhere` for one that only other markets have, so that its page can say so. */
export function viewArticle(input: ViewInput, id: string): Article | "elsewhere" | undefined {
  const item = input.content.find("article", id);
  if (!item || !input.content.find("magazine", item.data.magazine)) return undefined;
  if (!isShown(input, item)) return "elsewhere";
  return { ...viewStory(input, id, item.data), magazine: item.data.magazine, locales: localesOf(item.data.markets) };
}

export function viewIssue(input: ViewInput, id: string): StoryCard | undefined {
  const issue = input.content.find("magazine", id);
  return issue && viewCard(input, id, { ...issue.data, teaser: issue.data.summary });
}
