import { sql } from "drizzle-orm";
import type { Data, ItemKey } from "#domain/content-types/index.ts";
import { textId } from "#domain/content-types/text.ts";
import { describeBlock } from "#domain/content/block-names.ts";
import { parseRevision } from "#domain/content/revisions.ts";
import { blockIdsOf, pageOfBlock } from "#domain/content/sections.ts";
import { partName } from "#domain/content/shards.ts";
import { fallbackChain, languageOf, type Locale, marketOf } from "#domain/locales.ts";
import type { Translator } from "#domain/messages.ts";
import type { TranslationState } from "#domain/translation/staleness.ts";
import { type Item, Snapshot } from "#domain/view/snapshot.ts";
import { possiblePages, textsOfBlocks } from "#worker/platform/content/changed-blocks.ts";
import { revisionsByKey } from "#worker/platform/content/items.ts";
import { IS_SCHEDULED } from "#worker/platform/content/listed.ts";
import { asIn, ContentQueries } from "#worker/platform/content/queries.ts";
import { keysIn } from "#worker/platform/content/releases.ts";
import { jsonList, rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";

/** A text of a page in one locale, beside the one that it is translated from. */
export interface TextPair {
  frontendId: string;
  state: TranslationState;
  own: Item<"text"> | undefined;
  /** Missing where the source has been emptied. */
  source: Item<"text"> | undefined;
  /** For a stale text: the source as it was when it was translated. */
  sourceThen?: Data<"text"> | undefined;
  page: Item<"page"> | undefined;
  /** Its page is neither published nor scheduled. */
  isUnpublished: boolean;
}

export const keyOfText = ({ frontendId }: TextPair): ItemKey => ({ type: "text", id: frontendId });

const wordingOf = ({ content, title, description }: Data<"text">) => JSON.stringify([content, title, description]);

/** The texts of the pages that a locale's market has, published or not, and of the whole site. With `only`, just those blocks. */
export async function textPairs(
  { env, release }: AppContext,
  locale: Locale,
  {
    queries = new ContentQueries(env, asIn(release)),
    only,
  }: { queries?: ContentQueries; only?: string[] | undefined } = {},
): Promise<TextPair[]> {
  const chain = fallbackChain(locale);
  const pageKeys = only && possiblePages(only);
  const isWanted = pageKeys ? sql`id in ${jsonList(pageKeys.map(({ id }) => id))}` : sql`true`;
  const [texts, pages, blocks] = await Promise.all([
    queries.items(
      only ? queries.withKeys(textsOfBlocks(only, locale)) : queries.inParts(chain.map((one) => partName("text", one))),
    ),
    queries.rows(
      sql`select type, id, number as revision, ${queries.revision} is not null or ${IS_SCHEDULED} as isShown, json_remove(data, '$.seo', '$.oldAddresses', '$.formerSlugs') as data
        from items cross join revisions using (type, id)
        where type = 'page' and ${isWanted} and not binned and number = coalesce(${queries.revision}, head)`,
      (row: Omit<Item<"page">, "data"> & { data: string; isShown: number }) => ({
        ...row,
        data: parseRevision(row, row.data),
      }),
    ),
    queries.pages(pageKeys),
  ]);
  const content = new Snapshot([...texts, ...pages], blocks);
  const inSections = new Set(content.all("page").flatMap(({ id, data }) => blockIdsOf(id, data.sections)));

  const market = marketOf(locale);
  const unpublished = new Set(pages.filter(({ isShown }) => !isShown).map(({ id }) => id));
  const hidden = new Set(
    pages.flatMap(({ id, data }) =>
      blockIdsOf(
        id,
        data.sections.filter(({ hiddenIn }) => hiddenIn.includes(market)),
      ),
    ),
  );
  const pairs = [...new Set(content.all("text").map(({ data }) => data.frontendId))].flatMap((frontendId) => {
    const pageId = pageOfBlock(frontendId, content.pageIds);
    const page = content.find("page", pageId ?? "");
    const isRemoved = hidden.has(frontendId) || (content.sectionBlocks.has(frontendId) && !inSections.has(frontendId));
    if (pageId && (isRemoved || !page?.data.markets.includes(market))) return [];
    const [own, ...fallbacks] = chain.map((one) => content.find("text", textId(frontendId, one)));
    const source = fallbacks.find((text) => text?.data.content);
    const made = own?.data.content ? own.data.source : null;
    const isOvertaken =
      own?.data.content &&
      (made?.language !== source?.data.language || (made?.revision ?? 0) < (source?.revision ?? 0));
    // Text from another locale of the same language is not missing.
    const isMissing = !own?.data.content && source && languageOf(source.data.language) !== languageOf(locale);
    const state: TranslationState = isOvertaken ? "stale" : isMissing ? "missing" : "current";
    return [
      {
        frontendId,
        state,
        own,
        source,
        page,
        isUnpublished: unpublished.has(pageId ?? ""),
        madeFrom:
          isOvertaken && made ? ([textId(frontendId, made.language), made.revision] as [string, number]) : undefined,
      },
    ];
  });

  const earlier = await revisionsByKey(
    env,
    "text",
    pairs.flatMap(({ madeFrom }) => (madeFrom ? [madeFrom] : [])),
  );
  const byId = new Map(earlier.map(({ id, data }) => [id, data]));
  return pairs.map(({ madeFrom, ...pair }) => {
    const sourceThen = madeFrom && byId.get(madeFrom[0]);
    const isSameAgain = sourceThen && pair.source && wordingOf(sourceThen) === wordingOf(pair.source.data);
    return isSameAgain ? { ...pair, state: "current" } : { ...pair, sourceThen };
  });
}

/** Those that are missing or stale. In a release, only those whose source or page it changes. */
export async function openTexts({ env, release }: AppContext, pairs: TextPair[]): Promise<TextPair[]> {
  const open = pairs.filter(({ state }) => state !== "current");
  if (!release) return open;
  const changed = await rowsOf<{ id: string }>(
    env,
    sql`select id from ${keysIn(release)} where type in ('text', 'page')`,
  );
  const ids = new Set(changed.map(({ id }) => id.split("@")[0]));
  return open.filter(({ frontendId, page }) => ids.has(frontendId) || ids.has(page?.id));
}

/** Where a text stands, in words and as an address. */
export const placeOf = ({ frontendId, page }: TextPair, locale: Locale, t: Translator) =>
  describeBlock(frontendId, new Map(page && [[page.id, page.data]]), locale, t);
