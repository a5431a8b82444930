CREATE TABLE `form_draws` (
	`id` text PRIMARY KEY NOT NULL,
	`form` text NOT NULL,
	`author` text NOT NULL,
	`at` integer NOT NULL,
	`entrants` integer NOT NULL,
	`winners` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `form_draws_form` ON `form_draws` (`form`);
--> statement-breakpoint
CREATE TABLE `form_entries` (
	`id` text PRIMARY KEY NOT NULL,
	`form` text NOT NULL,
	`revision` integer NOT NULL,
	`state` text NOT NULL,
	`locale` text NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`person` text,
	`answers` text NOT NULL,
	`files` text NOT NULL,
	`folded` text NOT NULL,
	`draw` text,
	`created_at` integer NOT NULL,
	`kept_until` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `form_entries_form` ON `form_entries` (`form`,`created_at`,`id`);
--> statement-breakpoint
CREATE INDEX `form_entries_waiting` ON `form_entries` (`state`,`created_at`);
--> statement-breakpoint
CREATE INDEX `form_entries_winners` ON `form_entries` (`form`,`draw`) WHERE draw is not null;
--> statement-breakpoint
CREATE UNIQUE INDEX `form_entries_person` ON `form_entries` (`form`,`person`) WHERE state = 'accepted';
--> statement-breakpoint
CREATE INDEX `form_entries_email` ON `form_entries` (`email`);
--> statement-breakpoint
CREATE INDEX `form_entries_retention` ON `form_entries` (`kept_until`);
--> statement-breakpoint
CREATE TABLE `form_places` (
	`form` text PRIMARY KEY NOT NULL,
	`taken` integer NOT NULL
);
