CREATE TABLE `open_items` (
	`tab` text PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`staff_id` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `open_items_item` ON `open_items` (`type`,`id`);