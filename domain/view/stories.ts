import { nameIn } from "../addresses/names.ts";
import { type TypeName, contentType } from "../content-types/index.ts";
import { VIDEO, embedKey, withoutEmbeds } from "../content/embeds.ts";
import { marketsOf } from "../content/screens.ts";
import { type BodyFacts, bodyFacts, cellOf } from "../derived/summary.ts";
import { fallbackChain, foreignLang, marketOf, sourceOf, translate, type Translated } from "../locales.ts";
import { viewOfType } from "../module/views.ts";
import type { Picture } from "../pictures.ts";
import { admits } from "./audience.ts";
import { pictureOf, richText } from "./media.ts";
import { type ShownFields, viewFields } from "./shown-fields.ts";
import type { SiteView } from "./site.ts";
import type { Item, Snapshot, ViewInput } from "./snapshot.ts";
import { dayLabel, type LocalisedText } from "./text.ts";

/** Anything with a title and a date: an article, a blog post, a book, a video, a short message. */
export interface StoryCard {
  id: string;
  /** What its address ends with. */
  slug: string;
  title: string;
  teaser: string;
  lang?: string;
  date: string;
  dateLabel: string;
  author: string;
  image: Picture | null;
  minutes: number;
}

export interface Story extends StoryCard {
  body: LocalisedText;
  /** The cards in its body, by `embedKey`. `withCards` adds them. */
  cards?: Record<string, object>;
  review: { by: string; date: string; dateLabel: string } | null;
  sources: { title: string; link: string }[];
  /** Those that modules have added, and show. */
  fields: ShownFields;
}

/** The fields that stories have in common. */
export type StoryValues = { title: Translated; date: string } & Partial<
  Record<"slug" | "teaser" | "body", Translated> &
    Record<"author" | "image" | "reviewer" | "reviewedOn", string> &
    Pick<Story, "sources">
>;

/** For an item of a type that declares `story`. */
export const storyValues = (data: object): StoryValues => data as StoryValues;

/** `facts` come from a summary, which has no body to count. */
export function viewCard(input: ViewInput, id: string, data: StoryValues, facts?: BodyFacts): StoryCard {
  const { locale } = input;
  const { minutes } = facts ?? bodyFacts(data);
  return {
    id,
    slug: nameIn(locale, id, data.slug),
    title: translate(data.title, locale),
    teaser: translate(data.teaser ?? {}, locale),
    ...foreignLang(sourceOf(data.title, locale), locale),
    date: data.date,
    dateLabel: dayLabel(data.date, locale),
    author: data.author ?? "",
    image: pictureOf(input, data.image ?? ""),
    minutes:
      fallbackChain(locale)
        .map((one) => minutes[one])
        .find(Boolean) ?? 1,
  };
}

export function viewStory(input: ViewInput, item: Pick<Item, "type" | "id" | "data">): Story {
  const values = storyValues(item.data);
  const { reviewer, reviewedOn = "", sources = [] } = values;
  return {
    ...viewCard(input, item.id, values),
    body: richText(input, values.body ?? {}),
    review: reviewer ? { by: reviewer, date: reviewedOn, dateLabel: dayLabel(reviewedOn, input.locale) } : null,
    sources,
    fields: viewFields(input, item),
  };
}

/** Adds the cards that a story's body names, and takes those out that this site's reader does not get. */
export function withCards<Shown extends Story>(site: SiteView, story: Shown): Shown {
  const cards: Record<string, object> = {};
  const text = withoutEmbeds(story.body.text, (embed) => {
    const card = viewOfType("cards", embed.kind as TypeName)?.(site, embed.target);
    if (card) cards[embedKey(embed)] = card;
    return !card && embed.kind !== VIDEO;
  });
  return { ...story, body: { ...story.body, text }, cards };
}

/** Whether what a story stands within is there, if it stands within anything. */
export function isWithinPublished(content: Snapshot, { type, data }: Pick<Item, "type" | "data">): boolean {
  const within = contentType(type).story?.within;
  return !within || cellOf(data, within.field).every((id) => content.find(within.type, id));
}

/** Whether a story's market and audience are the view's, and what it stands within is there. */
export function isShown({ content, locale, audience }: ViewInput, { type, data }: Item): boolean {
  const { readers } = contentType(type);
  return (
    readers !== "staff" &&
    admits(readers, audience) &&
    marketsOf(data).includes(marketOf(locale)) &&
    isWithinPublished(content, { type, data })
  );
}
