-- A search term is not readable until it has been searched five times, on two or more days. The totals stay.
DELETE FROM figures WHERE kind IN ('search', 'noHit') AND subject <> '' AND subject NOT IN (
  SELECT subject FROM figures WHERE kind = 'search' GROUP BY subject HAVING sum(count) >= 5 AND count(DISTINCT day) > 1
);--> statement-breakpoint
-- DocCheck sends 0 for a missing id. Everyone who came with it was let into the one account that had stored it.
DELETE FROM sessions WHERE account_id IN (SELECT id FROM professionals WHERE doccheck_id = '0');--> statement-breakpoint
UPDATE professionals SET doccheck_id = NULL WHERE doccheck_id = '0';--> statement-breakpoint
UPDATE guests SET doccheck_id = NULL WHERE doccheck_id = '0';
