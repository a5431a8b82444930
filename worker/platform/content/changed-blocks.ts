import { sql } from "drizzle-orm";
import { unique } from "#domain/collections.ts";
import { type ItemKey, TYPE_NAMES, contentType } from "#domain/content-types/index.ts";
import { blockOfText, textId } from "#domain/content-types/text.ts";
import { possiblePagesOf } from "#domain/content/sections.ts";
import { type Locale, fallbackChain } from "#domain/locales.ts";
import { jsonList } from "../database.ts";
import { ContentQueries } from "./queries.ts";

// A bundle that holds all texts of a locale is mended after a text's save, and not built anew.

/** The newest line of the audit log when a bundle was built. Its time tells it from one that has got the same number after a rollback. */
export interface AuditMark {
  number: number;
  at: number;
}

const MOST_MENDED = 200;

export const readAuditMark = async (queries: ContentQueries): Promise<AuditMark> =>
  (await queries.rows<AuditMark>(sql`select number, at from audit order by number desc limit 1`))[0] ?? {
    number: 0,
    at: 0,
  };

/** The blocks whose texts may have changed since. Nothing, if they are many, or if a file that texts show may have changed. */
export async function blocksChangedSince(
  queries: ContentQueries,
  { number, at }: AuditMark,
): Promise<string[] | undefined> {
  const types = jsonList(TYPE_NAMES.filter((type) => type === "text" || contentType(type).embedded));
  const [marked, changed] = await Promise.all([
    queries.rows(sql`select 1 from audit where number = ${number} and at = ${at}`),
    queries.rows<ItemKey>(
      sql`select type, id from audit where number > ${number} and +type in ${types} limit ${MOST_MENDED + 1}`,
    ),
  ]);
  const canMend = marked.length > 0 && changed.length <= MOST_MENDED && changed.every(({ type }) => type === "text");
  return canMend ? unique(changed.map(({ id }) => blockOfText(id))) : undefined;
}

export const textsOfBlocks = (blocks: readonly string[], locale: Locale): ItemKey[] =>
  blocks.flatMap((block) => fallbackChain(locale).map((one) => ({ type: "text" as const, id: textId(block, one) })));

export const possiblePages = (blocks: readonly string[]): ItemKey<"page">[] =>
  unique(blocks.flatMap(possiblePagesOf)).map((id) => ({ type: "page", id }));
