ALTER TABLE `sessions` ADD `is_vouched_for` integer DEFAULT false NOT NULL;
