-- Also before the upload.
-- Up to release 0.2 an approval held while its event had the release's edition.
UPDATE releases SET check_state = iif(state IN ('published', 'discarded'), 'done', 'due'),
	approvals = (SELECT json_group_array(json_object('author', author, 'at', at, 'markets', json(markets)))
		FROM (SELECT * FROM release_events WHERE release_id = releases.id AND kind = 'approve' AND edition = releases.edition ORDER BY number));--> statement-breakpoint
-- It kept a draft with its item. Each becomes an open release, and that of a text or picture joins its page's.
CREATE TABLE moved_drafts AS SELECT type, id, head, draft_base, draft_times, changed_by, changed_at, published, lower(hex('draft ' || type || ' ' || id || ' ' || sequence)) AS release_id
	FROM items WHERE draft_base IS NOT NULL AND published IS NOT head;--> statement-breakpoint
UPDATE moved_drafts SET release_id = coalesce((SELECT page.release_id FROM moved_drafts AS page WHERE page.type = 'page'
	AND substr(moved_drafts.id, 1, length(page.id) + 1) = page.id || '-' ORDER BY length(page.id) DESC LIMIT 1), release_id) WHERE type IN ('text', 'image');--> statement-breakpoint
INSERT OR IGNORE INTO releases (id, name, is_own, state, publish_at, withdraw_at, locale, created_by, changed_at)
	SELECT release_id, coalesce(data ->> '$.title."de-DE"', data ->> '$.name."de-DE"', iif(json_type(data, '$.name') = 'text', data ->> 'name', NULL), id),
		true, 'open', draft_times ->> 'publishAt', draft_times ->> 'withdrawAt', 'de-DE', changed_by, changed_at
	FROM moved_drafts JOIN revisions USING (type, id) WHERE number = head ORDER BY type IN ('text', 'image');--> statement-breakpoint
INSERT INTO release_changes (release_id, type, id, action, base, revision) SELECT release_id, type, id, 'publish', draft_base, head FROM moved_drafts;--> statement-breakpoint
UPDATE releases SET authors = written.names FROM (SELECT release_id, json_group_object(author, json('true')) AS names
	FROM (SELECT DISTINCT release_id, author FROM moved_drafts JOIN revisions USING (type, id) WHERE (draft AND number > draft_base) OR number = head) GROUP BY release_id) AS written
	WHERE id = written.release_id;--> statement-breakpoint
DROP TABLE moved_drafts;--> statement-breakpoint
-- An item lists the oldest of its own waiting versions.
UPDATE items SET head = (SELECT revision FROM release_changes AS change JOIN releases ON releases.id = release_id
		WHERE waits AND is_own AND revision IS NOT NULL AND change.type = items.type AND change.id = items.id ORDER BY releases.rowid LIMIT 1)
	WHERE (type, id) IN (SELECT type, change.id FROM release_changes AS change JOIN releases ON releases.id = release_id WHERE waits AND is_own AND revision IS NOT NULL);--> statement-breakpoint

DROP INDEX `releases_unchecked`;--> statement-breakpoint
ALTER TABLE `releases` DROP COLUMN `checked_version`;--> statement-breakpoint
ALTER TABLE `releases` DROP COLUMN `progress`;--> statement-breakpoint
ALTER TABLE `items` DROP COLUMN `draft_base`;--> statement-breakpoint
ALTER TABLE `items` DROP COLUMN `draft_times`;