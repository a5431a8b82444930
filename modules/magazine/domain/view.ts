import {
  type Data,
  excerpt,
  type Item,
  type Locale,
  localesOf,
  type NamedItem,
  namesOf,
  type SeoView,
  type Story,
  type StoryCard,
  tagsIn,
  translate,
  validText,
  type ViewInput,
  viewSeo,
} from "offizin";
import { isShown, isWithinPublished, viewCard, viewStory } from "offizin/server";
import type { Snapshot } from "offizin/view";

export interface Article extends Story {
  magazine: string;
  locales: Locale[];
  seo: SeoView;
  tags: string[];
}

/** An article is nowhere while its issue is not published. */
export function namedArticle(content: Snapshot, item: Item<"article">): NamedItem | undefined {
  const { id, data } = item;
  return isWithinPublished(content, item) ? { id, ...namesOf(data), locales: localesOf(data.markets) } : undefined;
}

export function articleSeo(input: ViewInput, { title, teaser, body, image }: Story, { seo }: Data<"article">): SeoView {
  return { title, description: teaser || excerpt(validText(body.text)), image: image?.src, ...viewSeo(input, seo) };
}

/** `elsewhere` for one that only other markets have, so that its page can say so. */
export function viewArticle(input: ViewInput, id: string): Article | "elsewhere" | undefined {
  const item = input.content.find("article", id);
  if (!item || !namedArticle(input.content, item)) return undefined;
  if (!isShown(input, item)) return "elsewhere";
  const { data } = item;
  const story = viewStory(input, item);
  const tags = tagsIn(translate(data.tags, input.locale));
  return {
    ...story,
    tags,
    magazine: data.magazine,
    locales: localesOf(data.markets),
    seo: articleSeo(input, story, data),
  };
}

export function viewIssue(input: ViewInput, id: string): StoryCard | undefined {
  const issue = input.content.find("magazine", id);
  return issue && viewCard(input, id, { ...issue.data, teaser: issue.data.summary });
}
