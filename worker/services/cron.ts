import { sql } from "drizzle-orm";
import { DAY, HOUR } from "#domain/time.ts";
import { readVersion } from "../platform/content/current.ts";
import { readSnapshot } from "../platform/content/queries.ts";
import { count, raise } from "../platform/counters.ts";
import { atomically } from "../platform/database.ts";
import type { Env, WaitUntil } from "../platform/env.ts";
import { noteHealth } from "../platform/health.ts";
import { logFailure } from "../platform/log.ts";
import { NEVER } from "../platform/outbox.ts";
import { clearAfterRestore, isRestoring } from "../platform/restores.ts";
import { keepUp } from "./bookings/upkeep.ts";
import { systemContext } from "./context.ts";
import { forgettingFigures } from "./figures/reading.ts";
import { alertIfMailFails } from "./mail/alerts.ts";
import { deliverAll } from "./mail/delivery.ts";
import { markAsStray } from "./media/attachments.ts";
import { syncBrevo } from "./newsletter/brevo-sync.ts";
import { foldSubscribers } from "./newsletter/store.ts";
import { removeStrayFiles } from "./personal-data/held.ts";
import { checkUnsettled } from "./releases/check.ts";
import { remindDrugSafety } from "./safety/alerts.ts";
import { screenMessages } from "./safety/screening.ts";
import { refreshPrices } from "./shop.ts";

const SENT_MAIL_DAYS = 30;

async function applyRetention(env: Env, now: number): Promise<void> {
  const { retention } = (await readSnapshot(env, ["site"])).setting("site");
  const ago = (days: number) => now - days * DAY;
  // The register keeps its own copy for good. No entry goes before it has been read for signal words.
  const oldEnquiries = sql`screened != '' and rowid in (
  select rowid from enquiries where state = 'done' and kind = 'caseReport' and changed_at < ${ago(retention.caseReports)}
  union all select rowid from enquiries where state = 'done' and kind in ('contact', 'request') and changed_at < ${ago(retention.messages)})`;
  const oldApplications = sql`state = 'unverified' and changed_at < ${ago(retention.unconfirmed)} or state = 'rejected' and changed_at < ${ago(retention.rejected)}`;
  await atomically(env, [
    markAsStray(
      sql`select attachment from enquiries where ${oldEnquiries} union all select proof from professionals where ${oldApplications}`,
    ),
    sql`delete from reports where status = 'dismissed' and id in (select id from enquiries where ${oldEnquiries})`,
    sql`delete from enquiries where ${oldEnquiries}`,
    sql`delete from professionals where ${oldApplications}`,
    sql`delete from subscribers where confirmed_at is null and requested_at < ${ago(retention.unconfirmed)}`,
    sql`delete from outbox where due_at is null and created_at < ${ago(SENT_MAIL_DAYS)}`,
    sql`delete from outbox where due_at = ${NEVER} and created_at < ${ago(SENT_MAIL_DAYS)}`,
    sql`delete from registration_links where expires_at < ${ago(retention.unconfirmed)}`,
    ...forgettingFigures(now),
    sql`delete from bookings where ends_at < ${ago(retention.messages)}`,
    ...["sessions", "guests", "tokens", "counters"].map(
      (table) => sql`delete from ${sql.raw(table)} where expires_at < ${now}`,
    ),
  ]);
}

/** Cron's work. Runs may overlap or be skipped, so each job looks at what is due, and one that fails stops no other. */
export async function runCron(env: Env, waitUntil: WaitUntil, scheduledTime: number): Promise<void> {
  const now = Math.max(scheduledTime, Date.now());
  const hourly = (name: string, job: () => Promise<unknown>) => async () => {
    const [runs] = await count(env, raise({ name, window: HOUR }, 1, now));
    if (runs?.count === 1) await job();
  };
  const jobs = {
    "clearing up after a restore": () => clearAfterRestore(env, now),
    "noting the run": () => noteHealth(env, "cron", Object.keys(env)),
    "checking releases": () => checkUnsettled({ env, waitUntil }),
    "applying the schedule": () => readVersion(env),
    "screening messages": () => screenMessages(systemContext(env, waitUntil, "cron")),
    "reminding drug safety": hourly("deadlines", () => remindDrugSafety(systemContext(env, waitUntil, "cron"), now)),
    "keeping bookings up": () => keepUp(systemContext(env, waitUntil, "cron"), now),
    "sending mail": () => deliverAll(systemContext(env, waitUntil, "cron"), now),
    "watching mail": hourly("failing mail", () => alertIfMailFails(systemContext(env, waitUntil, "cron"), now)),
    "folding subscribers": () => foldSubscribers(env),
    "applying retention": hourly("retention", () => applyRetention(env, now)),
    "removing files": () => removeStrayFiles(env, now),
    "refreshing prices": hourly("prices", () => refreshPrices(systemContext(env, waitUntil, "shop"))),
    "syncing Brevo": () => syncBrevo(systemContext(env, waitUntil, "cron"), now),
  };
  for (const [name, job] of Object.entries(jobs)) {
    try {
      // Asked before each job, since a restore may begin during a run.
      if (await isRestoring(env)) return;
      await job();
    } catch (error) {
      logFailure(name, error);
    }
  }
}
