-- DocCheck sends 0 for a missing id. Everyone who came with it was let into the one account that had stored it.
DELETE FROM sessions WHERE account_id IN (SELECT id FROM professionals WHERE doccheck_id = '0');--> statement-breakpoint
UPDATE professionals SET doccheck_id = NULL WHERE doccheck_id = '0';--> statement-breakpoint
UPDATE guests SET doccheck_id = NULL WHERE doccheck_id = '0';
