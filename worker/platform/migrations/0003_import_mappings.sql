CREATE TABLE `import_mappings` (
	`layout` text NOT NULL,
	`header` text NOT NULL,
	`our_column` text NOT NULL,
	PRIMARY KEY(`layout`, `header`)
);
