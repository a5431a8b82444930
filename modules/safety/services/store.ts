import { type SQL, and, eq, sql } from "drizzle-orm";
import { found, requirePermission } from "offizin";
import { type AppContext, database, queueFilesForDeletion, type Statement } from "offizin/server";
import { enquiries } from "#modules/inbox/server.ts";
import type { Case, LogEntry } from "../domain/reports.ts";
import { wordsOfReport } from "../domain/search-words.ts";
import { reports } from "./schema.ts";

export type StoredReport = typeof reports.$inferSelect;

/** A report, or a message of the inbox in the same shape. */
export type RegisterEntry = Omit<StoredReport, "status"> & Pick<Case, "status">;

type Sent = Pick<StoredReport, "id" | "kind" | "locale" | "name" | "email" | "fields" | "attachment" | "createdAt">;

/** What someone has sent, before anyone has worked on it. */
export function entryFor<Status extends RegisterEntry["status"]>(sent: Sent, status: Status) {
  const { id, kind, locale, name, email, fields, attachment, createdAt } = sent;
  return {
    id,
    kind,
    locale,
    name,
    email,
    fields,
    attachment,
    createdAt,
    status,
    reportBy: null,
    reportedAt: null,
    reportedBy: null,
    assessment: null,
    authorErased: false,
    log: [] as LogEntry[],
    folded: wordsOfReport(sent),
    changedAt: createdAt,
  };
}

/** `safety:manage` may read reports, complaints and open enquiries. An admin may read any enquiry that is no draft. */
export async function readEntry({ env, viewer }: AppContext, id: string): Promise<RegisterEntry> {
  requirePermission(viewer, "safety:manage");
  const db = database(env);
  const isReachable = viewer.staff?.roles.includes("Admin")
    ? sql`state != 'draft'`
    : sql`(state = 'open' or kind = 'complaint')`;
  const [report, message] = await Promise.all([
    db.select().from(reports).where(eq(reports.id, id)).get(),
    db
      .select()
      .from(enquiries)
      .where(and(eq(enquiries.id, id), isReachable))
      .get(),
  ]);
  return report ?? entryFor(found(message), "unjudged");
}

/** A dismissed message is no report, so its copy goes when the inbox no longer has it. */
export const deleteDismissed = (which: SQL): Statement[] => {
  const gone = sql`reports where status = 'dismissed' and ${which} and not exists (select 1 from enquiries where id = reports.id)`;
  return [queueFilesForDeletion(sql`select attachment from ${gone}`), sql`delete from ${gone}`];
};
