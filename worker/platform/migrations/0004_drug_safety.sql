CREATE TABLE `mailing_recipients` (
	`mailing` text NOT NULL,
	`email` text NOT NULL,
	PRIMARY KEY(`mailing`, `email`)
);
--> statement-breakpoint
CREATE INDEX `mailing_recipients_email` ON `mailing_recipients` (`email`);--> statement-breakpoint
ALTER TABLE `enquiries` ADD `reported_by` text;--> statement-breakpoint
ALTER TABLE `enquiries` ADD `suspicion` text;--> statement-breakpoint
ALTER TABLE `enquiries` ADD `screened` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `enquiries` ADD `assessment` text;--> statement-breakpoint
ALTER TABLE `enquiries` ADD `log` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
CREATE INDEX `enquiries_register` ON `enquiries` ((case when report_by is not null and reported_at is null then report_by when suspicion is 'possible' then 4000000000000000 + created_at else 9000000000000000 - created_at end)) WHERE (coalesce(report_by, suspicion in ('possible', 'closed'), 0) > 0);--> statement-breakpoint
CREATE INDEX `enquiries_suspicion` ON `enquiries` (`suspicion`,`created_at`) WHERE suspicion is not null;--> statement-breakpoint
CREATE INDEX `enquiries_screened` ON `enquiries` (`screened`);--> statement-breakpoint
ALTER TABLE `outbox` ADD `mailing` text;--> statement-breakpoint
CREATE INDEX `outbox_mailing` ON `outbox` (`mailing`) WHERE mailing is not null and due_at is not null;