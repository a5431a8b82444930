import { type SQL, sql } from "drizzle-orm";
import {
  can,
  countLimit,
  type Data,
  excerpt,
  fieldLabels,
  fold,
  type ItemKey,
  type ListQuery,
  type Locale,
  lookUp,
  marketOf,
  type Message,
  type MessageId,
  msg,
  offsetOf,
  PAGE_SIZE,
  type Paged,
  plainText,
  type TranslationState,
} from "offizin";
import {
  type AppContext,
  asWritten,
  blockDescriber,
  containsWords,
  countUpTo,
  fieldsOfItem,
  fieldsOfText,
  isInScope,
  isShownIn,
  itemOf,
  jsonList,
  keyOfText,
  knownRevisions,
  linkTo,
  marketView,
  placeOf,
  type Queue,
  readSettings,
  requireTranslator,
  rowsOf,
  textPairs,
  translatorFor,
  usedInMarket,
  waitingTranslations,
} from "offizin/server";
import { contentType, INDEX, keyOf, stateOf, TYPE_NAMES } from "offizin/view";
import { openBlocks } from "./open-blocks.ts";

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

/** Whether the market may show the item of the row `entry`. A file shows only where something uses it. */
function mayShow(locale: Locale, hasProfessionals: boolean): SQL {
  const closed = TYPE_NAMES.filter((type) => !hasProfessionals && contentType(type).readers === "professional");
  const onlyIfUsed = TYPE_NAMES.filter((type) => contentType(type).seenThroughUsers);
  const hasIt = (row: string) =>
    sql`coalesce(instr(${sql.raw(row)}.data -> 'markets', ${JSON.stringify(marketOf(locale))}), true)`;
  return sql`entry.type not in ${jsonList(closed)} and iif(entry.type in ${jsonList(onlyIfUsed)},
    exists (select 1 from item_references cross join summaries as user using (type, id, revision) where to_type = entry.type and to_id = entry.id and ${hasIt("user")}),
    (select ${hasIt("summaries")} from summaries where (type, id, revision) = (entry.type, entry.id, entry.revision)))`;
}

/** How many tasks the market would see the result of. Only the first `limit` items are looked at, unless it sees none of those. */
export async function countTasks(
  context: AppContext,
  locale: Locale,
  limit: number,
): Promise<Pick<Queue, "count" | "isAtLeast">> {
  const { env, release } = context;
  const { professionals } = (await readSettings(context)).setting("market", marketOf(locale));
  const [all, isShown] = [itemsToTranslate(locale, release), mayShow(locale, professionals)];
  const [blocks, [first = { seen: 0, shown: 0 }]] = await Promise.all([
    openBlocks(context, locale),
    rowsOf<{ seen: number; shown: number }>(
      env,
      sql`select count(*) as seen, total(${isShown}) as shown from (select entry.type, entry.id, entry.revision from ${all} limit ${limit}) as entry`,
    ),
  ]);
  const texts = blocks.filter(
    ({ audience }) => audience === "public" || (audience === "professional" && professionals),
  );
  const count = texts.length + first.shown;
  if (first.seen < limit) return { count };
  return count > 0
    ? { count, isAtLeast: true }
    : { count: await countUpTo(env, sql`select 1 from ${all} and ${isShown}`, limit) };
}

const TEXTS_A_PAGE = 50;

/** What a locale lacks, and what has gone stale since its source changed. Stale comes first: it is wrong, not just foreign. */
export async function tasks(context: AppContext, locale: Locale, query: ListQuery, askedTextPage: number) {
  requireTranslator(context, locale);
  await context.content.version();
  const written = await asWritten(context);
  const [open, items] = await Promise.all([openBlocks(written, locale), itemTasks(context, locale, query)]);
  const pages = Math.max(1, Math.ceil(open.length / TEXTS_A_PAGE));
  const page = Math.min(askedTextPage, pages);
  const only = open
    .toSorted((one, other) => other.state.localeCompare(one.state))
    .slice((page - 1) * TEXTS_A_PAGE, page * TEXTS_A_PAGE)
    .map(({ frontendId }) => frontendId);
  const pairs = lookUp(
    Object.fromEntries((await textPairs(context, locale, { only })).map((pair) => [pair.frontendId, pair])),
    only,
  );
  const waitingFor = await waitingTranslations(context, locale, pairs.map(keyOfText));
  const rows = pairs.map((pair): TextTask => ({
    waitsIn: fieldsOfText(pair).map(waitingFor).find(Boolean)?.release,
    frontendId: pair.frontendId,
    state: pair.state,
    sourceThen: pair.sourceThen,
    place: placeOf(pair, context.locale, translatorFor(context.locale)).title,
    excerpt: excerpt(plainText((pair.source ?? pair.own)?.data.content ?? ""), 70),
  }));
  return { texts: { rows, total: open.length, page, pages }, items };
}
