import { isPageLink } from "#domain/addresses/links.ts";
import { localeInPath } from "#domain/addresses/redirects.ts";
import { own, unique } from "#domain/collections.ts";
import { contentType, type Data, type ItemKey, keyOf, ofType } from "#domain/content-types/index.ts";
import { linksOf } from "#domain/content/links.ts";
import { marketsOf } from "#domain/content/screens.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { valueAt } from "#domain/content/walk.ts";
import {
  DEFAULT_LOCALE,
  fallbackChain,
  isLocale,
  languageOf,
  type Locale,
  marketOf,
  sourceOf,
  type Translated,
} from "#domain/locales.ts";
import { type Message, msg } from "#domain/messages.ts";
import type { AppContext } from "../context.ts";
import { type CheckedSite, type LinkChecker, canBeChecked, linkChecker } from "./link-checker.ts";
import type { Followed } from "./links.ts";

type Values = ItemKey & { data: Data };

/** Something that an editor should know, and that does not stand against saving. */
export interface LinkNote {
  path: string;
  message: Message;
}

/** The locale that a text was written for, and the sites that show it. Nothing for a link that stands in no text. */
function readersOf(
  item: Values,
  path: string,
  sites: CheckedSite[],
): { written: Locale; sites: CheckedSite[] } | undefined {
  if (ofType("text")(item)) {
    const { frontendId, language: written } = item.data;

    const page = pageOfBlock(frontendId, new Set(sites.flatMap(({ pageIds }) => [...pageIds])));
    const shows = (site: CheckedSite) => {
      const other = own(site.texts, frontendId);
      const first = fallbackChain(site.locale).find(
        (one) => one === written || (other?.content && one === other.language),
      );
      return first === written && (!page || site.pageIds.has(page));
    };
    return { written, sites: sites.filter(shows) };
  }
  const keys = path.split(".");
  const written = keys.pop();
  if (!isLocale(written)) return undefined;
  const texts = valueAt(item.data, keys) as Translated;
  const shows = ({ locale }: CheckedSite) =>
    sourceOf(texts, locale) === written && marketsOf(item.data).includes(marketOf(locale));
  return { written, sites: sites.filter(shows) };
}

function notesOnLinks(item: Values, checker: LinkChecker): LinkNote[] {
  return linksOf(item).flatMap(({ link, path }): LinkNote[] => {
    if (checker.isDead(link)) return [{ path, message: msg("editing.linkIsDead", { link }) }];
    // What is printed is opened from everywhere.
    const isPrinted = contentType(item.type).needsOpenLinks && !localeInPath(link);
    const readers: ReturnType<typeof readersOf> = isPrinted
      ? { written: DEFAULT_LOCALE, sites: checker.sites }
      : readersOf(item, path, checker.sites);
    const lacking = (readers?.sites ?? [])
      .map(({ locale }) => locale)
      .filter((locale) => !checker.resolveIn(locale, link, readers && languageOf(readers.written))?.href);
    const values = { link, locales: lacking.join(", ") };
    const inText = path === "description" ? "editing.buttonIsLacking" : "editing.linkIsLacking";
    const id = isPrinted ? "editing.targetIsLacking" : inText;
    return lacking.length > 0 ? [{ path, message: msg(id, values) }] : [];
  });
}

const sourceOfRule = (item: Values) => (ofType("redirect")(item) && !/[?*]/.test(item.data.from) ? item.data.from : "");

/** A rule comes before the page at its address, which nobody sees then. */
function notesOnSource(item: Values, checker: LinkChecker): LinkNote[] {
  const link = sourceOfRule(item);
  const locale = localeInPath(link);
  const isLive = (found?: Followed) => found?.href && !found.isRedirected;
  return locale && isPageLink(link) && isLive(checker.resolveIn(locale, link, languageOf(locale)))
    ? [{ path: "from", message: msg("editing.redirectHidesPage", { link }) }]
    : [];
}

/** By `type/id`: the links that lead nowhere, or not in every locale that shows them. */
export async function linkNotes(context: AppContext, items: Values[]): Promise<Map<string, LinkNote[]>> {
  const [first] = items;
  const written = items.flatMap(linksOf).map(({ link }) => link);
  const links = unique([...written, ...items.map(sourceOfRule).filter(localeInPath)]).filter((link) =>
    canBeChecked(context, link),
  );
  if (!first || links.length === 0) return new Map();
  const isClosed = contentType(first.type).readers === "professional";
  const checker = await linkChecker(
    context,
    links,
    isClosed ? "professional" : "public",
    items.filter(ofType("text")).map(({ data }) => data.frontendId),
  );
  return new Map(items.map((item) => [keyOf(item), [...notesOnSource(item, checker), ...notesOnLinks(item, checker)]]));
}

/** The same in words, for one item. */
export async function notesInWords(
  context: AppContext,
  item: Values,
  t: (message: Message) => string,
): Promise<string[]> {
  const notes = (await linkNotes(context, [item])).get(keyOf(item)) ?? [];
  return unique(notes.map(({ message }) => t(message)));
}
