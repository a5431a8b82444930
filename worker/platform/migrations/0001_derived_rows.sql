CREATE TABLE `item_index` (
	`key` text NOT NULL,
	`value` text NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL
);
--> statement-breakpoint
CREATE INDEX `item_index_order` ON `item_index` (`key`,`value`,`id`,`type`,`revision`);--> statement-breakpoint
CREATE INDEX `item_index_item` ON `item_index` (`type`,`id`,`revision`,`key`,`value`);--> statement-breakpoint
CREATE TABLE `item_references` (
	`type` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`to_type` text NOT NULL,
	`to_id` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `item_references_from` ON `item_references` (`type`,`id`,`revision`,`to_type`,`to_id`);--> statement-breakpoint
CREATE INDEX `item_references_to` ON `item_references` (`to_type`,`to_id`,`type`,`id`,`revision`);--> statement-breakpoint
CREATE TABLE `product_checks` (
	`id` text PRIMARY KEY NOT NULL,
	`revision` integer NOT NULL,
	`basis` text NOT NULL,
	`findings` integer NOT NULL,
	`gaps` integer NOT NULL,
	`markets` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `search_documents` (
	`number` integer PRIMARY KEY NOT NULL,
	`type` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`scope` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `search_documents_item` ON `search_documents` (`type`,`id`,`revision`);--> statement-breakpoint
CREATE TABLE `summaries` (
	`type` text NOT NULL,
	`id` text NOT NULL,
	`revision` integer NOT NULL,
	`format` integer NOT NULL,
	`part` text NOT NULL,
	`characters` integer NOT NULL,
	`stale` text NOT NULL,
	`words` text NOT NULL,
	`body` text NOT NULL,
	`data` text NOT NULL,
	PRIMARY KEY(`type`, `id`, `revision`)
);
--> statement-breakpoint
CREATE INDEX `summaries_part` ON `summaries` (`part`,`type`,`id`,`revision`);--> statement-breakpoint
CREATE TABLE `therapist_words` (
	`word` text NOT NULL,
	`postal_code` text NOT NULL,
	`professional_id` text NOT NULL
);
--> statement-breakpoint
CREATE INDEX `therapist_words_word` ON `therapist_words` (`word`,`postal_code`,`professional_id`);--> statement-breakpoint
CREATE INDEX `therapist_words_professional` ON `therapist_words` (`professional_id`,`word`);--> statement-breakpoint
ALTER TABLE `content_version` ADD `stamps` text;--> statement-breakpoint
ALTER TABLE `outbox` ADD `priority` integer DEFAULT 1 NOT NULL;--> statement-breakpoint
CREATE INDEX `outbox_priority` ON `outbox` (`priority`,`due_at`) WHERE due_at is not null;--> statement-breakpoint
CREATE INDEX `outbox_failing` ON `outbox` (`id`) WHERE due_at is not null and last_error is not null;--> statement-breakpoint
CREATE INDEX `outbox_sent` ON `outbox` (`created_at`) WHERE due_at is null;--> statement-breakpoint
CREATE INDEX `outbox_recipient` ON `outbox` (`recipient`);--> statement-breakpoint
CREATE INDEX `counters_expiry` ON `counters` (`expires_at`);--> statement-breakpoint
CREATE INDEX `professionals_retention` ON `professionals` (`state`,`changed_at`);--> statement-breakpoint
CREATE INDEX `professionals_queue` ON `professionals` ((case when state = 'pending' then created_at else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `professionals_state` ON `professionals` (`state`,(case when state = 'pending' then created_at else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `professionals_created` ON `professionals` (`created_at`);--> statement-breakpoint
CREATE INDEX `professionals_name` ON `professionals` (lower(details ->> 'lastName'));--> statement-breakpoint
CREATE INDEX `sessions_expiry` ON `sessions` (`expires_at`);--> statement-breakpoint
CREATE INDEX `tokens_expiry` ON `tokens` (`expires_at`);--> statement-breakpoint
CREATE INDEX `audit_author` ON `audit` (`author`);--> statement-breakpoint
CREATE INDEX `audit_action` ON `audit` (`action`);--> statement-breakpoint
CREATE INDEX `items_changed` ON `items` (`type`,`changed_at`);--> statement-breakpoint
CREATE INDEX `items_state` ON `items` (`type`,`binned`,(published is head),`changed_at`);--> statement-breakpoint
CREATE INDEX `enquiries_order` ON `enquiries` ((case when report_by is not null and reported_at is null then report_by else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `enquiries_state` ON `enquiries` (`state`,(case when report_by is not null and reported_at is null then report_by else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `enquiries_kind` ON `enquiries` (`kind`,(case when report_by is not null and reported_at is null then report_by else 9000000000000000 - created_at end));--> statement-breakpoint
CREATE INDEX `enquiries_to_report` ON `enquiries` ((case when report_by is not null and reported_at is null then report_by else 9000000000000000 - created_at end)) WHERE report_by is not null and reported_at is null;--> statement-breakpoint
CREATE INDEX `enquiries_retention` ON `enquiries` (`state`,`kind`,`changed_at`);--> statement-breakpoint
CREATE INDEX `enquiries_created` ON `enquiries` (`created_at`);--> statement-breakpoint
CREATE INDEX `enquiries_name` ON `enquiries` (`name`);--> statement-breakpoint
CREATE INDEX `subscribers_requested` ON `subscribers` (`requested_at`);--> statement-breakpoint
CREATE INDEX `subscribers_unconfirmed` ON `subscribers` (`requested_at`) WHERE confirmed_at is null;--> statement-breakpoint
CREATE INDEX `subscribers_kind` ON `subscribers` (`kind`,`requested_at`);--> statement-breakpoint
CREATE INDEX `subscribers_name` ON `subscribers` (`last_name`);--> statement-breakpoint
UPDATE outbox SET priority = CASE WHEN instr(text, '/reset-password/') THEN 0 WHEN instr(text, '/newsletter-') THEN 2 ELSE 1 END WHERE due_at IS NOT NULL;
--> statement-breakpoint
CREATE VIRTUAL TABLE search_words USING fts5(scope, title, text, content='', contentless_delete=1, tokenize='ascii');
--> statement-breakpoint
CREATE VIEW IF NOT EXISTS listed_therapist_words AS
SELECT word.value AS word, postal_code, therapist.id AS professional_id
FROM (
	-- `folded` ends with the postal code and the place.
	SELECT id, details ->> 'postalCode' AS postal_code, CASE
		WHEN instr(folded, ' ' || lower(details ->> 'postalCode') || ' ') THEN substr(folded, instr(folded, ' ' || lower(details ->> 'postalCode') || ' '))
		ELSE lower((details ->> 'postalCode') || ' ' || (details ->> 'place'))
	END AS address
	FROM professionals WHERE listed AND +state = 'approved'
) AS therapist, json_each('[' || replace(json_quote(replace(address, '-', ' ')), ' ', '","') || ']') AS word
WHERE word.value <> '';
--> statement-breakpoint
CREATE TRIGGER therapist_words_insert AFTER INSERT ON professionals WHEN new.listed BEGIN
	INSERT INTO therapist_words SELECT * FROM listed_therapist_words WHERE professional_id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER therapist_words_update AFTER UPDATE OF listed, state, details, folded ON professionals BEGIN
	DELETE FROM therapist_words WHERE professional_id = old.id;
	INSERT INTO therapist_words SELECT * FROM listed_therapist_words WHERE professional_id = new.id;
END;
--> statement-breakpoint
CREATE TRIGGER therapist_words_delete AFTER DELETE ON professionals BEGIN
	DELETE FROM therapist_words WHERE professional_id = old.id;
END;
--> statement-breakpoint
INSERT INTO therapist_words SELECT * FROM listed_therapist_words;
