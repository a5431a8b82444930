CREATE TABLE `document_texts` (
	`number` integer PRIMARY KEY NOT NULL,
	`blob` text NOT NULL,
	`state` text NOT NULL,
	`text` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `document_texts_blob_unique` ON `document_texts` (`blob`);
--> statement-breakpoint
CREATE VIRTUAL TABLE document_words USING fts5(text, content='', contentless_delete=1, tokenize='ascii');
