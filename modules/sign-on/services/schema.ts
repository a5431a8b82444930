import { primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";

/** Who a member of staff is at a provider. Addresses change and are reused, and a subject is not (OpenID Connect Core, 5.7). */
export const identities = sqliteTable(
  "staff_identities",
  { issuer: text().notNull(), subject: text().notNull(), staffId: text("staff_id").notNull() },
  (table) => [
    primaryKey({ columns: [table.issuer, table.subject] }),
    uniqueIndex("staff_identities_member").on(table.staffId, table.issuer),
  ],
);
