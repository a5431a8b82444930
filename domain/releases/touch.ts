import { ownSegments } from "../addresses/directory.ts";
import { localeInPath } from "../addresses/redirects.ts";
import { mapValues } from "../collections.ts";
import { contentType, type ItemKey, ofType, type TypeName } from "../content-types/index.ts";
import { walk, withValueAt } from "../content/walk.ts";
import { isLocale, type Locale, localesOf, type Market, translate, type Translated } from "../locales.ts";
import { confirmationOf, isOutdated, outdatedLocales } from "../translation/directions.ts";
import { directionsOf } from "../translation/fields.ts";
import { STALE_MARKS, marksOf } from "../translation/marks.ts";
import type { Audience } from "../view/audience.ts";
import { viewDocuments } from "../view/documents.ts";
import { viewProducts } from "../view/products.ts";
import { BASE_TYPES, PRODUCT_SETTINGS, viewBase } from "../view/site.ts";
import type { Item, Snapshot, ViewInput } from "../view/snapshot.ts";
import { isShown } from "../view/stories.ts";
import { isSame } from "./merge.ts";

// Which markets would see a difference. Where that is in doubt they do, since sign-off depends on it.

/** The published content, and the same with some changes. */
export interface Comparison {
  before: Snapshot;
  after: Snapshot;
}

/** These show only where another item uses them. */
export const SEEN_THROUGH_USERS: TypeName[] = ["media", "category", "magazine"];

/** Withdrawing one of these shows another in its place. */
export const REVEALS_FALLBACK: TypeName[] = ["text", "navigation"];

export const isInBase = ({ type }: ItemKey): boolean =>
  type === "text" || type === "media" || BASE_TYPES.includes(type);

type Reader = Omit<ViewInput, "content">;

/** The markets in which any active locale's public or professionals pass a test. */
function marketsWhere({ after }: Comparison, among: readonly Market[], test: (reader: Reader) => boolean): Market[] {
  const { activeLocales } = after.setting("site");
  return among.filter((market) => {
    const audiences: Audience[] = after.setting("market", market).professionals
      ? ["public", "professional"]
      : ["public"];
    const locales = localesOf([market]).filter((locale) => activeLocales.includes(locale));
    return locales.some((locale) => audiences.some((audience) => test({ locale, audience })));
  });
}

/** An item's values as one locale has them. */
function localised({ type, data }: Item, locale: Locale): unknown[] {
  return [...walk(contentType(type).widget, data)].flatMap(({ widget, value, path }) => {
    if (widget.kind === "translated") return [translate(value as Translated, locale)];
    const isOfAllLocales = path[0] === "markets" || path[0] === "formerSlugs" || path[0] === STALE_MARKS;
    return "fields" in widget || isOfAllLocales || isLocale(path.at(-1)) ? [] : [value];
  });
}

/** All that a reader gets of an item, as text. It is empty if they get nothing. */
function appearance(input: ViewInput, item: Item | undefined): string {
  if (!item || (contentType(item.type).story && !isShown(input, item))) return "";
  if (ofType("product")(item)) {
    // A leaflet has its own address, even where its product does not show.
    const views = [
      ...viewProducts(input, [item]).map(({ locales: _, addresses: __, ...view }) => view),
      ...viewDocuments(input, item),
    ];
    return views.map((view) => JSON.stringify(view)).join();
  }
  const only = ofType("redirect")(item) && localeInPath(item.data.from);
  return only && only !== input.locale ? "" : JSON.stringify(localised(item, input.locale));
}

/** The item as if those of its directions that were shown before were still shown. Hiding one needs no approval. */
function withoutNewHiding(item: Item, before: Item | undefined): Item {
  const hiddenBefore = before ? directionsOf(before) : [];
  const confirmations = directionsOf(item).flatMap((field, index) =>
    outdatedLocales(field)
      .filter((locale) => hiddenBefore[index] && !isOutdated(hiddenBefore[index], locale))
      .map((locale) => confirmationOf(field, locale)),
  );
  if (confirmations.length === 0) return item;
  return { ...item, data: withValueAt(item.data, [STALE_MARKS], [...(marksOf(item.data) ?? []), ...confirmations]) };
}

/** Whether a reader gets anything else of an item afterwards. */
export function differs({ before, after }: Comparison, reader: Reader, { type, id }: ItemKey): boolean {
  const [was, is] = [before.find(type, id), after.find(type, id)];
  return (
    appearance({ ...reader, content: before }, was) !==
    appearance({ ...reader, content: after }, is && withoutNewHiding(is, was))
  );
}

/** Whether the address of a file gives other bytes than it did, or gives them to more people. */
function isReplacedOrOpened({ before, after }: Comparison, id: string): boolean {
  const [old, now] = [before.find("media", id)?.data, after.find("media", id)?.data];
  return Boolean(now && (now.blob !== old?.blob || (now.audience === "public" && old.audience !== "public")));
}

/** The ingredients' cards are in the base, and their entries in the lexicon. */
const isSeenOnlyInBase = (key: ItemKey) => isInBase(key) && key.type !== "ingredient";

/** What one item's change touches outside the base. `users` are the items that use it, or undefined if they are many. */
export function touchedByItem(
  comparison: Comparison,
  key: ItemKey,
  users: ItemKey[] | undefined,
  among: readonly Market[],
): Market[] {
  const { before, after } = comparison;
  const { type, id } = key;
  if (contentType(type).readers === "staff") return [];
  if (PRODUCT_SETTINGS.includes(type))
    return isSame(before.setting(type, id), after.setting(type, id)) ? [] : among.filter((market) => market === id);
  if (!SEEN_THROUGH_USERS.includes(type))
    return isSeenOnlyInBase(key) ? [] : marketsWhere(comparison, among, (reader) => differs(comparison, reader, key));

  // Nothing on the site leads to such a file, but its address may be in print.
  const isLoose = type === "media" && users?.length === 0 && isReplacedOrOpened(comparison, id);
  const isMentioned = (reader: Reader) =>
    users?.some(
      (user) =>
        !isSeenOnlyInBase(user) &&
        appearance({ ...reader, content: after }, after.find(user.type, user.id)).includes(id),
    ) ?? true;
  return marketsWhere(
    comparison,
    among,
    (reader) => differs(comparison, reader, key) && (isLoose || isMentioned(reader)),
  );
}

/** The base less what tells of other locales, and less the numbers of revisions. */
function baseAppearance(input: ViewInput): unknown {
  const { directory, categories: _, named: __, settings, texts, ...base } = viewBase(input);
  const addresses = Object.keys(base.pages).map((path) => ownSegments(directory, input.locale, [path]));
  const isActive = settings.activeLocales.includes(input.locale);
  return {
    ...base,
    addresses,
    settings: { ...settings, activeLocales: isActive },
    texts: mapValues(texts, (text) => ({ ...text, revision: 0 })),
  };
}

/** What changes to pages, texts, menus and settings touch, and changes to the files that those use. */
export function touchedInBase(comparison: Comparison, changed: ItemKey[], among: readonly Market[]): Market[] {
  const files = changed.filter(({ type }) => type === "media");
  return marketsWhere(comparison, among, (reader) => {
    const now = baseAppearance({ ...reader, content: comparison.after });
    if (!isSame(baseAppearance({ ...reader, content: comparison.before }), now)) return true;
    const linked = new Set(files.length > 0 ? JSON.stringify(now).match(/(?<=\/media\/)[a-z0-9]+/g) : []);
    return files.some((file) => linked.has(file.id) && differs(comparison, reader, file));
  });
}
