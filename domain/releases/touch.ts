import { ownSegments } from "../addresses/directory.ts";
import { mapValues } from "../collections.ts";
import { contentType, type ItemKey } from "../content-types/index.ts";
import { walk, withValueAt } from "../content/walk.ts";
import { isLocale, type Locale, localesOf, type Market, translate, type Translated } from "../locales.ts";
import { VIEWS, viewOfType } from "../module/views.ts";
import { confirmationOf, isOutdated, outdatedLocales } from "../translation/directions.ts";
import { directionsOf } from "../translation/fields.ts";
import { STALE_MARKS, marksOf } from "../translation/marks.ts";
import type { Audience } from "../view/audience.ts";
import { BASE_TYPES, ITEM_SETTINGS, viewBase } from "../view/site.ts";
import type { Item, Snapshot, ViewInput } from "../view/snapshot.ts";
import { isShown } from "../view/stories.ts";
import { isSame } from "./merge.ts";

// Which markets would see a difference. Where that is in doubt they do, since sign-off depends on it.

/** The published content, and the same with some changes. */
export interface Comparison {
  before: Snapshot;
  after: Snapshot;
}

export const isInBase = ({ type }: ItemKey): boolean =>
  Boolean(contentType(type).block ?? contentType(type).embedded) || BASE_TYPES.includes(type);

/** The values of a type that is `uploaded`. */
type StoredFile = { blob: string; audience: Audience; isForPress: boolean };

type Reader = Omit<ViewInput, "content">;

/** The markets in which any locale's public or professionals pass a test. A deactivated locale still serves its leaflets. */
function marketsWhere({ after }: Comparison, among: readonly Market[], test: (reader: Reader) => boolean): Market[] {
  const { activeLocales, formerLocales } = after.setting("site");
  const served = [...activeLocales, ...formerLocales];
  return among.filter((market) => {
    const audiences: Audience[] = after.setting("market", market).professionals
      ? ["public", "professional"]
      : ["public"];
    const locales = localesOf([market]).filter((locale) => served.includes(locale));
    return locales.some((locale) => audiences.some((audience) => test({ locale, audience })));
  });
}

/** An item's values as one locale has them. */
function valuesIn({ type, data }: Item, locale: Locale): unknown[] {
  const { widget: root } = contentType(type);
  return [...walk(root, data)].flatMap(({ widget, value, path }) => {
    if (root.fields[path[0] ?? ""]?.isInternal) return [];
    if (widget.kind === "translated") return [translate(value as Translated, locale)];
    const isOfAllLocales = path[0] === "markets" || path[0] === "formerSlugs" || path[0] === STALE_MARKS;
    return "fields" in widget || isOfAllLocales || isLocale(path.at(-1)) ? [] : [value];
  });
}

/** All that a reader gets of an item, as text. It is empty if they get nothing. */
function appearance(input: ViewInput, item: Item | undefined): string {
  if (!item || (contentType(item.type).story && !isShown(input, item))) return "";
  const viewOf = viewOfType("appearance", item.type);
  if (typeof viewOf === "function")
    return viewOf(input, item as never)
      .map((view) => JSON.stringify(view))
      .join();
  const only = contentType(item.type).onlyIn?.(item.data);
  return only && only !== input.locale ? "" : JSON.stringify(valuesIn(item, input.locale));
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
function isReplacedOrOpened({ before, after }: Comparison, { type, id }: ItemKey): boolean {
  const [old, now] = [before, after].map((content) => content.find(type, id)?.data as StoredFile | undefined);
  const isOpened = (now?.audience === "public" && old?.audience !== "public") || (now?.isForPress && !old?.isForPress);
  return Boolean(now && (now.blob !== old?.blob || isOpened));
}

/** An item of the base may have a page of its own besides. */
const isSeenOnlyInBase = (key: ItemKey) => isInBase(key) && !viewOfType("appearance", key.type);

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
  if (ITEM_SETTINGS.includes(type))
    return isSame(before.setting(type, id), after.setting(type, id)) ? [] : among.filter((market) => market === id);
  if (!contentType(type).seenThroughUsers)
    return isSeenOnlyInBase(key) ? [] : marketsWhere(comparison, among, (reader) => differs(comparison, reader, key));

  // Nothing on the site leads to such a file, but its address may be in print.
  const isLoose = contentType(type).uploaded && users?.length === 0 && isReplacedOrOpened(comparison, key);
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
  const { directory, named: _, settings, texts, ...base } = viewBase(input);
  const addresses = Object.keys(base.pages).map((path) => ownSegments(directory, input.locale, [path]));
  const isActive = settings.activeLocales.includes(input.locale);
  return {
    ...base,
    ...Object.fromEntries(VIEWS.flatMap(({ notShown = [] }) => notShown).map((name) => [name, null])),
    addresses,
    settings: { ...settings, activeLocales: isActive },
    texts: mapValues(texts, (text) => ({ ...text, revision: 0 })),
  };
}

/** What changes to pages, texts, menus and settings touch, and changes to the files that those use. */
export function touchedInBase(comparison: Comparison, changed: ItemKey[], among: readonly Market[]): Market[] {
  const files = changed.filter(({ type }) => contentType(type).uploaded);
  return marketsWhere(comparison, among, (reader) => {
    const now = baseAppearance({ ...reader, content: comparison.after });
    if (!isSame(baseAppearance({ ...reader, content: comparison.before }), now)) return true;
    const linked = new Set(files.length > 0 ? JSON.stringify(now).match(/(?<=\/media\/)[a-z0-9]+/g) : []);
    return files.some((file) => linked.has(file.id) && differs(comparison, reader, file));
  });
}
