import { index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { TypeName } from "#domain/content-types/index.ts";
import type { Locale, Market } from "#domain/locales.ts";

// Rows that follow from revisions. They exist for the revisions that an item points to, and a backup leaves them out.

const revisionKey = () => ({
  type: text().$type<TypeName>().notNull(),
  id: text().notNull(),
  revision: integer().notNull(),
});

export const summaries = sqliteTable(
  "summaries",
  {
    ...revisionKey(),
    format: integer().notNull(),
    /** Whose stamp in the content version covers this revision. */
    part: text().notNull(),
    characters: integer().notNull(),
    stale: text({ mode: "json" }).$type<string[]>().notNull(),
    words: text().notNull(),
    body: text().notNull(),
    data: text().notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.type, table.id, table.revision] }),
    index("summaries_part").on(table.part, table.type, table.id, table.revision),
  ],
);

/** Orders and finds items. `INDEX` in the domain names the keys. */
export const itemIndex = sqliteTable(
  "item_index",
  { key: text().notNull(), value: text().notNull(), ...revisionKey() },
  (table) => [
    index("item_index_order").on(table.key, table.value, table.id, table.type, table.revision),
    index("item_index_item").on(table.type, table.id, table.revision, table.key, table.value),
  ],
);

export const itemReferences = sqliteTable(
  "item_references",
  { ...revisionKey(), toType: text("to_type").$type<TypeName>().notNull(), toId: text("to_id").notNull() },
  (table) => [
    index("item_references_from").on(table.type, table.id, table.revision, table.toType, table.toId),
    index("item_references_to").on(table.toType, table.toId, table.type, table.id, table.revision),
  ],
);

/** Names the rows of the full-text table `search_words`, which holds no text and which Drizzle cannot describe. */
export const searchDocuments = sqliteTable(
  "search_documents",
  { number: integer().primaryKey(), ...revisionKey(), scope: text().notNull() },
  (table) => [index("search_documents_item").on(table.type, table.id, table.revision)],
);

/** Names the rows of the full-text table `passage_words`, which has each passage's words in their order. */
export const passages = sqliteTable(
  "passages",
  {
    number: integer().primaryKey(),
    ...revisionKey(),
    path: text().notNull(),
    locale: text().$type<Locale>(),
    markets: text({ mode: "json" }).$type<Market[]>().notNull(),
  },
  (table) => [index("passages_item").on(table.type, table.id, table.revision, table.path)],
);

/** Every block that a page's sections have ever had, as the keys of an object. */
export const pageBlocks = sqliteTable("page_blocks", { id: text().primaryKey(), blocks: text().notNull() });

/** The postal code and each word of the place of every therapist in the public search. Triggers keep it. */
export const therapistWords = sqliteTable(
  "therapist_words",
  {
    word: text().notNull(),
    postalCode: text("postal_code").notNull(),
    professionalId: text("professional_id").notNull(),
  },
  (table) => [
    index("therapist_words_word").on(table.word, table.postalCode, table.professionalId),
    index("therapist_words_professional").on(table.professionalId, table.word),
  ],
);

export const DERIVED_TABLES = [
  "brevo_queue",
  "brevo_state",
  "health",
  "open_items",
  "summaries",
  "item_index",
  "item_references",
  "search_documents",
  "search_words",
  "passages",
  "passage_words",
  "document_texts",
  "document_words",
  "page_blocks",
  "product_checks",
  "therapist_words",
];
