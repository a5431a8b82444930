import { type SQL, sql } from "drizzle-orm";
import type { ItemKey } from "#domain/content-types/index.ts";
import { marketOf } from "#domain/locales.ts";
import { approvalNumber } from "#domain/releases/approvals.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";

/** Whether an id is another one followed by a hyphen. As a range, so that an index finds it. */
const continues = (id: SQL, start: SQL) => sql`${id} > ${start} || '-' and ${id} < ${start} || '.'`;

/** The rule of `pageOfBlock`: a block belongs to the page with the longest id that starts its own. */
const isBlockOf = (page: SQL) => sql`type in ('text', 'image') and ${continues(sql`id`, page)}
  and not exists (select 1 from items as longer where longer.type = 'page' and ${continues(sql`longer.id`, page)}
    and ${continues(sql`publications.id`, sql`longer.id`)})`;

/** For a page's small print: the number of the last approval of its item or, for a stored page, of any of its blocks. */
export async function approvalNumberOf(
  { env, locale }: AppContext,
  { type, id }: ItemKey,
): Promise<string | undefined> {
  const market = marketOf(locale);
  const isPart =
    type === "page"
      ? sql`(type = 'page' and id = ${id} or ${isBlockOf(sql`${id}`)})`
      : sql`type = ${type} and id = ${id}`;
  const [last] = await rowsOf<{ release: string; round: number }>(
    env,
    sql`select release_id as release, round from publications cross join approval_reviews using (release_id) where ${isPart} and market = ${market} order by at desc limit 1`,
  );
  return last && approvalNumber(last.release, market, last.round);
}
