import { CODE_ROUTES } from "#domain/addresses/code-routes.ts";
import { fillPath, routePath } from "#domain/addresses/paths.ts";
import type { Route } from "#domain/addresses/routes.ts";
import type { TypeName } from "#domain/content-types/index.ts";
import { NEW_ITEM, typeEditedAt } from "#domain/content/screens.ts";
import { found } from "#domain/errors.ts";
import { pictureId } from "./grow.ts";

/** An item of each type that has a form, in a site that has been grown. */
const EDITED: Partial<Record<TypeName, string>> = {
  article: "artikel-7",
  addresses: "addresses",
  blog: "beitrag-7",
  ban: NEW_ITEM,
  form: NEW_ITEM,
  replyTemplate: NEW_ITEM,
  book: NEW_ITEM,
  source: NEW_ITEM,
  brand: "brand",
  category: "tropfen",
  favourites: "home",
  image: "home-hero-image",
  information: "frage-7",
  ingredient: "arnika",
  magazine: "heft-7",
  market: "DE",
  media: pictureId(7),
  navigation: "default",
  newsletter: NEW_ITEM,
  page: "home",
  product: "aurelin",
  redirect: "alt-7",
  rules: "DE",
  safetyNotice: "rueckruf",
  signalWords: "de",
  site: "site",
  synonyms: "de",
  trackingLink: "wegweiser",
  video: NEW_ITEM,
  wording: "de",
};

const IDS: Partial<Record<Route["name"], string>> = {
  "office/item-import": "product",
  "office/replace-picture": pictureId(7),
  "office/attendees": "frage-7",
  "office/enquiry": "message-7",
  "office/entries": "gewinnspiel",
  "office/entry": "entry-7",
  "office/report": "message-100",
  "office/notice-mailing": "rueckruf",
  "office/professional": "person-7",
};

/** The address of every screen of the back office in a site that has been grown, after the locale. */
export function officeScreens(staffId: string, releaseId: string): string[] {
  const ids = { ...IDS, "office/release": releaseId };
  const screens = CODE_ROUTES.filter(({ name, download }) => name.startsWith("office/") && !download).map((route) => {
    const id = route.name === "office/item" ? found(EDITED[typeEditedAt(route)]) : (ids[route.name] ?? staffId);
    return fillPath(route.path, { id, magazine: "heft-0" });
  });
  const records = ["product/aurelin", "article/artikel-7", "page/home"].map((subject) =>
    routePath("office/records", { query: { subject } }),
  );
  const search = routePath("office/occurrences", { query: { q: "Weißdornhecke" } });
  return [
    ...screens,
    ...records,
    search,
    routePath("office/personal-data", { query: { email: "person-7@people.test" } }),
  ];
}
