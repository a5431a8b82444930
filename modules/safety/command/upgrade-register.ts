import { and, eq, isNull, sql } from "drizzle-orm";
import { dayIn } from "offizin";
import { atomically, database, type Env, timeZoneOf } from "offizin/server";
import { assessmentOf, deadlineOf, referenceOf } from "../domain/reports.ts";
import { wordsOfReport } from "../domain/search-words.ts";
import { reports } from "../services/schema.ts";

/** A reporter's "not serious" gave 90 days. It takes an officer's assessment. */
export async function shortenDeadlines(env: Env): Promise<void> {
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
    await atomically(env, [db.update(reports).set({ reportBy }).where(eq(reports.id, report.id))]);
    console.log(
      `Report ${referenceOf(report.id)} has not been assessed, and is now due on ${dayIn(reportBy, timeZone)}.`,
    );
  }
}

/** Release 0.1 took a report out of the search when it erased its author. */
export async function restoreSearchWords(env: Env): Promise<void> {
  const db = database(env);
  for (const report of await db
    .select()
    .from(reports)
    .where(sql`email = '' and folded = ''`))
    await atomically(env, [
      db
        .update(reports)
        .set({ folded: wordsOfReport(report) })
        .where(eq(reports.id, report.id)),
    ]);
}
