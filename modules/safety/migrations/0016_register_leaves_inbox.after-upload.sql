-- Also before the upload.
-- Up to release 0.2 the register was six columns of the inbox. Of a report that both tables have, the later change counts.
INSERT OR REPLACE INTO reports (status, id, kind, locale, name, email, fields, folded, attachment, report_by, reported_at, reported_by, assessment, log, created_at, changed_at)
	SELECT CASE WHEN report_by IS NULL THEN suspicion WHEN reported_at IS NULL THEN 'open' ELSE 'reported' END, id, kind, locale, name, email, fields, folded, attachment, report_by, reported_at, reported_by, assessment, log, created_at, changed_at
	FROM enquiries WHERE (report_by IS NOT NULL OR suspicion IS NOT NULL)
	AND NOT EXISTS (SELECT 1 FROM reports WHERE reports.id = enquiries.id AND (reports.changed_at > enquiries.changed_at OR author_erased));--> statement-breakpoint
-- The inbox keeps neither the public form's reports nor those whose author has been erased.
DELETE FROM enquiries WHERE (report_by IS NOT NULL OR suspicion IS NOT NULL) AND (state = 'filed' OR email = '');--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `report_by`;--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `reported_at`;--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `reported_by`;--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `suspicion`;--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `assessment`;--> statement-breakpoint
ALTER TABLE `enquiries` DROP COLUMN `log`;
