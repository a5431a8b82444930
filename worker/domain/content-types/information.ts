import { said } from "../refusal.ts";
import { defineType, type Problems } from "./declaration.ts";
import { choice, file, html, line, markets, relation, translated } from "./fields.ts";
import { timeZone } from "./time-zone.ts";

const PAGES = {
  message: "fachkreise",
  download: "presentation-material",
  presentation: "presentation-material",
  faq: "fachkreis-faq",
  date: "fachkreis-termine",
  training: "fachkreis-termine",
  seminar: "fachkreis-online-seminare",
  link: "books-links",
};

export type InformationKind = keyof typeof PAGES;
export const pageOfInformation = (kind: InformationKind): string => PAGES[kind];
const EVENTS = { shownFor: ["date", "training", "seminar"] };
const isEvent = (kind: InformationKind) => EVENTS.shownFor.includes(kind);

export const information = defineType({
  label: said("Information", "Information"),
  plural: said("Informationen", "Information"),
  readers: "professional",
  writers: "content:write",
  screens: { list: "information-management", edit: "information-edit" },
  title: "title",
  columns: ["kind", "date"],
  address: (_, { kind }) => PAGES[kind],
  fields: {
    title: translated(line(said("Titel", "Title")), { required: true }),
    kind: choice(said("Art", "Kind"), {
      message: said("Kurzmeldung", "Short message"),
      download: said("Download", "Download"),
      presentation: said("Präsentation", "Presentation"),
      faq: said("Häufige Frage", "FAQ"),
      date: said("Termin", "Date"),
      training: said("Fortbildung", "Training"),
      seminar: said("Online-Seminar", "Online seminar"),
      link: said("Link", "Link"),
    }),
    body: translated(html(said("Text", "Body"))),
    date: line(said("Veröffentlicht am", "Published on"), { input: "date", required: true }),
    topic: relation(said("Thema", "Topic"), "category", { only: "topic", shownFor: ["faq"] }),
    file: file(said("Dokument", "Document"), "document", { shownFor: ["download", "presentation"] }),
    link: line(said("Link oder Anmeldung", "Link or booking"), {
      input: "link",
      shownFor: [...EVENTS.shownFor, "link"],
    }),
    start: line(said("Beginn", "Start"), { input: "time", hint: said("Die Ortszeit.", "The local time."), ...EVENTS }),
    end: line(said("Ende", "End"), { input: "time", ...EVENTS }),
    timeZone: timeZone(EVENTS),
    place: line(said("Ort", "Place"), EVENTS),
    markets: markets(),
  },
  check({ kind, start, end, link, file: document }): Problems {
    const needed = said("Diese Art braucht das.", "This kind needs it.");
    if (isEvent(kind) && !start) return { start: needed };
    if (isEvent(kind) && end <= start)
      return { end: said("Das Ende liegt nach dem Beginn.", "The end comes after the start.") };
    if (kind === "link" && !link) return { link: needed };
    if ((kind === "download" || kind === "presentation") && !document) return { file: needed };
    return {};
  },
});
