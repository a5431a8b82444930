ALTER TABLE `revisions` ADD `imported_from` integer;--> statement-breakpoint
CREATE INDEX `enquiries_waiting` ON `enquiries` (`state`,`locale`,`created_at`);