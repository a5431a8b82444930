import { asc, desc, type SQL, sql } from "drizzle-orm";
import type { SQLiteColumn, SQLiteTable } from "drizzle-orm/sqlite-core";
import { own } from "#domain/collections.ts";
import { countLimit, type ListQuery, offsetOf, PAGE_SIZE, type Paged } from "#domain/paging.ts";
import { countUpTo, database } from "../platform/database.ts";
import type { AppContext } from "./context.ts";

interface Listing {
  where: SQL | undefined;
  sortable: Record<string, SQLiteColumn | SQL>;
  /** The order when the address names none. */
  order: SQL[];
}

/** One page of a table for a list screen, in two queries. */
export async function listRows<Table extends SQLiteTable>(
  { env }: AppContext,
  table: Table,
  query: ListQuery,
  { where, sortable, order }: Listing,
): Promise<Paged<Table["$inferSelect"]>> {
  const db = database(env);
  const chosen = own(sortable, query.sort);
  const ordering = chosen ? [query.descending ? desc(chosen) : asc(chosen)] : order;
  const page = db
    .select()
    .from(table as SQLiteTable)
    .where(where)
    .orderBy(...ordering)
    .limit(PAGE_SIZE)
    .offset(offsetOf(query));
  const [rows, total] = await Promise.all([
    page,
    countUpTo(env, sql`select 1 from ${table} where ${where ?? sql`true`}`, countLimit(query)),
  ]);
  return { rows, total };
}
