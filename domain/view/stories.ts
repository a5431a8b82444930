import type { Data } from "../content-types/index.ts";
import { plainText } from "../html.ts";
import { foreignLang, marketOf, sourceOf, translate, type Market, type Translated } from "../locales.ts";
import type { Picture } from "../pictures.ts";
import { pictureOf } from "./media.ts";
import type { ViewInput } from "./snapshot.ts";
import { dayFormat, newestFirst, localisedText, type LocalisedText } from "./text.ts";

/** Anything with a title and a date: an article, a blog post, a book, a video, a short message. */
export interface StoryCard {
  id: string;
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
}

type Stored = { title: Translated; date: string; markets?: Market[] } & Partial<
  Pick<Data<"blog">, "teaser" | "body" | "author" | "image">
>;

const WORDS_A_MINUTE = 200;

/** The market's stories, newest first. `more` adds what is particular to the type. */
export function viewStories<Source extends Stored, More>(
  input: ViewInput,
  items: readonly { id: string; data: Source }[],
  more: (data: Source) => More,
): (Story & More)[] {
  const { locale } = input;
  const formatDay = dayFormat(locale);
  const inMarket = items.filter(({ data }) => data.markets?.includes(marketOf(locale)) ?? true);
  const stories = inMarket.map(({ id, data }) => {
    const body = localisedText(data.body ?? {}, locale);
    return {
      id,
      title: translate(data.title, locale),
      teaser: translate(data.teaser ?? {}, locale),
      ...foreignLang(sourceOf(data.title, locale), locale),
      date: data.date,
      dateLabel: formatDay(data.date),
      author: data.author ?? "",
      image: pictureOf(input, data.image ?? ""),
      minutes: Math.ceil(plainText(body.text).split(" ").length / WORDS_A_MINUTE),
      body,
      ...more(data),
    };
  });
  return newestFirst(stories);
}

export function storyCard({ id, title, teaser, lang, date, dateLabel, author, image, minutes }: Story): StoryCard {
  return { id, title, teaser, ...(lang && { lang }), date, dateLabel, author, image, minutes };
}
