import { type SQL, and, desc, sql } from "drizzle-orm";
import {
  type ListQuery,
  type Locale,
  LOCALES,
  PAGE_SIZE,
  type Viewer,
  can,
  countLimit,
  fold,
  offsetOf,
  pathTo,
  requirePermission,
  routePath,
} from "offizin";
import { type AppContext, containsWords, countUpTo, jsonList, listRows, rowsOf, storeAndSend } from "offizin/server";
import { handledLocales } from "#modules/inbox/exports.ts";
import { enquiries } from "#modules/inbox/server.ts";
import { notifyDrugSafety } from "#modules/safety/server.ts";

/** Drug safety is told once a batch has this many complaints. */
export const SEVERAL = 3;

/** People copy a batch number in any case, with or without its spaces and marks. */
const asBatch = (typed: SQL) =>
  [" ", "-", ".", "/"].reduce((value, mark) => sql`replace(${value}, ${mark}, '')`, sql`upper(${typed})`);
const BATCH = asBatch(sql`coalesce(fields ->> 'batch', '')`);

export const localesFor = (viewer: Viewer): Locale[] =>
  can(viewer, "safety:manage") ? LOCALES : handledLocales(viewer);

const isSeenBy = (viewer: Viewer) => sql`kind = 'complaint' and +locale in ${jsonList(localesFor(viewer))}`;

/** A FROM: the batches that have several complaints, of which one is still open. */
export const GATHERING = sql`(select ${BATCH} as batch from enquiries where kind = 'complaint' group by 1 having batch != '' and count(*) >= ${SEVERAL} and max(state = 'open'))`;

/** Those with the newest complaint first. */
export async function listBatches({ env, viewer }: AppContext, query: ListQuery) {
  requirePermission(viewer, "complaints:manage");
  const batches = sql`select ${BATCH} as batch, group_concat(distinct fields ->> 'remedies') as products, count(*) as count, sum(state = 'open') as open, max(created_at) as last
    from enquiries where ${and(isSeenBy(viewer), containsWords(enquiries.folded, fold(query.q)))} group by 1`;
  const [rows, total] = await Promise.all([
    rowsOf<{ batch: string; products: string; count: number; open: number; last: number }>(
      env,
      sql`${batches} order by last desc limit ${PAGE_SIZE} offset ${offsetOf(query)}`,
    ),
    countUpTo(env, batches, countLimit(query)),
  ]);
  return { rows: rows.map((row) => ({ ...row, isGathering: row.batch !== "" && row.count >= SEVERAL })), total };
}

/** An enquiry's screen for this viewer: in the inbox or, for drug safety, in the register. */
export const screenOf = ({ viewer, locale }: AppContext, enquiry: { id: string; locale: Locale }): string =>
  pathTo(handledLocales(viewer).includes(enquiry.locale) ? "office/enquiry" : "office/report", locale, {
    id: enquiry.id,
  });

export async function listOfBatch(context: AppContext, batch: string, query: ListQuery) {
  requirePermission(context.viewer, "complaints:manage");
  const { rows, total } = await listRows(context, enquiries, query, {
    where: sql`${isSeenBy(context.viewer)} and ${BATCH} = ${asBatch(sql`${batch}`)}`,
    sortable: {},
    order: [desc(enquiries.createdAt)],
  });
  return {
    total,
    rows: rows.map((row) => ({
      href: screenOf(context, row),
      product: row.fields.remedies,
      text: row.fields.message?.slice(0, 300),
      locale: row.locale,
      isOpen: row.state === "open",
      createdAt: row.createdAt,
    })),
  };
}

/** After a complaint has been stored. Each further one is a new occasion. */
export async function alertIfGathering(context: AppContext, typed: string): Promise<void> {
  const [found] = await rowsOf<{ batch: string; count: number }>(
    context.env,
    sql`select ${BATCH} as batch, count(*) as count from enquiries where kind = 'complaint' and ${BATCH} = ${asBatch(sql`${typed}`)}`,
  );
  if (!found?.batch || found.count < SEVERAL) return;
  const alert = {
    kind: "batchComplaints",
    locale: context.locale,
    path: routePath("office/complaints"),
    cause: `batch ${found.batch} ${found.count}`,
  } as const;
  await storeAndSend(context, await notifyDrugSafety(context, [alert]));
}
