ALTER TABLE `release_changes` ADD `check_state` text DEFAULT 'due' NOT NULL;--> statement-breakpoint
ALTER TABLE `release_changes` ADD `markets` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `release_changes` ADD `shown` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `release_changes` ADD `forked_from` integer;--> statement-breakpoint
CREATE INDEX `release_changes_to_check` ON `release_changes` (`release_id`) WHERE waits and check_state <> 'done';--> statement-breakpoint
CREATE INDEX `release_changes_checked` ON `release_changes` (`type`,`id`) WHERE waits and check_state <> 'due';--> statement-breakpoint
ALTER TABLE `releases` ADD `withdraw_at` integer;--> statement-breakpoint
ALTER TABLE `releases` ADD `approvals` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `releases` ADD `follows` text;--> statement-breakpoint
ALTER TABLE `releases` ADD `check_state` text DEFAULT 'due' NOT NULL;--> statement-breakpoint
CREATE INDEX `releases_to_check` ON `releases` (`publish_at`) WHERE check_state <> 'done' and follows is null and (state <> 'open' or not is_own);--> statement-breakpoint
CREATE INDEX `releases_follows` ON `releases` (`follows`) WHERE follows is not null;