import { type SQL, sql } from "drizzle-orm";
import {
  can,
  invalid,
  type ItemKey,
  type Locale,
  localesOf,
  type Market,
  MARKETS,
  PAGE_SIZE,
  Phrase,
  requirePermission,
  textId,
  type TypeName,
  unique,
  type Viewer,
} from "offizin";
import { type AppContext, fromEachSite, itemOf, jsonList, rowsOf } from "offizin/server";
import { contentType, INDEX, readPermission, TYPE_NAMES } from "offizin/view";
import { documents, documentsHolding, readNewDocuments } from "./documents.ts";
import { documentTexts } from "./schema.ts";

export interface Hit extends ItemKey {
  revision: number;
  /** With its locale. For the text of a PDF it is `text`. */
  path: string;
  field: string;
  locale: Locale | null;
  state: "live" | "waiting";
}

export interface Search {
  q: string;
  market?: Market | undefined;
  cursor?: string | undefined;
}

export const PDF_TEXT = "text";

export function phraseOf(q: string): Phrase {
  const problem = Phrase.problemOf(q);
  if (problem) throw invalid({ q: problem });
  return new Phrase(q);
}

/** Settings that visitors read count for everybody, or the total would not be true. A ban holds its own phrase. */
export const searchedTypes = (viewer: Viewer): TypeName[] =>
  TYPE_NAMES.filter(
    (type) => type !== "ban" && (contentType(type).readers === "public" || can(viewer, readPermission(type))),
  );

/** A page's published text is seen where its page shows it, and no nearer locale has its own. Only the market's view tells that. */
export async function seenBy(context: AppContext, market: Market): Promise<SQL> {
  const shown = await fromEachSite(context, localesOf([market]), "professional", ({ texts, images }) => [
    ...Object.values(texts).map(({ frontendId, language }) => textId(frontendId, language)),
    ...Object.keys(images),
  ]);
  const isOfStaff = sql`entry.type in ${jsonList(TYPE_NAMES.filter((type) => contentType(type).readers === "staff"))}`;
  return sql`not ${isOfStaff} and instr(entry.markets, ${JSON.stringify(market)})
    and (entry.type not in ('text', 'image') or entry.revision is not published or entry.id in ${jsonList(unique(shown.flat()))})`;
}

/** A query of all hits, with a `position` to go on from. A PDF's address works in every market. */
export function hitsOf(viewer: Viewer, phrase: Phrase, isSeen: SQL = sql`true`): SQL {
  const state = sql`iif(entry.revision = published, 'live', 'waiting') as state`;
  return sql`select entry.number * 2 as position, entry.type, entry.id, entry.revision, path, locale, ${state}
      from passage_words cross join passages as entry on entry.number = passage_words.rowid ${itemOf("entry")}
      where passage_words match ${phrase.query} and not binned and +entry.type in ${jsonList(searchedTypes(viewer))} and ${isSeen}
    union all select entry.rowid * 2 + 1, entry.type, entry.id, entry.revision, ${PDF_TEXT}, null, ${state}
      from document_texts as document cross join item_index as entry indexed by item_index_order on entry.key = ${INDEX.declared("media", "blob")} and entry.value = document.blob ${itemOf("entry")}
      where document.number in ${documentsHolding(phrase)} and not binned`;
}

export async function hitsFor(context: AppContext, { q, market }: Search): Promise<SQL> {
  requirePermission(context.viewer, "content:read");
  const phrase = phraseOf(q);
  // The version's read publishes what is due, and waits for the index to be whole.
  await context.content.version();
  return hitsOf(context.viewer, phrase, market && (await seenBy(context, market)));
}

/** So that a PDF is found right after its upload. Cron reads the others. */
const READ_AT_ONCE = 8;

/** One page of the fields that hold a phrase, with their true number. */
export async function findOccurrences(context: AppContext, search: Search) {
  const { env } = context;
  const all = await hitsFor(context, search);
  await readNewDocuments(env, READ_AT_ONCE);
  const [rows, [counted], unread] = await Promise.all([
    rowsOf<Omit<Hit, "field"> & { position: number }>(
      env,
      sql`select * from (${all}) where position > ${Number(search.cursor) || 0} order by position limit ${PAGE_SIZE + 1}`,
    ),
    rowsOf<{ total: number }>(env, sql`select count(*) as total from (${all})`),
    rowsOf<{ id: string; fileName: string; state: Exclude<(typeof documentTexts.$inferSelect)["state"], "read"> }>(
      env,
      sql`select distinct items.id, coalesce(document.state, 'reading') as state,
        (select data ->> 'fileName' from summaries where (type, id, revision) = (entry.type, entry.id, entry.revision)) as fileName
        from ${documents(sql`document.state is not 'read'`)} limit 100`,
    ),
  ]);
  const page = rows.slice(0, PAGE_SIZE);
  const hits = page.map(({ position: _, ...hit }): Hit => ({ ...hit, field: hit.path.replace(`.${hit.locale}`, "") }));
  return {
    total: counted?.total ?? 0,
    hits,
    cursor: rows.length > PAGE_SIZE ? String(page.at(-1)?.position) : null,
    unread,
  };
}

/** As the screen's address has it. */
export const searchIn = (query: URLSearchParams): Search => ({
  q: query.get("q")?.trim() ?? "",
  market: MARKETS.find((market) => market === query.get("market")),
  cursor: query.get("cursor") ?? undefined,
});
