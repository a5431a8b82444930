import { sql } from "drizzle-orm";
import { type Data, mediaLink, pictureOf, type ViewInput } from "offizin";
import { type AppContext, ContentQueries, itemOf } from "offizin/server";
import { INDEX, Snapshot } from "offizin/view";

const PICTURES_A_PAGE = 48;
const CREDITS_A_PAGE = 500;

/** A FROM with its WHERE: the published, public files under a key of the item index whose licence has not ended, each with its `data`. */
const openFiles = (queries: ContentQueries, name: string) =>
  sql`item_index as entry indexed by item_index_order ${itemOf("entry")} cross join summaries on (summaries.type, summaries.id, summaries.revision) = (entry.type, entry.id, entry.revision)
    where entry.key = ${INDEX.declared("media", name)} and entry.revision = ${queries.revision} and data ->> 'audience' = 'public'
    and (data ->> 'licenceEnd' = '' or data ->> 'licenceEnd' > data ->> 'endedOn')`;

/** A condition on the row `entry`: something that is published uses this file. */
export const IS_IN_USE = sql`exists (select 1 from item_references as reference cross join items as user using (type, id)
  where to_type = 'media' and to_id = entry.id and reference.revision = user.published)`;

/** Each credit once. It shows no picture, since a market may not have the page that uses one. */
export async function readCredits({ content }: AppContext, page: number) {
  const queries = content.queries();
  const rows = await queries.rows<Pick<Data<"media">, "credit" | "source" | "licence">>(
    sql`select distinct entry.value as credit, data ->> 'source' as source, data ->> 'licence' as licence from ${openFiles(queries, "credit")}
      and (${IS_IN_USE} or data ->> 'isForPress') order by entry.value limit ${CREDITS_A_PAGE + 1} offset ${(page - 1) * CREDITS_A_PAGE}`,
  );
  return { credits: rows.slice(0, CREDITS_A_PAGE), paging: { page, hasMore: rows.length > CREDITS_A_PAGE } };
}

export async function readPressPictures({ content, locale }: AppContext, page: number) {
  const queries = content.queries();
  const files = await queries.items<"media">(
    sql`select entry.type, entry.id, entry.revision from ${openFiles(queries, "press")}
      order by entry.value desc, entry.id limit ${PICTURES_A_PAGE + 1} offset ${(page - 1) * PICTURES_A_PAGE}`,
  );
  const input: ViewInput = { content: new Snapshot(files), locale, audience: "public" };
  const pictures = files.slice(0, PICTURES_A_PAGE).map(({ id, data: { fileName, credit, licence } }) => ({
    id,
    fileName,
    credit,
    licence,
    picture: pictureOf(input, mediaLink(id)),
  }));
  return { pictures, paging: { page, hasMore: files.length > PICTURES_A_PAGE } };
}
