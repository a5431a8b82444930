CREATE TABLE `place_names` (
	`folded` text NOT NULL,
	`country` text NOT NULL,
	`name` text NOT NULL,
	`latitude` real NOT NULL,
	`longitude` real NOT NULL,
	`is_fictional` integer DEFAULT false NOT NULL,
	`codes` integer NOT NULL,
	PRIMARY KEY(`folded`, `country`)
);
--> statement-breakpoint
CREATE TABLE `postal_codes` (
	`country` text NOT NULL,
	`code` text NOT NULL,
	`place` text NOT NULL,
	`latitude` real NOT NULL,
	`longitude` real NOT NULL,
	`is_fictional` integer DEFAULT false NOT NULL,
	`band` integer NOT NULL,
	PRIMARY KEY(`code`, `country`)
);
--> statement-breakpoint
CREATE INDEX `postal_codes_box` ON `postal_codes` (`band`,`longitude`);
--> statement-breakpoint
CREATE TABLE `stockists` (
	`id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`street` text NOT NULL,
	`postal_code` text NOT NULL,
	`code` text NOT NULL,
	`place` text NOT NULL,
	`folded_place` text NOT NULL,
	`country` text NOT NULL,
	`phone` text NOT NULL,
	`website` text NOT NULL,
	`folded` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `stockists_code` ON `stockists` (`code`,`country`);
--> statement-breakpoint
CREATE INDEX `stockists_place` ON `stockists` (`folded_place`);
--> statement-breakpoint
CREATE INDEX `stockists_name` ON `stockists` (`name`);
