import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** What the market overview shows of a product. It holds for one revision, under the settings whose stamps are its basis. */
export const productChecks = sqliteTable("product_checks", {
  id: text().primaryKey(),
  revision: integer().notNull(),
  basis: text().notNull(),
  findings: integer().notNull(),
  gaps: integer().notNull(),
  markets: text().notNull(),
});
