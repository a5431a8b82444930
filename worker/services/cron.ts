import { sql } from "drizzle-orm";
import { DAY, HOUR } from "#domain/time.ts";
import { fromServers } from "../module/loading.ts";
import type { Job } from "../module/server.ts";
import { readVersion } from "../platform/content/current.ts";
import { readSnapshot } from "../platform/content/queries.ts";
import { count, raise } from "../platform/counters.ts";
import { atomically } from "../platform/database.ts";
import type { Env, WaitUntil } from "../platform/env.ts";
import { noteHealth } from "../platform/health.ts";
import { logFailure } from "../platform/log.ts";
import { NEVER } from "../platform/outbox.ts";
import { clearAfterRestore, isRestoring } from "../platform/restores.ts";
import { trimUnknown } from "./addresses/unknown.ts";
import { tellOfPublications } from "./content/after-publishing.ts";
import { systemContext } from "./context.ts";
import { alertIfMailFails } from "./mail/alerts.ts";
import { deliverAll } from "./mail/delivery.ts";
import { queueFilesForDeletion, removeStrayFiles } from "./media/attachments.ts";
import { endLicences } from "./media/licences.ts";
import { checkDueReleases } from "./releases/check.ts";
import { remindOfReviews } from "./releases/reviews.ts";

const SENT_MAIL_DAYS = 30;

async function applyRetention(env: Env, now: number): Promise<void> {
  const { retention } = (await readSnapshot(env, ["site"])).setting("site");
  const ago = (days: number) => now - days * DAY;
  const oldApplications = sql`state = 'unverified' and changed_at < ${ago(retention.unconfirmed)} or state = 'rejected' and changed_at < ${ago(retention.rejected)}`;
  await atomically(env, [
    ...(await Promise.all((await fromServers("retention")).map(async (deletions) => deletions(retention, now)))).flat(),
    queueFilesForDeletion(sql`select proof as attachment from professionals where ${oldApplications}`),
    sql`delete from professionals where ${oldApplications}`,

    sql`delete from outbox where due_at is null and created_at < ${ago(SENT_MAIL_DAYS)}`,
    sql`delete from outbox where due_at = ${NEVER} and created_at < ${ago(SENT_MAIL_DAYS)}`,
    sql`delete from registration_links where expires_at < ${ago(retention.unconfirmed)}`,

    ...["sessions", "guests", "tokens", "counters", "open_items"].map(
      (table) => sql`delete from ${sql.raw(table)} where expires_at < ${now}`,
    ),
  ]);
}

const FIRST_JOBS: Job[] = [
  { name: "clearing up after a restore", run: ({ env }, now) => clearAfterRestore(env, now) },
  { name: "noting the run", run: ({ env }) => noteHealth(env, "cron", Object.keys(env)) },
  { name: "checking releases", run: checkDueReleases },
  { name: "applying the schedule", run: ({ env }) => readVersion(env) },
  { name: "ending licences", run: endLicences },
  { name: "telling modules of publications", isSlow: true, run: tellOfPublications },
];

/** Mail goes out after the modules' jobs, which cause some. */
const LAST_JOBS: Job[] = [
  { name: "reminding of reviews", hourly: true, run: remindOfReviews },
  { name: "sending mail", run: (context, now) => deliverAll(context, now) },
  { name: "watching mail", hourly: true, run: alertIfMailFails },
  { name: "applying retention", hourly: true, run: ({ env }, now) => applyRetention(env, now) },
  { name: "trimming unknown addresses", run: trimUnknown },
  { name: "removing files", run: ({ env }, now) => removeStrayFiles(env, now) },
];

async function isDue(env: Env, { name, hourly }: Job, now: number): Promise<boolean> {
  if (!hourly) return true;
  const [runs] = await count(env, raise({ name, window: HOUR }, 1, now));
  return runs?.count === 1;
}

/** Cron's work. Runs may overlap or be skipped, so each job looks at what is due, and one that fails stops no other. */
export async function runCron(env: Env, waitUntil: WaitUntil, scheduledTime: number): Promise<void> {
  const now = Math.max(scheduledTime, Date.now());
  const jobs = [...FIRST_JOBS, ...(await fromServers("jobs")).flat(), ...LAST_JOBS];
  for (const job of jobs.toSorted((one, other) => Number(one.isSlow ?? false) - Number(other.isSlow ?? false))) {
    try {
      // Asked before each job, since a restore may begin during a run.
      if (await isRestoring(env)) return;
      if (await isDue(env, job, now)) await job.run(systemContext(env, waitUntil, job.author ?? "cron"), now);
    } catch (error) {
      logFailure(job.name, error);
    }
  }
}
