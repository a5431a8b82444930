import { type SQL, and, eq, sql } from "drizzle-orm";
import { isOneOf, keysOf, own } from "#domain/collections.ts";
import { AppError, found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import type { ListQuery } from "#domain/paging.ts";
import { ENQUIRY_KINDS } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { atomically, containsWords, database } from "#worker/platform/database.ts";
import { AWAITS_REPORT, INBOX_ORDER, IS_UNDECIDED, enquiries } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { serveAttachment } from "../media/attachments.ts";
import { auditEntry } from "../office/audit.ts";
import { type Entry, standingOf } from "../safety/register.ts";

/** A draft is its author's alone. */
const IN_INBOX = sql`+state in ('open', 'done')`;

const STATE_CONDITIONS: Record<string, SQL> = {
  open: sql`state = 'open'`,
  done: sql`state = 'done' and not (${AWAITS_REPORT})`,
  report: AWAITS_REPORT,
  possible: IS_UNDECIDED,
};

function summaryOf(entry: Entry, timeZone: string) {
  const { id, kind, name, email, locale, attachment: file, createdAt, reportBy, reportedAt } = entry;
  const awaitsReport = Boolean(reportBy && !reportedAt);
  return {
    id,
    kind: kind as keyof typeof ENQUIRY_KINDS,
    name,
    email,
    locale,
    createdAt,
    awaitsReport,
    attachment: file?.name,
    // Release 0.1 let a report be done before it was reported.
    state: entry.state === "done" && !awaitsReport ? ("done" as const) : ("open" as const),
    standing: standingOf(entry, timeZone),
  };
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "people:manage");
  const { state = "", kind } = query.filters;
  const [timeZone, { rows, total }] = await Promise.all([
    timeZoneOf(context.env),
    listRows(context, enquiries, query, {
      where: and(
        IN_INBOX,
        containsWords(enquiries.folded, fold(query.q)),
        own(STATE_CONDITIONS, state),
        isOneOf(keysOf(ENQUIRY_KINDS), kind) ? eq(enquiries.kind, kind) : undefined,
      ),
      sortable: { name: enquiries.name, createdAt: enquiries.createdAt },
      order: [INBOX_ORDER],
    }),
  ]);
  const summaries = rows.map((row) => ({
    ...summaryOf(row, timeZone),
    excerpt: row.fields.message?.slice(0, 80) ?? "",
  }));
  return { rows: summaries, total };
}

async function read({ env, viewer }: AppContext, id: string): Promise<Entry> {
  requirePermission(viewer, "people:manage");
  return found(
    await database(env)
      .select()
      .from(enquiries)
      .where(and(IN_INBOX, eq(enquiries.id, id)))
      .get(),
  );
}

export async function open(context: AppContext, id: string) {
  const [entry, timeZone] = await Promise.all([read(context, id), timeZoneOf(context.env)]);
  return { ...summaryOf(entry, timeZone), fields: entry.fields };
}

export async function attachment(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await read(context, id)).attachment, headers);
}

export async function mark(context: AppContext, id: string, state: "open" | "done"): Promise<void> {
  const { reportBy, reportedAt } = await read(context, id);
  if (state === "done" && reportBy && !reportedAt) throw new AppError("conflict", "errors.reportFirst");
  await atomically(context.env, [
    database(context.env).update(enquiries).set({ state, changedAt: Date.now() }).where(eq(enquiries.id, id)),
    auditEntry(context, `mark ${state}`, "enquiry", id),
  ]);
}
