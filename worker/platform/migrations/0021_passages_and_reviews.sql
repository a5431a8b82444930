CREATE TABLE `passages` (
	`number` integer PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`path` text NOT NULL,
	`locale` text,
	`markets` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `passages_item` ON `passages` (`type`,`id`,`revision`,`path`);
--> statement-breakpoint
CREATE TABLE `approval_reviews` (
	`release_id` text NOT NULL,
	`market` text NOT NULL,
	`round` integer NOT NULL,
	`review_on` text NOT NULL,
	`reminded_at` integer,
	PRIMARY KEY(`release_id`, `market`)
);
--> statement-breakpoint
CREATE INDEX `approval_reviews_due` ON `approval_reviews` (`review_on`);
--> statement-breakpoint
CREATE INDEX `audit_at` ON `audit` (`at`);
--> statement-breakpoint
CREATE VIRTUAL TABLE passage_words USING fts5(text, content='', contentless_delete=1, tokenize='ascii');
