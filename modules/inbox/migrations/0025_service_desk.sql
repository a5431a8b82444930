ALTER TABLE `enquiries` ADD `assignee` text DEFAULT '' NOT NULL;
--> statement-breakpoint
ALTER TABLE `enquiries` ADD `desk` text DEFAULT '[]' NOT NULL;
--> statement-breakpoint
CREATE INDEX `enquiries_assignee` ON `enquiries` (`assignee`,`created_at`);
