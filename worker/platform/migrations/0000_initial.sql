CREATE TABLE `counters` (
	`key` text PRIMARY KEY NOT NULL,
	`count` integer NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `professionals` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`created_at` integer NOT NULL,
	`password_hash` text,
	`state` text NOT NULL,
	`locale` text NOT NULL,
	`details` text NOT NULL,
	`folded` text NOT NULL,
	`proof` text,
	`pre_approved` integer DEFAULT false NOT NULL,
	`wants_newsletter` integer DEFAULT false NOT NULL,
	`listed` integer DEFAULT false NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`changed_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `professionals_email_unique` ON `professionals` (`email`);--> statement-breakpoint
CREATE TABLE `registration_links` (
	`hash` text PRIMARY KEY NOT NULL,
	`note` text NOT NULL,
	`role` text NOT NULL,
	`email` text,
	`uses` integer DEFAULT 0 NOT NULL,
	`max_uses` integer NOT NULL,
	`expires_at` integer NOT NULL,
	`created_at` integer NOT NULL,
	CONSTRAINT "within_uses" CHECK(uses <= max_uses)
);
--> statement-breakpoint
CREATE TABLE `sessions` (
	`hash` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`account_id` text NOT NULL,
	`expires_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `sessions_account` ON `sessions` (`account_id`);--> statement-breakpoint
CREATE TABLE `staff` (
	`id` text PRIMARY KEY NOT NULL,
	`email` text NOT NULL,
	`created_at` integer NOT NULL,
	`name` text NOT NULL,
	`password_hash` text NOT NULL,
	`roles` text NOT NULL,
	`disabled` integer DEFAULT false NOT NULL,
	`totp_secret` text,
	`totp_step` integer,
	`recovery_hashes` text DEFAULT '[]' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `staff_email_unique` ON `staff` (`email`);--> statement-breakpoint
CREATE TABLE `tokens` (
	`hash` text PRIMARY KEY NOT NULL,
	`purpose` text NOT NULL,
	`subject` text NOT NULL,
	`uses` integer DEFAULT 0 NOT NULL,
	`expires_at` integer NOT NULL,
	CONSTRAINT "used_once" CHECK(uses <= 1)
);
--> statement-breakpoint
CREATE INDEX `tokens_subject` ON `tokens` (`subject`);--> statement-breakpoint
CREATE TABLE `audit` (
	`number` integer PRIMARY KEY NOT NULL,
	`at` integer NOT NULL,
	`author` text NOT NULL,
	`action` text NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`sequence` integer,
	`note` text DEFAULT '' NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `audit_change` ON `audit` (`type`,`id`,`sequence`);--> statement-breakpoint
CREATE TABLE `content_version` (
	`id` integer PRIMARY KEY NOT NULL,
	`version` text NOT NULL,
	`next_change_at` integer
);
--> statement-breakpoint
CREATE TABLE `items` (
	`type` text NOT NULL,
	`id` text NOT NULL,
	`head` integer NOT NULL,
	`published` integer,
	`sequence` integer NOT NULL,
	`publish_at` integer,
	`withdraw_at` integer,
	`binned` integer NOT NULL,
	`changed_at` integer NOT NULL,
	`changed_by` text NOT NULL,
	PRIMARY KEY(`type`, `id`)
);
--> statement-breakpoint
CREATE INDEX `items_publish_at` ON `items` (`publish_at`) WHERE publish_at is not null;--> statement-breakpoint
CREATE INDEX `items_withdraw_at` ON `items` (`withdraw_at`) WHERE withdraw_at is not null;--> statement-breakpoint
CREATE TABLE `link_counts` (
	`code` text NOT NULL,
	`day` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`code`, `day`)
);
--> statement-breakpoint
CREATE TABLE `publications` (
	`type` text NOT NULL,
	`id` text NOT NULL,
	`sequence` integer NOT NULL,
	`revision` integer,
	`at` integer NOT NULL,
	`author` text NOT NULL,
	PRIMARY KEY(`type`, `id`, `sequence`)
);
--> statement-breakpoint
CREATE TABLE `revisions` (
	`type` text NOT NULL,
	`id` text NOT NULL,
	`number` integer NOT NULL,
	`data` text NOT NULL,
	`author` text NOT NULL,
	`created_at` integer NOT NULL,
	PRIMARY KEY(`type`, `id`, `number`)
);
--> statement-breakpoint
CREATE TABLE `enquiries` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`state` text NOT NULL,
	`locale` text NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`professional_id` text,
	`fields` text NOT NULL,
	`folded` text NOT NULL,
	`attachment` text,
	`report_by` integer,
	`reported_at` integer,
	`created_at` integer NOT NULL,
	`changed_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `enquiries_professional` ON `enquiries` (`professional_id`);--> statement-breakpoint
CREATE INDEX `enquiries_email` ON `enquiries` (`email`);--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY NOT NULL,
	`cause` text,
	`recipient` text NOT NULL,
	`sender` text NOT NULL,
	`subject` text NOT NULL,
	`text` text NOT NULL,
	`html` text NOT NULL,
	`headers` text NOT NULL,
	`attempts` integer DEFAULT 0 NOT NULL,
	`due_at` integer,
	`last_error` text,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `outbox_cause_unique` ON `outbox` (`cause`);--> statement-breakpoint
CREATE INDEX `outbox_due` ON `outbox` (`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE TABLE `stray_files` (
	`blob` text PRIMARY KEY NOT NULL,
	`remove_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `subscribers` (
	`email` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`salutation` text NOT NULL,
	`first_name` text NOT NULL,
	`last_name` text NOT NULL,
	`country` text NOT NULL,
	`locale` text NOT NULL,
	`wording` text NOT NULL,
	`requested_at` integer NOT NULL,
	`confirmed_at` integer,
	`unsubscribe_key` text NOT NULL
);
--> statement-breakpoint
CREATE UNIQUE INDEX `subscribers_unsubscribe_key_unique` ON `subscribers` (`unsubscribe_key`);