import { type SQL, sql } from "drizzle-orm";
import {
  can,
  countLimit,
  type Data,
  excerpt,
  fallbackChain,
  fieldLabels,
  fold,
  type ItemKey,
  type ListQuery,
  type Locale,
  type Message,
  type MessageId,
  msg,
  offsetOf,
  PAGE_SIZE,
  type Paged,
  partName,
  plainText,
  type TranslationState,
} from "offizin";
import {
  type AppContext,
  blockDescriber,
  containsWords,
  countUpTo,
  fieldsOfItem,
  fieldsOfText,
  isInScope,
  isShownIn,
  itemOf,
  keyOfText,
  knownRevisions,
  linkTo,
  marketView,
  openTexts,
  placeOf,
  readVersion,
  requireTranslator,
  rowsOf,
  textPairs,
  translatorFor,
  usedInMarket,
  waitingTranslations,
} from "offizin/server";
import { contentType, INDEX, keyOf, stateOf } from "offizin/view";

interface TextTask {
  frontendId: string;
  state: TranslationState;
  place: string;
  excerpt: string;
  sourceThen: Data<"text"> | undefined;
  /** The release in which its translation waits. */
  waitsIn: string | undefined;
}

interface ItemTask extends ItemKey {
  title: string;
  kind: MessageId;
  state: TranslationState;
  /** The labels of the fields that are missing or stale. */
  fields: string[];
  /** Why there is nothing to do now: the market shows none of those fields, or their translations wait in a release. */
  idle: Message | undefined;
  /** For those who may open its whole form. */
  form: string | undefined;
}

/** A FROM with its WHERE. What each revision lacks or has stale stands in the item index. */
export const itemsToTranslate = (locale: Locale, release: string | undefined): SQL =>
  sql`item_index as entry indexed by item_index_order ${itemOf("entry")} where entry.key = ${INDEX.translation(locale)} and ${isInScope(release)}`;

/** Stale ones first. A search also finds those that have nothing to do. */
async function itemTasks(context: AppContext, locale: Locale, query: ListQuery): Promise<Paged<ItemTask>> {
  const { env, release, viewer } = context;
  const [from, order] = query.q
    ? [
        sql`summaries as entry ${itemOf("entry")} where ${containsWords(sql`words`, fold(query.q))} and ${isInScope(release)}`,
        sql``,
      ]
    : [itemsToTranslate(locale, release), sql`order by entry.value desc, entry.id desc`];
  const [keys, total] = await Promise.all([
    rowsOf<ItemKey & { number: number }>(
      env,
      sql`select entry.type, entry.id, entry.revision as number from ${from} ${order} limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(env, sql`select 1 from ${from}`, countLimit(query)),
  ]);
  const [revisions, describe, view, waitingFor] = await Promise.all([
    knownRevisions(env, keys),
    blockDescriber(context, keys),
    marketView(context, locale),
    waitingTranslations(context, locale, keys),
  ]);
  const used = new Set((await usedInMarket(context, view, keys)).map(keyOf));
  const byKey = new Map(revisions.map((revision) => [keyOf(revision), revision]));
  const t = translatorFor(context.locale);

  const rows = keys
    .flatMap((key) => byKey.get(keyOf(key)) ?? [])
    .map((item): ItemTask => {
      const { label, widget, block } = contentType(item.type);
      const labels = fieldLabels(widget, item.data, t);
      const stored = { ...item, revision: item.number, stale: item.stale ?? [] };
      const states = Map.groupBy(fieldsOfItem(stored, locale), ({ of }) => stateOf(of, locale, stored.stale));
      const open = [...(states.get("stale") ?? []), ...(states.get("missing") ?? [])];
      const shown = used.has(keyOf(item)) ? open.filter(({ of }) => isShownIn(view, stored, of)) : [];
      const [waiting] = shown.every(waitingFor) ? shown.map(waitingFor) : [];
      const unshown = open.length > 0 && shown.length === 0 ? "editing.notShownInMarket" : undefined;
      const { title, href } = linkTo(context, item);
      return {
        type: item.type,
        id: item.id,
        title: block ? describe(item).title : title,
        kind: label,
        state: states.has("stale") ? "stale" : open.length > 0 ? "missing" : "current",
        fields: open.map(({ field }) => labels.get(field) ?? field),
        idle: waiting ? msg("editing.translationWaits", { release: waiting.release }) : unshown,
        form: can(viewer, "content:write") ? `${href}?tab=${locale}` : undefined,
      };
    });
  return { rows: rows.toSorted((one, other) => Number(Boolean(one.idle)) - Number(Boolean(other.idle))), total };
}

/** How many tasks a locale has, or at least `limit`. Its texts' are counted again only when those change. */
export async function countTasks(context: AppContext, locale: Locale, limit: number): Promise<number> {
  const [texts, items] = await Promise.all([
    context.content.read({
      name: "text-tasks",
      locale,
      parts: ["page", ...fallbackChain(locale).map((one) => partName("text", one))],
      isPublic: false,
      build: async (queries) => (await openTexts(context, await textPairs(context, locale, queries))).length,
    }),
    countUpTo(context.env, sql`select 1 from ${itemsToTranslate(locale, context.release)}`, limit),
  ]);
  return texts + items;
}

/** What a locale lacks, and what has gone stale since its source changed. Stale comes first: it is wrong, not just foreign. */
export async function tasks(
  context: AppContext,
  locale: Locale,
  query: ListQuery,
): Promise<{ texts: TextTask[]; items: Paged<ItemTask> }> {
  requireTranslator(context, locale);
  await readVersion(context.env);
  const [pairs, items] = await Promise.all([textPairs(context, locale), itemTasks(context, locale, query)]);
  const open = await openTexts(context, pairs);
  const waitingFor = await waitingTranslations(context, locale, open.map(keyOfText));
  const texts = open.map((pair) => ({
    waitsIn: fieldsOfText(pair).map(waitingFor).find(Boolean)?.release,
    frontendId: pair.frontendId,
    state: pair.state,
    sourceThen: pair.sourceThen,
    place: placeOf(pair, context.locale, translatorFor(context.locale)).title,
    excerpt: excerpt(plainText((pair.source ?? pair.own)?.data.content ?? ""), 70),
  }));
  return { texts: texts.toSorted((one, other) => other.state.localeCompare(one.state)), items };
}
