import { type SQL, and, eq, sql } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import { can, requirePermission } from "#domain/permissions.ts";
import type { Case, LogEntry } from "#domain/safety/reports.ts";
import { wordsOfEnquiry } from "#domain/safety/search-words.ts";
import { type Statement, database } from "#worker/platform/database.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import { reports } from "#worker/platform/schema/safety.ts";
import type { AppContext } from "../context.ts";
import { markAsStray } from "../media/attachments.ts";

export type StoredReport = typeof reports.$inferSelect;

/** A report, or a message of the inbox in the same shape. */
export type Entry = Omit<StoredReport, "status"> & Pick<Case, "status">;

type Sent = Pick<StoredReport, "id" | "kind" | "locale" | "name" | "email" | "fields" | "attachment" | "createdAt">;

/** What someone has sent, before anyone has worked on it. */
export function entryFor<Status extends Entry["status"]>(sent: Sent, status: Status) {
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
    folded: wordsOfEnquiry(sent),
    changedAt: createdAt,
  };
}

/** Drug safety reaches the register and the messages that nobody has judged. Whoever has the inbox reaches all of that too. */
export async function readEntry({ env, viewer }: AppContext, id: string): Promise<Entry> {
  requirePermission(viewer, "safety:manage");
  const db = database(env);
  const isReachable = can(viewer, "people:manage") ? sql`state != 'draft'` : sql`state = 'open'`;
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
  return [markAsStray(sql`select attachment from ${gone}`), sql`delete from ${gone}`];
};
