import { sql } from "drizzle-orm";
import {
  countLimit,
  dayLabel,
  type ListQuery,
  offsetOf,
  PAGE_SIZE,
  publicationState,
  requirePermission,
} from "offizin";
import { type AppContext, countUpTo, hasWords, linkTo, listedItems, underKey } from "offizin/server";
import { INDEX } from "offizin/view";

/** One page of the dates, trainings and seminars, the latest first. */
export async function listEvents(context: AppContext, query: ListQuery) {
  const { env, viewer } = context;
  requirePermission(viewer, "content:read");
  const events = sql`${underKey(INDEX.declared("information", "start"))} and not binned ${query.q ? sql`and ${hasWords(query.q)}` : sql``}`;
  const [items, total] = await Promise.all([
    listedItems<"information">(
      env,
      sql`select items.rowid from ${events} order by entry.value desc, entry.id desc limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(env, sql`select 1 from ${events}`, countLimit(query)),
  ]);
  const rows = items.map((item) => {
    const { start, place, seats } = item.data;
    return {
      ...linkTo(context, item),
      start: `${dayLabel(start.slice(0, 10), context.locale)} ${start.slice(11)}`,
      place,
      seats,
      state: publicationState(item),
    };
  });
  return { rows, total };
}
