import type { Data } from "../content-types/index.ts";
import { languageTag, translate, type Locale } from "../locales.ts";
import { timestampOf } from "../time.ts";
import { embedAddress } from "../video-embed.ts";
import { fileOf } from "./media.ts";
import type { Item, ViewInput } from "./snapshot.ts";
import { viewStories } from "./stories.ts";

export interface Schedule {
  start: number;
  end: number;
  /** With the time zone of the event, not of the reader. */
  label: string;
  day: string;
  month: string;
}

function scheduleOf({ start, end, timeZone }: Data<"information">, locale: Locale): Schedule | null {
  if (!start || !end) return null;
  const [from, to] = [timestampOf(start, timeZone), timestampOf(end, timeZone)];
  const format = (options: Intl.DateTimeFormatOptions) =>
    new Intl.DateTimeFormat(languageTag(locale), { timeZone, ...options });
  const whole = format({
    weekday: "short",
    day: "numeric",
    month: "long",
    year: "numeric",
    hour: "2-digit",
    minute: "2-digit",
    timeZoneName: "short",
  });
  return {
    start: from,
    end: to,
    label: whole.formatRange(from, to),
    day: start.slice(8, 10),
    month: format({ month: "short" }).format(from),
  };
}

/** The professionals' material. For any other audience it is empty. */
export function viewLibrary(input: ViewInput) {
  const { content, locale, audience } = input;
  const all = <Name extends "blog" | "book" | "newsletter" | "video" | "information">(type: Name): Item<Name>[] =>
    audience === "professional" ? content.all(type) : [];

  return {
    posts: viewStories(input, all("blog"), () => ({})),
    books: viewStories(input, all("book"), ({ publisher, isbn, link }) => ({ publisher, isbn, link })),
    newsletters: viewStories(input, all("newsletter"), ({ file }) => ({ file: fileOf(input, file) })),
    videos: viewStories(input, all("video"), ({ file, link }) => ({
      file: fileOf(input, file),
      embed: embedAddress(link) ?? "",
    })),
    information: viewStories(input, all("information"), (data) => ({
      kind: data.kind,
      topic: translate(content.find("category", data.topic)?.data.name ?? {}, locale),
      file: fileOf(input, data.file),
      link: data.link,
      place: data.place,
      schedule: scheduleOf(data, locale),
    })),
  };
}

export type Library = ReturnType<typeof viewLibrary>;
export type Information = Library["information"][number];
