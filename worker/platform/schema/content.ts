import { sql } from "drizzle-orm";
import { index, integer, primaryKey, sqliteTable, text, uniqueIndex } from "drizzle-orm/sqlite-core";
import type { TypeName } from "#domain/content-types/index.ts";

const itemKey = () => ({ type: text().$type<TypeName>().notNull(), id: text().notNull() });

/** Rows are never deleted: the bin is a state, and an id stays taken. */
export const items = sqliteTable(
  "items",
  {
    ...itemKey(),
    /** `Pointers` in the domain says what these mean. */
    head: integer().notNull(),
    published: integer(),

    removed: integer().notNull().default(0),

    /** Counts every change, those without a new revision too. */
    sequence: integer().notNull(),

    binned: integer({ mode: "boolean" }).notNull(),
    changedAt: integer("changed_at").notNull(),
    changedBy: text("changed_by").notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.type, table.id] }),
    index("items_changed").on(table.type, table.changedAt),
    index("items_state").on(table.type, table.binned, sql`(published is head)`, table.changedAt),
  ],
);

/** Append-only: every revision holds the whole item. */
export const revisions = sqliteTable(
  "revisions",
  {
    ...itemKey(),
    number: integer().notNull(),
    /** JSON, which only `parseRevision` reads. */
    data: text().notNull(),
    author: text().notNull(),
    createdAt: integer("created_at").notNull(),
    /** It was saved as one of the item's own waiting versions. */
    draft: integer({ mode: "boolean" }).notNull().default(false),
    /** It came from a file: the revision that this was exported from, or 0 if the file does not say. */
    importedFrom: integer("imported_from"),
  },
  (table) => [primaryKey({ columns: [table.type, table.id, table.number] })],
);

/** What was public from when, and on whose word. A withdrawal has no revision. */
export const publications = sqliteTable(
  "publications",
  {
    ...itemKey(),
    sequence: integer().notNull(),
    revision: integer(),
    at: integer().notNull(),
    author: text().notNull(),
    release: text("release_id"),
  },
  (table) => [primaryKey({ columns: [table.type, table.id, table.sequence] })],
);

export const audit = sqliteTable(
  "audit",
  {
    number: integer().primaryKey(),
    at: integer().notNull(),
    author: text().notNull(),
    action: text().notNull(),
    type: text().notNull(),
    id: text().notNull(),
    /** For content: the item's change count. Two writers who saw the same state collide here, and one batch fails. */
    sequence: integer(),
    note: text().notNull().default(""),
  },
  (table) => [
    uniqueIndex("audit_change").on(table.type, table.id, table.sequence),
    index("audit_author").on(table.author),
    index("audit_action").on(table.action),
    index("audit_at").on(table.at),
  ],
);

/** One row. */
export const contentVersion = sqliteTable("content_version", {
  id: integer().primaryKey(),
  version: text().notNull(),
  nextChangeAt: integer("next_change_at"),
  /** A stamp for each part of the content. Whoever writes without deriving rows leaves it null, as release 0.1 does. */
  stamps: text(),
});

/** What visitors asked for and the site does not have. */
export const unknownAddresses = sqliteTable(
  "unknown_addresses",
  { path: text().primaryKey(), count: integer().notNull(), lastAt: integer("last_at").notNull() },
  (table) => [index("unknown_addresses_count").on(table.count, table.lastAt)],
);

/** Which of our columns a foreign header stood for in the last import that had it. An empty one was left out. */
export const importMappings = sqliteTable(
  "import_mappings",
  { layout: text().notNull(), header: text().notNull(), column: text("our_column").notNull() },
  (table) => [primaryKey({ columns: [table.layout, table.header] })],
);

/** Who has which item open. Each tab renews its row, which lapses soon after the tab has gone. */
export const openItems = sqliteTable(
  "open_items",
  {
    tab: text().primaryKey(),
    type: text().notNull(),
    id: text().notNull(),
    staffId: text("staff_id").notNull(),
    expiresAt: integer("expires_at").notNull(),
  },
  (table) => [index("open_items_item").on(table.type, table.id)],
);
