import { TYPE_NAMES, contentType, type Data } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { pageOfBlock } from "#domain/content/sections.ts";
import { valueAt, walk } from "#domain/content/walk.ts";
import { excerpt, plainText } from "#domain/html.ts";
import { fallbackChain, languageOf, marketOf, sourceOf, type Locale, type Translated } from "#domain/locales.ts";
import { can, requirePermission, editableLocales, forbidden } from "#domain/permissions.ts";
import { itemsOfTypes, revisionsByKey, revisionsOfEdited, type StoredItem } from "#worker/platform/content/items.ts";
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
  source: StoredItem<"text">;
  /** The source's revision that the translation was made from; none if there is no translation. */
  madeFrom: number | undefined;
}

const textValuesOf = ({ content, title, description }: Data<"text">) => JSON.stringify([content, title, description]);

async function textTasks(context: AppContext, locale: Locale): Promise<TextTask[]> {
  const { env } = context;
  const stored = await itemsOfTypes(env, ["text", "page"]);
  const pages = new Map(
    stored.filter((item): item is StoredItem<"page"> => item.type === "page").map((page) => [page.id, page]),
  );
  const texts = new Map(
    stored
      .filter((item): item is StoredItem<"text"> => item.type === "text" && !!item.published)
      .map((text) => [text.id, text]),
  );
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
      return madeFrom < source.head ? [{ task, source, madeFrom }] : [];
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

/** A field of an item is stale when its source last changed in a later revision than the translation did. */
function stateOf({ type, data }: StoredItem, history: unknown[], locale: Locale): ItemTask["state"] | undefined {
  const lastChange = (path: (string | number)[]) =>
    history.findLastIndex(
      (revision, index) => index === 0 || valueAt(revision, path) !== valueAt(history[index - 1], path),
    );
  const fields = [...walk(contentType(type).widget, data)].filter(
    ({ widget }) => widget.kind === "translated" && !widget.perMarket,
  );
  const states = fields.map(({ value, path }) => {
    const translations = value as Translated;
    const source = sourceOf({ ...translations, [locale]: "" }, locale);
    if (!source) return undefined;
    if (!translations[locale]) return languageOf(source) === languageOf(locale) ? undefined : "missing";
    return lastChange([...path, source]) > lastChange([...path, locale]) ? "stale" : undefined;
  });
  return states.includes("stale") ? "stale" : states.find(Boolean);
}

async function itemTasks(context: AppContext, locale: Locale): Promise<ItemTask[]> {
  const types = TYPE_NAMES.filter(
    (type) =>
      contentType(type).screens &&
      !contentType(type).block &&
      contentType(type).readers === "public" &&
      can(context.viewer, contentType(type).writers),
  );
  const [items, revisions] = await Promise.all([
    itemsOfTypes(context.env, types),
    revisionsOfEdited(context.env, types),
  ]);
  const histories = Map.groupBy(revisions, ({ type, id }) => `${type}/${id}`);
  const market = marketOf(locale);

  return items.flatMap((item) => {
    const { type, id, data } = item;
    const inMarket =
      !("markets" in data) || (Array.isArray(data.markets) ? data.markets.includes(market) : market in data.markets);
    const state =
      item.published &&
      inMarket &&
      stateOf(item, histories.get(`${type}/${id}`)?.map((revision) => revision.data) ?? [], locale);
    return state ? [{ ...linkTo(context, item), state }] : [];
  });
}

/** What a locale lacks, and what has gone stale since its source changed. Stale comes first: it is wrong, not just foreign. */
export async function tasks(context: AppContext, locale: Locale): Promise<{ texts: TextTask[]; items: ItemTask[] }> {
  requirePermission(context.viewer, "texts:write");
  if (!editableLocales(context.viewer).includes(locale)) throw forbidden();
  const [texts, items] = await Promise.all([textTasks(context, locale), itemTasks(context, locale)]);
  const staleFirst = (one: { state: string }, other: { state: string }) => other.state.localeCompare(one.state);
  return { texts: texts.toSorted(staleFirst), items: items.toSorted(staleFirst) };
}
