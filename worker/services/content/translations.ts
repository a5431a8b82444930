import { sql, type SQL } from "drizzle-orm";
import { contentType, type Data, type ItemKey, keyOf, TYPE_NAMES } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { partName } from "#domain/content/shards.ts";
import { INDEX } from "#domain/derived/index-keys.ts";
import { isTranslatedAsItem } from "#domain/derived/translations.ts";
import { excerpt, plainText } from "#domain/html.ts";
import { fallbackChain, languageOf, marketOf, type Locale } from "#domain/locales.ts";
import { countLimit, type ListQuery, offsetOf, PAGE_SIZE, type Paged } from "#domain/paging.ts";
import { can, requirePermission, editableLocales, forbidden } from "#domain/permissions.ts";
import type { Item } from "#domain/view/snapshot.ts";
import { revisionsByKey } from "#worker/platform/content/items.ts";
import { listedItems, pagesById, underKey } from "#worker/platform/content/listed.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import { countUpTo, jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { linkTo, titleFor } from "./titles.ts";

export interface TextTask {
  frontendId: string;
  state: "missing" | "stale";
  page: string;
  excerpt: string;
  /** For a stale text: the source as it was when it was translated. */
  sourceThen?: Data<"text">;
}

export interface ItemTask {
  title: string;
  href: string;
  state: "missing" | "stale";
}

interface Candidate {
  task: Omit<TextTask, "state">;
  source: Item<"text">;
  /** The source's revision that the translation was made from; none if there is no translation. */
  madeFrom: number | undefined;
}

const textValuesOf = ({ content, title, description }: Data<"text">) => JSON.stringify([content, title, description]);

async function textTasks(
  context: AppContext,
  locale: Locale,
  queries = new ContentQueries(context.env, asIn(context.release)),
): Promise<TextTask[]> {
  const { env } = context;
  const [pages, stored] = await Promise.all([
    pagesById(env),
    queries.items<"text">(queries.inParts(fallbackChain(locale).map((one) => partName("text", one)))),
  ]);
  const texts = new Map(stored.map((text) => [text.id, text]));
  const pageIds = new Set(pages.keys());

  const candidates = [...new Set([...texts.values()].map(({ data }) => data.frontendId))].flatMap(
    (frontendId): Candidate[] => {
      const page = pages.get(pageOfBlock(frontendId, pageIds) ?? "");
      if (page && (page.binned || !page.data.markets.includes(marketOf(locale)))) return [];
      const [own, ...fallbacks] = fallbackChain(locale).map((one) => texts.get(textId(frontendId, one)));
      const source = fallbacks.find((text) => text?.data.content);
      if (!source) return [];

      const task = {
        frontendId,
        page: page ? titleFor({ ...context, locale }, page) : "",
        excerpt: excerpt(plainText(source.data.content), 70),
      };
      // Text from another locale of the same language is not missing.
      if (!own?.data.content)
        return languageOf(source.data.language) === languageOf(locale) ? [] : [{ task, source, madeFrom: undefined }];
      const madeFrom = own.data.source?.language === source.data.language ? own.data.source.revision : 0;
      return madeFrom < source.revision ? [{ task, source, madeFrom }] : [];
    },
  );

  const earlier = await revisionsByKey(
    env,
    "text",
    candidates.flatMap(({ source, madeFrom }) => (madeFrom ? [[source.id, madeFrom] as [string, number]] : [])),
  );
  const then = new Map(earlier.map(({ id, data }) => [id, data]));
  return candidates.flatMap(({ task, source, madeFrom }): TextTask[] => {
    if (madeFrom === undefined) return [{ ...task, state: "missing" }];
    const sourceThen = then.get(source.id);
    if (sourceThen && textValuesOf(sourceThen) === textValuesOf(source.data)) return [];
    return [{ ...task, state: "stale", ...(sourceThen && { sourceThen }) }];
  });
}

/** A FROM with its WHERE. */
function itemsToTranslate({ viewer }: AppContext, locale: Locale): SQL {
  const types = TYPE_NAMES.filter((type) => can(viewer, contentType(type).writers) && isTranslatedAsItem(type));
  const among = types.length > 0 ? sql`+entry.type in ${jsonList(types)}` : sql`false`;
  return sql`${underKey(INDEX.translation(locale))} and published is not null and ${among}`;
}

/** Published items, stale ones first. What each revision lacks or has stale stands in the item index. */
async function itemTasks(context: AppContext, locale: Locale, query: ListQuery): Promise<Paged<ItemTask>> {
  const from = itemsToTranslate(context, locale);
  const page = sql`from ${from} order by entry.value desc, entry.id desc limit ${PAGE_SIZE} offset ${offsetOf(query)}`;
  const [items, states, total] = await Promise.all([
    listedItems(context.env, sql`select items.rowid ${page}`),
    rowsOf<ItemKey & Pick<ItemTask, "state">>(
      context.env,
      sql`select entry.type, entry.id, entry.value as state ${page}`,
    ),
    countUpTo(context.env, sql`select 1 from ${from}`, countLimit(query)),
  ]);
  const stateOf = new Map(states.map((row) => [keyOf(row), row.state]));
  return {
    rows: items.map((item) => ({ ...linkTo(context, item), state: stateOf.get(keyOf(item)) ?? "missing" })),
    total,
  };
}

/** How many tasks a locale has, or at least `limit`. Its texts' are counted again only when those change. */
export async function countTasks(context: AppContext, locale: Locale, limit: number): Promise<number> {
  const [texts, items] = await Promise.all([
    context.content.read({
      name: "text-tasks",
      locale,
      parts: ["page", ...fallbackChain(locale).map((one) => partName("text", one))],
      isPublic: false,
      build: async (queries) => (await textTasks(context, locale, queries)).length,
    }),
    countUpTo(context.env, sql`select 1 from ${itemsToTranslate(context, locale)}`, limit),
  ]);
  return texts + items;
}

/** What a locale lacks, and what has gone stale since its source changed. Stale comes first: it is wrong, not just foreign. */
export async function tasks(
  context: AppContext,
  locale: Locale,
  query: ListQuery,
): Promise<{ texts: TextTask[]; items: Paged<ItemTask> }> {
  requirePermission(context.viewer, "texts:write");
  if (!editableLocales(context.viewer).includes(locale)) throw forbidden();
  const [texts, items] = await Promise.all([textTasks(context, locale), itemTasks(context, locale, query)]);
  return { texts: texts.toSorted((one, other) => other.state.localeCompare(one.state)), items };
}
