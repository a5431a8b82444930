-- The inbox's six columns of the old register stay while the Worker before this one reads them. A later migration moves their rows.
CREATE TABLE `erasures` (
	`hash` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `reports` (
	`id` text PRIMARY KEY NOT NULL,
	`kind` text NOT NULL,
	`status` text NOT NULL,
	`locale` text NOT NULL,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`fields` text NOT NULL,
	`folded` text NOT NULL,
	`attachment` text,
	`report_by` integer,
	`reported_at` integer,
	`reported_by` text,
	`assessment` text,
	`log` text DEFAULT '[]' NOT NULL,
	`author_erased` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	`changed_at` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `reports_order` ON `reports` ((case status when 'open' then report_by when 'possible' then 4000000000000000 + created_at else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `reports_status` ON `reports` (`status`,(case status when 'open' then report_by when 'possible' then 4000000000000000 + created_at else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `reports_created` ON `reports` (`created_at`,`id`);--> statement-breakpoint
CREATE INDEX `reports_email` ON `reports` (`email`);--> statement-breakpoint
CREATE INDEX `reports_attachment` ON `reports` ((attachment ->> 'blob'));--> statement-breakpoint
DROP INDEX `enquiries_order`;--> statement-breakpoint
DROP INDEX `enquiries_to_report`;--> statement-breakpoint
DROP INDEX `enquiries_register`;--> statement-breakpoint
DROP INDEX `enquiries_suspicion`;--> statement-breakpoint
DROP INDEX `enquiries_state`;--> statement-breakpoint
DROP INDEX `enquiries_kind`;--> statement-breakpoint
CREATE INDEX `enquiries_state` ON `enquiries` (`state`,`created_at`);--> statement-breakpoint
CREATE INDEX `enquiries_kind` ON `enquiries` (`kind`,`created_at`);--> statement-breakpoint
ALTER TABLE `outbox` ADD `is_safety` integer DEFAULT false NOT NULL;--> statement-breakpoint
UPDATE `outbox` SET due_at = 0 WHERE due_at = 9007199254740991 AND last_error GLOB 'E_RECIPIENT_SUPPRESSED*' AND created_at > (unixepoch() - 8 * 86400) * 1000;
