CREATE TABLE `api_tokens` (
	`id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`name` text NOT NULL,
	`role` text NOT NULL,
	`staff_id` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `api_tokens_hash_unique` ON `api_tokens` (`hash`);--> statement-breakpoint
CREATE TABLE `page_blocks` (
	`id` text PRIMARY KEY NOT NULL,
	`blocks` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `preview_links` (
	`id` text PRIMARY KEY NOT NULL,
	`hash` text NOT NULL,
	`release_id` text NOT NULL,
	`created_by` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `preview_links_hash_unique` ON `preview_links` (`hash`);--> statement-breakpoint
CREATE INDEX `preview_links_release` ON `preview_links` (`release_id`);--> statement-breakpoint
CREATE TABLE `release_changes` (
	`release_id` text NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`action` text NOT NULL,
	`base` integer NOT NULL,
	`revision` integer,
	`reason` text DEFAULT '' NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`conflicts` text DEFAULT '[]' NOT NULL,
	`problems` text DEFAULT '{}' NOT NULL,
	`previous` integer,
	`waits` integer DEFAULT true NOT NULL,
	PRIMARY KEY(`release_id`, `type`, `id`)
);
--> statement-breakpoint
CREATE INDEX `release_changes_order` ON `release_changes` (`release_id`);--> statement-breakpoint
CREATE INDEX `release_changes_waiting` ON `release_changes` (`type`,`id`) WHERE waits;--> statement-breakpoint
CREATE TABLE `release_events` (
	`number` integer PRIMARY KEY NOT NULL,
	`release_id` text NOT NULL,
	`edition` integer NOT NULL,
	`at` integer NOT NULL,
	`author` text NOT NULL,
	`kind` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`markets` text DEFAULT '[]' NOT NULL,
	`revisions` text
);
--> statement-breakpoint
CREATE INDEX `release_events_release` ON `release_events` (`release_id`,`kind`);--> statement-breakpoint
CREATE TABLE `releases` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`is_own` integer DEFAULT false NOT NULL,
	`state` text NOT NULL,
	`publish_at` integer,
	`edition` integer DEFAULT 1 NOT NULL,
	`authors` text DEFAULT '{}' NOT NULL,
	`locale` text NOT NULL,
	`undoes` text,
	`created_by` text NOT NULL,
	`changed_at` integer NOT NULL,
	`published_by` text,
	`checked_version` text,
	`progress` text,
	`markets` text DEFAULT '[]' NOT NULL,
	`required` text DEFAULT '[]' NOT NULL,
	`is_blocked` integer DEFAULT false NOT NULL,
	`checked_audit` integer,
	`ready_at` integer
);
--> statement-breakpoint
CREATE INDEX `releases_state` ON `releases` (`state`,`changed_at`);--> statement-breakpoint
CREATE INDEX `releases_changed` ON `releases` (`changed_at`);--> statement-breakpoint
CREATE INDEX `releases_ready` ON `releases` (`publish_at`) WHERE ready_at is not null;--> statement-breakpoint
CREATE INDEX `releases_unchecked` ON `releases` (`publish_at`) WHERE checked_version is null;--> statement-breakpoint
CREATE UNIQUE INDEX `releases_undoes` ON `releases` (`undoes`) WHERE state <> 'discarded';--> statement-breakpoint
ALTER TABLE `items` ADD `draft_base` integer;--> statement-breakpoint
ALTER TABLE `items` ADD `removed` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `items` ADD `draft_times` text;--> statement-breakpoint
ALTER TABLE `publications` ADD `release_id` text;--> statement-breakpoint
ALTER TABLE `revisions` ADD `draft` integer DEFAULT false NOT NULL;