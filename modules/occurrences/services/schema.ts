import { integer, sqliteTable, text } from "drizzle-orm/sqlite-core";

/** The text of each PDF, by its stored file. Its number is its row in the full-text table `document_words`. */
export const documentTexts = sqliteTable("document_texts", {
  number: integer().primaryKey(),
  blob: text().notNull().unique(),
  /** It stays `reading` if the attempt has ended the isolate, so that no file is tried for ever. */
  state: text().$type<"reading" | "read" | "tooLarge" | "noText" | "unreadable">().notNull(),
  text: text().notNull().default(""),
});
