import { index, integer, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { Locale, TypeName } from "offizin";

/** What has been marked. `Mark` in the domain explains these. */
const mark = () => ({
  type: text().$type<TypeName>().notNull(),
  item: text().notNull(),
  locale: text().$type<Locale>().notNull(),
  field: text().notNull(),
  quote: text().notNull(),
  author: text().notNull(),
  createdAt: integer("created_at").notNull(),
});

export const threads = sqliteTable(
  "review_threads",
  {
    id: text().primaryKey(),
    release: text("release_id").notNull(),
    ...mark(),
    isPicture: integer("is_picture", { mode: "boolean" }).notNull(),
    /** The address of the page on which it was begun. */
    page: text().notNull(),
    /** Other words for the sentence. An empty text proposes to strike it. */
    proposal: text(),
    isAccepted: integer("is_accepted", { mode: "boolean" }).notNull().default(false),
    resolvedAt: integer("resolved_at"),
    resolvedBy: text("resolved_by"),
  },
  (table) => [
    index("review_threads_release").on(table.release),
    index("review_threads_item").on(table.type, table.item),
  ],
);

export const comments = sqliteTable(
  "review_comments",
  {
    id: text().primaryKey(),
    thread: text("thread_id").notNull(),
    author: text().notNull(),
    at: integer().notNull(),
    text: text().notNull(),
    isMailed: integer("is_mailed", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("review_comments_thread").on(table.thread), index("review_comments_mailed").on(table.isMailed)],
);

/** A sentence that rests on a source. A row is ended and never changed, so that a record of any day finds its own. */
export const claims = sqliteTable(
  "claims",
  {
    id: text().primaryKey(),
    ...mark(),
    /** The same for the same words anywhere. */
    wording: text().notNull(),
    source: text().notNull(),
    /** The source's file, reference and date when somebody checked the claim against it. */
    sourceState: text("source_state").notNull(),
    pages: text().notNull(),
    endedAt: integer("ended_at"),
  },
  (table) => [
    index("claims_item").on(table.type, table.item),
    index("claims_wording").on(table.wording),
    index("claims_source").on(table.source),
  ],
);
