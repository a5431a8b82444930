import {
  type Data,
  embedAddress,
  fileOf,
  type FileView,
  type Item,
  languageTag,
  type Locale,
  type Story,
  timestampOf,
  translate,
  type ViewInput,
} from "offizin";
import { isShown, viewStory } from "offizin/server";

interface Schedule {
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

export type LibraryType = "blog" | "book" | "newsletter" | "video" | "information";

/** What each of the professionals' types has besides a story's fields. */
interface Extras {
  blog: object;
  book: Pick<Data<"book">, "publisher" | "isbn" | "link">;
  newsletter: { file: FileView | null };
  video: { file: FileView | null; embed: string };
  information: Pick<Data<"information">, "kind" | "link" | "place" | "topic" | "seats"> & {
    publicTeaser: string;
    file: FileView | null;
    schedule: Schedule | null;
  };
}

const EXTRAS: { [Name in LibraryType]: (input: ViewInput, data: Data<Name>) => Extras[Name] } = {
  blog: () => ({}),
  book: (_, { publisher, isbn, link }) => ({ publisher, isbn, link }),
  newsletter: (input, { file }) => ({ file: fileOf(input, file) }),
  video: (input, { file, link }) => ({ file: fileOf(input, file), embed: embedAddress(link) ?? "" }),
  information: (input, data) => ({
    kind: data.kind,
    topic: translate(input.content.find("category", data.topic)?.data.name ?? {}, input.locale),
    file: fileOf(input, data.file),
    link: data.link,
    place: data.place,
    seats: data.seats,
    publicTeaser: translate(data.publicTeaser, input.locale),
    schedule: scheduleOf(data, input.locale),
  }),
};

export type LibraryStory<Name extends LibraryType> = Story & Extras[Name];
export type Information = LibraryStory<"information">;

/** One piece of the professionals' material. Any other audience or market gets nothing. */
export function viewLibraryStory<Name extends LibraryType>(
  input: ViewInput,
  item: Item<Name>,
): LibraryStory<Name> | undefined {
  if (!isShown(input, item)) return undefined;
  return { ...viewStory(input, item), ...EXTRAS[item.type](input, item.data) };
}

export const byStart = (events: Information[]): Information[] =>
  events.toSorted((one, other) => (one.schedule?.start ?? 0) - (other.schedule?.start ?? 0));
