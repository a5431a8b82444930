import { integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";

export const linkCounts = sqliteTable(
  "link_counts",
  { code: text().notNull(), day: text().notNull(), count: integer().notNull() },
  (table) => [primaryKey({ columns: [table.code, table.day] })],
);
