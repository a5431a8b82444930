import { and, eq, ne } from "drizzle-orm";
import { isOneOf, keysOf } from "#domain/collections.ts";
import { found } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import type { ListQuery } from "#domain/paging.ts";
import { ENQUIRY_KINDS } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { atomically, containsWords, database } from "#worker/platform/database.ts";
import { AWAITS_REPORT, enquiries, INBOX_ORDER } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { listRows } from "../listing.ts";
import { serveAttachment } from "../media/attachments.ts";
import { auditEntry } from "../office/audit.ts";

/** A draft is its author's alone. */
const isSent = ne(enquiries.state, "draft");

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "people:manage");
  const { state, kind } = query.filters;
  const { rows, total } = await listRows(context, enquiries, query, {
    where: and(
      isSent,
      containsWords(enquiries.folded, fold(query.q)),
      state === "report" ? AWAITS_REPORT : isOneOf(["open", "done"], state) ? eq(enquiries.state, state) : undefined,
      isOneOf(keysOf(ENQUIRY_KINDS), kind) ? eq(enquiries.kind, kind) : undefined,
    ),
    sortable: { name: enquiries.name, createdAt: enquiries.createdAt },
    order: [INBOX_ORDER],
  });
  const summaries = rows.map(({ folded: _, fields, attachment: file, ...row }) => ({
    ...row,
    excerpt: fields.message?.slice(0, 80) ?? "",
    hasAttachment: !!file,
  }));
  return { rows: summaries, total };
}

export async function open({ env, viewer }: AppContext, id: string) {
  requirePermission(viewer, "people:manage");
  const { folded: _, ...enquiry } = found(
    await database(env)
      .select()
      .from(enquiries)
      .where(and(isSent, eq(enquiries.id, id)))
      .get(),
  );
  return enquiry;
}

export async function attachment(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await open(context, id)).attachment, headers);
}

export async function mark(context: AppContext, id: string, as: "open" | "done" | "reported"): Promise<void> {
  const { reportedAt } = await open(context, id);
  const now = Date.now();
  const change = as === "reported" ? { reportedAt: reportedAt ?? now } : { state: as };
  await atomically(context.env, [
    database(context.env)
      .update(enquiries)
      .set({ ...change, changedAt: now })
      .where(eq(enquiries.id, id)),
    auditEntry(context, `mark ${as}`, "enquiry", id),
  ]);
}
