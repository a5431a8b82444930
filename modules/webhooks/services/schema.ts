import { sql } from "drizzle-orm";
import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TypeName } from "offizin";
import type { Topic } from "../domain/events.ts";

export const webhooks = sqliteTable("webhooks", {
  id: text().primaryKey(),
  address: text().notNull(),
  topics: text({ mode: "json" }).$type<Topic[]>().notNull(),
  secret: text().notNull(),
  createdAt: integer("created_at").notNull(),
  /** Why nothing is sent: an admin has paused it, its receiver has answered 410, or it comes from another site's backup. Deliveries wait meanwhile. */
  stopped: text().$type<"paused" | "gone" | "restored">(),
});

export const deliveries = sqliteTable(
  "webhook_deliveries",
  {
    /** Sent as `webhook-id`. It follows from the webhook and the cause, so a repeat is stored once. */
    id: text().primaryKey(),
    webhook: text().notNull(),
    event: text().notNull(),
    /** The item that caused it. A test has none. */
    itemType: text("item_type").$type<TypeName>(),
    itemId: text("item_id"),
    body: text().notNull(),
    createdAt: integer("created_at").notNull(),
    /** 0 for a safety notice, which overtakes a large release. */
    priority: integer().notNull(),
    state: text().$type<"waiting" | "delivered" | "failed">().notNull().default("waiting"),
    /** Also the lease of the run that is sending it. */
    dueAt: integer("due_at").notNull(),
    attempts: integer().notNull().default(0),
    /** The receiver's last HTTP status, or 0 if it gave none. */
    status: integer(),
  },
  (table) => [
    index("webhook_deliveries_due")
      .on(table.webhook, table.priority, table.dueAt)
      .where(sql`state = 'waiting'`),
    index("webhook_deliveries_failed")
      .on(table.webhook)
      .where(sql`state = 'failed'`),
    index("webhook_deliveries_age").on(table.createdAt),
  ],
);

export type Webhook = typeof webhooks.$inferSelect;
export type Delivery = typeof deliveries.$inferSelect;
