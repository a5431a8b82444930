import { type SQL, and, desc, eq, inArray, sql } from "drizzle-orm";
import { byId, isOneOf, keysOf, own } from "#domain/collections.ts";
import { AppError, found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import type { ListQuery } from "#domain/paging.ts";
import { ENQUIRY_KINDS } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import type { ReportStatus } from "#domain/safety/reports.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { atomically, containsWords, database, jsonList } from "#worker/platform/database.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import { reports } from "#worker/platform/schema/safety.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { serveAttachment } from "../media/attachments.ts";
import { auditEntry } from "../office/audit.ts";
import { standingOf } from "../safety/register.ts";

type Enquiry = typeof enquiries.$inferSelect;

/** A draft is its author's alone. */
const IN_INBOX = sql`+state in ('open', 'done')`;

const hasReport = (status: ReportStatus) => sql`enquiries.id in (select id from reports where status = ${status})`;

const STATE_CONDITIONS: Record<string, SQL> = {
  open: sql`state = 'open'`,
  done: sql`state = 'done' and not ${hasReport("open")}`,
  report: hasReport("open"),
  possible: hasReport("possible"),
};

/** Each entry with how it stands with drug safety. One that must still be reported is not done. */
async function summariesOf({ env }: AppContext, rows: Enquiry[]) {
  const { id, status, reportBy, reportedAt, createdAt } = reports;
  const [timeZone, registered] = await Promise.all([
    timeZoneOf(env),
    database(env)
      .select({ id, status, reportBy, reportedAt, createdAt })
      .from(reports)
      .where(inArray(id, jsonList(rows.map((row) => row.id)))),
  ]);
  const reportsById = byId(registered);
  return rows.map((row) => {
    const report = own(reportsById, row.id);
    const awaitsReport = report?.status === "open";
    return {
      id: row.id,
      kind: row.kind,
      name: row.name,
      email: row.email,
      locale: row.locale,
      createdAt: row.createdAt,
      attachment: row.attachment?.name,
      excerpt: row.fields.message?.slice(0, 80) ?? "",
      awaitsReport,
      state: row.state === "done" && !awaitsReport ? ("done" as const) : ("open" as const),
      standing: report && standingOf(report, timeZone),
    };
  });
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "people:manage");
  const { state = "", kind } = query.filters;
  const { rows, total } = await listRows(context, enquiries, query, {
    where: and(
      IN_INBOX,
      containsWords(enquiries.folded, fold(query.q)),
      own(STATE_CONDITIONS, state),
      isOneOf(keysOf(ENQUIRY_KINDS), kind) ? eq(enquiries.kind, kind) : undefined,
    ),
    sortable: { name: enquiries.name, createdAt: enquiries.createdAt },
    order: [desc(enquiries.createdAt)],
  });
  return { rows: await summariesOf(context, rows), total };
}

async function read({ env, viewer }: AppContext, id: string): Promise<Enquiry> {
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
  const entry = await read(context, id);
  const [summary] = await summariesOf(context, [entry]);
  return { ...found(summary), fields: entry.fields };
}

export async function attachment(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await read(context, id)).attachment, headers);
}

/** Marking an entry as done says that it is no side effect, unless the register has it: then drug safety decides. */
export async function mark(context: AppContext, id: string, state: "open" | "done"): Promise<void> {
  const { awaitsReport, standing } = await open(context, id);
  if (state === "done" && awaitsReport) throw new AppError("conflict", "errors.reportFirst");
  await atomically(context.env, [
    database(context.env).update(enquiries).set({ state, changedAt: Date.now() }).where(eq(enquiries.id, id)),
    auditEntry(context, `mark ${state}`, "enquiry", id, state === "done" && !standing ? "no side effect" : ""),
  ]);
}
