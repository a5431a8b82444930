import {
  choice,
  defineType,
  file,
  html,
  inPanel,
  line,
  markets,
  number,
  type Problems,
  relation,
  routePath,
  timestampOf,
  timeZone,
  toItem,
  translated,
} from "offizin";

/** The page that shows each kind. */
const INFORMATION_ROUTES = {
  message: "professional/overview",
  download: "professional/material",
  presentation: "professional/material",
  faq: "professional/faq",
  date: "professional/events",
  training: "professional/events",
  seminar: "professional/seminars",
  link: "professional/books",
} as const;

type InformationKind = keyof typeof INFORMATION_ROUTES;
const EVENTS = { shownFor: ["date", "training", "seminar"] };
const isEvent = (kind: InformationKind) => EVENTS.shownFor.includes(kind);

export const information = defineType({
  label: "fields.information",
  plural: "fields.informationPlural",
  readers: "professional",
  writers: "content:write",
  screens: { list: "office/information", tab: 1, edit: "information-edit", lead: "office.about.information" },
  title: "title",
  columns: ["kind", "date"],
  address: (id, { kind }) => routePath(INFORMATION_ROUTES[kind], toItem(id)),
  limit: { items: 10_000 },
  story: {
    listing({ kind, date, topic, end, timeZone: zone }) {
      if (kind === "faq") return { list: kind, order: `${topic} ${date}` };
      if (!isEvent(kind)) return { list: kind, order: date };
      return { list: kind === "seminar" ? kind : "event", order: new Date(timestampOf(end, zone)).toJSON() };
    },
  },
  index: ({ publicTeaser, kind, start }) => ({
    ...(Object.values(publicTeaser).some(Boolean) && { teased: "" }),
    ...(isEvent(kind) && { start }),
  }),
  wordingCheck: {},
  fields: {
    title: translated(line("fields.title"), { required: true }),
    kind: choice("fields.kind", {
      message: "fields.shortMessage",
      download: "fields.download",
      presentation: "fields.presentation",
      faq: "fields.faq",
      date: "fields.eventDate",
      training: "fields.training",
      seminar: "fields.onlineSeminar",
      link: "fields.link",
    }),
    body: translated(html("fields.body")),
    date: inPanel("fields.panelDetails", line("fields.publishedOn", { input: "date", required: true })),
    topic: relation("fields.topic", "category", { only: "topic", shownFor: ["faq"] }),
    file: file("fields.document", "document", { shownFor: ["download", "presentation"] }),
    link: line("fields.linkOrSignUp", {
      input: "link",
      shownFor: [...EVENTS.shownFor, "link"],
    }),
    start: line("fields.start", { input: "time", hint: "fields.localTime", ...EVENTS }),
    end: line("fields.end", { input: "time", ...EVENTS }),
    timeZone: timeZone(EVENTS),
    place: line("fields.place", EVENTS),
    seats: number("fields.seats", { max: 10_000, hint: "fields.seatsHint", ...EVENTS }),
    publicTeaser: translated(
      line("fields.publicTeaser", { input: "multiline", hint: "fields.publicTeaserHint" }),
      EVENTS,
    ),
    markets: markets(),
  },
  check({ kind, start, end, link, seats, file: document }): Problems {
    if (!Number.isInteger(seats)) return { seats: "problems.number" };
    const needed = "errors.thisKindNeedsIt";
    if (isEvent(kind) && !start) return { start: needed };
    if (isEvent(kind) && end <= start) return { end: "errors.endMustFollowStart" };
    if (kind === "link" && !link) return { link: needed };
    if ((kind === "download" || kind === "presentation") && !document) return { file: needed };
    return {};
  },
});
