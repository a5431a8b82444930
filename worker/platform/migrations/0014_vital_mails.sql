-- Any module can have mails whose refusal the admins must hear of.
ALTER TABLE `outbox` RENAME COLUMN `is_safety` TO `is_vital`;
