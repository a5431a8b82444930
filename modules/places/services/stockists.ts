import { and, eq, gt, sql } from "drizzle-orm";
import { fold, type ListQuery, marketOf, readPostalQuery, requirePermission } from "offizin";
import {
  type AppContext,
  atomically,
  authorOf,
  containsWords,
  database,
  type ExportChoice,
  inPages,
  listRows,
  PEOPLE_A_BATCH,
  rowsOf,
  writeSheet,
} from "offizin/server";
import { locate, nearest } from "./nearby.ts";
import { stockists } from "./schema.ts";

type Stockist = typeof stockists.$inferSelect;

export const COLUMNS = ["name", "street", "postalCode", "place", "country", "phone", "website"] as const;
export type Listed = Pick<Stockist, (typeof COLUMNS)[number]>;

const SHOWN = 20;
const SHOWN_COLUMNS = sql`name, street, postal_code as postalCode, stockists.place, stockists.country, phone, website`;

/** The nearest in the market's country. Without postal codes for it, those whose code or place starts so. */
export async function findStockists(context: AppContext, typed: string) {
  const { env, locale } = context;
  const market = marketOf(locale);
  const isInMarket = market === "INT" ? sql`true` : sql`+stockists.country = ${market}`;
  const origin = await locate(context, typed);
  const joined = sql`cross join stockists on (stockists.code, stockists.country) = (area.code, area.country) and ${isInMarket}`;
  const near = origin ? await nearest<Listed>(env, origin, SHOWN_COLUMNS, joined, SHOWN) : [];
  if (near.length > 0 || !typed) return { origin, stockists: near };
  const digits = readPostalQuery(typed)?.digits;
  const [column, start] = digits ? [sql`code`, digits] : [sql`folded_place`, fold(typed)];
  const written = await rowsOf<Listed & { distance?: number }>(
    env,
    sql`select ${SHOWN_COLUMNS} from stockists where ${column} between ${start} and ${`${start}\u{10FFFF}`} and ${isInMarket} order by ${column} limit ${SHOWN}`,
  );
  return { origin: written.length > 0 ? undefined : origin, stockists: written };
}

export async function listStockists(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "content:read");
  const isPlaced = sql`exists (select 1 from postal_codes as area where (area.code, area.country) = (stockists.code, stockists.country))`;
  const { rows, total } = await listRows(context, stockists, query, {
    where: and(
      containsWords(stockists.folded, fold(query.q)),
      query.filters.position ? sql`not ${isPlaced}` : undefined,
    ),
    sortable: { name: stockists.name },
    order: [sql`name`],
  });
  return { rows, total };
}

export async function removeStockist(context: AppContext, id: string): Promise<void> {
  requirePermission(context.viewer, "content:write");
  await atomically(context.env, [
    sql`insert into audit (at, author, action, type, id, note) select ${Date.now()}, ${authorOf(context)}, 'remove', 'stockists', id, name from stockists where id = ${id}`,
    database(context.env).delete(stockists).where(eq(stockists.id, id)),
  ]);
}

export function exportStockists({ env, viewer }: AppContext, choice: ExportChoice): Promise<ReadableStream> {
  requirePermission(viewer, "content:read");
  const batches = inPages<Stockist>(PEOPLE_A_BATCH, (last, size) =>
    database(env)
      .select()
      .from(stockists)
      .where(gt(stockists.id, last?.id ?? ""))
      .orderBy(stockists.id)
      .limit(size),
  );
  return writeSheet(choice, { columns: [...COLUMNS], batches, cellsOf: (row) => COLUMNS.map((column) => row[column]) });
}
