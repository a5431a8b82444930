CREATE TABLE `claims` (
	`id` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`item` text NOT NULL,
	`locale` text NOT NULL,
	`field` text NOT NULL,
	`quote` text NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	`wording` text NOT NULL,
	`source` text NOT NULL,
	`source_state` text NOT NULL,
	`pages` text NOT NULL,
	`ended_at` integer
);
--> statement-breakpoint
CREATE INDEX `claims_item` ON `claims` (`type`,`item`);
--> statement-breakpoint
CREATE INDEX `claims_wording` ON `claims` (`wording`);
--> statement-breakpoint
CREATE INDEX `claims_source` ON `claims` (`source`);
--> statement-breakpoint
CREATE TABLE `review_comments` (
	`id` text PRIMARY KEY NOT NULL,
	`thread_id` text NOT NULL,
	`author` text NOT NULL,
	`at` integer NOT NULL,
	`text` text NOT NULL,
	`is_mailed` integer DEFAULT false NOT NULL
);
--> statement-breakpoint
CREATE INDEX `review_comments_thread` ON `review_comments` (`thread_id`);
--> statement-breakpoint
CREATE INDEX `review_comments_mailed` ON `review_comments` (`is_mailed`);
--> statement-breakpoint
CREATE TABLE `review_threads` (
	`id` text PRIMARY KEY NOT NULL,
	`release_id` text NOT NULL,
	`type` text NOT NULL,
	`item` text NOT NULL,
	`locale` text NOT NULL,
	`field` text NOT NULL,
	`quote` text NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	`is_picture` integer NOT NULL,
	`page` text NOT NULL,
	`proposal` text,
	`is_accepted` integer DEFAULT false NOT NULL,
	`resolved_at` integer,
	`resolved_by` text
);
--> statement-breakpoint
CREATE INDEX `review_threads_release` ON `review_threads` (`release_id`);
--> statement-breakpoint
CREATE INDEX `review_threads_item` ON `review_threads` (`type`,`item`);
