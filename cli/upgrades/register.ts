import { and, eq, isNull, sql } from "drizzle-orm";
import { assessmentOf, deadlineOf, referenceOf } from "#domain/safety/reports.ts";
import { wordsOfEnquiry } from "#domain/safety/search-words.ts";
import { dayIn } from "#domain/time.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { reports } from "#worker/platform/schema/safety.ts";

// Up to release 0.2 the register was six columns of the inbox. The Worker of that release uses them until it is replaced.

const IN_OLD_REGISTER = sql`(report_by is not null or suspicion is not null)`;
const SHARED = sql.raw(
  "id, kind, locale, name, email, fields, folded, attachment, report_by, reported_at, reported_by, assessment, log, created_at, changed_at",
);

/** Of a report that both Workers have, the later change counts. */
const COPY = sql`insert or replace into reports (status, ${SHARED})
  select case when report_by is null then suspicion when reported_at is null then 'open' else 'reported' end, ${SHARED} from enquiries
  where ${IN_OLD_REGISTER} and not exists (select 1 from reports where reports.id = enquiries.id
    and (reports.changed_at > enquiries.changed_at or author_erased))`;

/** The inbox keeps neither the public form's reports nor those whose author has been erased. */
export const MOVE_REGISTER = [
  COPY,
  sql`delete from enquiries where ${IN_OLD_REGISTER} and (state = 'filed' or email = '')`,
  sql`update enquiries set report_by = null, reported_at = null, reported_by = null, suspicion = null, assessment = null, log = '[]'
    where ${IN_OLD_REGISTER}`,
];

/** A reporter's "not serious" gave 90 days. It takes an officer's assessment. */
async function shortenDeadlines(env: Env): Promise<void> {
  const db = database(env);
  const unassessed = await db
    .select()
    .from(reports)
    .where(and(eq(reports.status, "open"), isNull(reports.assessment), sql`fields ->> 'sideEffect' = 'suspected'`));
  if (unassessed.length === 0) return;
  const timeZone = await timeZoneOf(env);
  for (const report of unassessed) {
    const reportBy = deadlineOf(report, assessmentOf(report), timeZone);
    if (reportBy === report.reportBy) continue;
    await db.update(reports).set({ reportBy }).where(eq(reports.id, report.id));
    console.log(
      `Report ${referenceOf(report.id)} has not been assessed, and is now due on ${dayIn(reportBy, timeZone)}.`,
    );
  }
}

/** Release 0.1 took a report out of the search when it erased its author. */
async function restoreSearchWords(env: Env): Promise<void> {
  const db = database(env);
  for (const report of await db
    .select()
    .from(reports)
    .where(sql`email = '' and folded = ''`))
    await db
      .update(reports)
      .set({ folded: wordsOfEnquiry(report) })
      .where(eq(reports.id, report.id));
}

/** While an old Worker serves, its register is only copied, so that it works on if the upload fails. */
export async function upgradeRegister(env: Env, oldWorkerServes: boolean): Promise<void> {
  await atomically(env, oldWorkerServes ? [COPY] : MOVE_REGISTER);
  await restoreSearchWords(env);
  await shortenDeadlines(env);
}
