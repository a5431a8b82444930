-- Release 0.1 kept an item's times with the item. Each becomes a release, and a scheduled draft moves into its own.
INSERT INTO releases (id, name, is_own, state, publish_at, authors, locale, created_by, changed_at, published_by, checked_version, ready_at)
	SELECT lower(hex('publish ' || type || ' ' || items.id || ' ' || sequence)), id, true, 'scheduled', publish_at, json_object(changed_by, json('true')), 'de-DE', changed_by, changed_at, changed_by, '', changed_at
	FROM items WHERE publish_at IS NOT NULL;--> statement-breakpoint
INSERT INTO release_changes (release_id, type, id, action, base, revision, reason, note)
	SELECT lower(hex('publish ' || type || ' ' || items.id || ' ' || sequence)), type, id, 'publish', coalesce(published, head), head, note, note
	FROM (SELECT *, coalesce((SELECT note FROM audit WHERE audit.type = items.type AND audit.id = items.id AND action = 'schedule' ORDER BY sequence DESC LIMIT 1), '') AS note FROM items WHERE publish_at IS NOT NULL) AS items;--> statement-breakpoint
INSERT INTO releases (id, name, is_own, state, publish_at, authors, locale, created_by, changed_at, published_by, checked_version, ready_at)
	SELECT lower(hex('withdraw ' || type || ' ' || items.id || ' ' || sequence)), id, true, 'scheduled', withdraw_at, json_object(changed_by, json('true')), 'de-DE', changed_by, changed_at, changed_by, '', changed_at
	FROM items WHERE withdraw_at IS NOT NULL;--> statement-breakpoint
INSERT INTO release_changes (release_id, type, id, action, base, revision, reason, note)
	SELECT lower(hex('withdraw ' || type || ' ' || items.id || ' ' || sequence)), type, id, 'withdraw', coalesce(published, head), NULL, note, note
	FROM (SELECT *, coalesce((SELECT note FROM audit WHERE audit.type = items.type AND audit.id = items.id AND action = 'schedule' ORDER BY sequence DESC LIMIT 1), '') AS note FROM items WHERE withdraw_at IS NOT NULL) AS items;--> statement-breakpoint
UPDATE items SET head = coalesce(published, head) WHERE publish_at IS NOT NULL;--> statement-breakpoint
UPDATE content_version SET next_change_at = (SELECT min(publish_at) FROM releases WHERE ready_at IS NOT NULL);--> statement-breakpoint
-- It noted no base for a draft, since all started from the published revision.
UPDATE items SET draft_base = published WHERE draft_base IS NULL AND published <> head;--> statement-breakpoint
-- A setting that was never published is public with its defaults, so what it has is a draft of those.
UPDATE items SET draft_base = 0 WHERE type IN ('addresses', 'brand', 'favourites', 'market', 'rules', 'shopPrices', 'signalWords', 'site', 'synonyms', 'wording')
	AND published IS NULL AND draft_base IS NULL AND NOT EXISTS (SELECT 1 FROM release_changes AS change WHERE change.type = items.type AND change.id = items.id);--> statement-breakpoint
DROP INDEX `items_publish_at`;--> statement-breakpoint
DROP INDEX `items_withdraw_at`;--> statement-breakpoint
ALTER TABLE `items` DROP COLUMN `publish_at`;--> statement-breakpoint
ALTER TABLE `items` DROP COLUMN `withdraw_at`;
