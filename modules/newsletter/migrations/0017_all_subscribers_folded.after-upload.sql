-- Only cron read this, to catch up with what release 0.1 wrote.
DROP INDEX `subscribers_unfolded`;
