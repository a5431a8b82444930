import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Market } from "offizin";
import type { Figure } from "../domain/figures.ts";

/** Daily counts. Nothing here tells one visitor from another. */
export const figures = sqliteTable(
  "figures",
  {
    kind: text().$type<Figure>().notNull(),
    day: text().notNull(),
    market: text().$type<Market>().notNull(),
    /** A page, term, pack or file. Empty for the day's total. */
    subject: text().notNull(),
    count: integer().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.kind, table.day, table.market, table.subject] }),
    index("figures_subject").on(table.subject, table.kind, table.day),
  ],
);
