import { and, desc, eq, sql } from "drizzle-orm";
import { found } from "#domain/errors.ts";
import { caseDraftForm, caseReportForm } from "#domain/forms/enquiries.ts";
import { requirePermission } from "#domain/permissions.ts";
import { deadlineFor } from "#domain/safety/reports.ts";
import { validate } from "#domain/validation.ts";
import { timeZoneOf } from "#worker/platform/content/queries.ts";
import { database } from "#worker/platform/database.ts";
import { enquiries } from "#worker/platform/schema/correspondence.ts";
import type { AppContext } from "../context.ts";
import { guardAgainstFloods, submissionId } from "../guards.ts";
import { submitEnquiry, rowOf } from "./filing.ts";

function author({ viewer }: AppContext) {
  requirePermission(viewer, "professional:self");
  const { id, name, email } = found(viewer.professional);
  return { kind: "caseReport" as const, professionalId: id, name, email };
}

/** Every query here goes through this, so nobody reaches another's report. */
const isMine = (context: AppContext) =>
  and(eq(enquiries.kind, "caseReport"), eq(enquiries.professionalId, author(context).professionalId));
const isMyDraft = (context: AppContext, id: string) =>
  and(isMine(context), eq(enquiries.id, id), eq(enquiries.state, "draft"));

export async function mine(context: AppContext) {
  const { id, state, changedAt } = enquiries;
  const rows = await database(context.env)
    .select({ id, state, changedAt, diagnose: sql<string>`substr(coalesce(fields ->> 'diagnose', ''), 1, 80)` })
    .from(enquiries)
    .where(isMine(context))
    .orderBy(desc(changedAt))
    .limit(200);
  return rows.map(({ state: stored, ...report }) => ({ ...report, isDraft: stored === "draft" }));
}

export async function open(
  context: AppContext,
  id: string,
): Promise<{ fields: Record<string, string>; isDraft: boolean }> {
  const { fields, state } = found(
    await database(context.env)
      .select()
      .from(enquiries)
      .where(and(isMine(context), eq(enquiries.id, id)))
      .get(),
  );
  return { fields, isDraft: state === "draft" };
}

/** Tells the draft's id. */
export async function saveDraft(context: AppContext, id: string | undefined, input: unknown): Promise<string> {
  const by = author(context);
  await guardAgainstFloods(context);
  const fields = validate(caseDraftForm, input);
  const db = database(context.env);
  const row = rowOf(context, { ...by, id: id ?? submissionId("draft", by.professionalId, fields), fields }, "draft");
  if (id) found((await db.update(enquiries).set(row).where(isMyDraft(context, id)).returning({ id: enquiries.id }))[0]);
  else await db.insert(enquiries).values(row).onConflictDoNothing();
  return row.id;
}

export async function discardDraft(context: AppContext, id: string): Promise<void> {
  await database(context.env).delete(enquiries).where(isMyDraft(context, id));
}

export async function submit(context: AppContext, draftId: string | undefined, input: unknown): Promise<void> {
  const by = author(context);
  await guardAgainstFloods(context);
  const fields = validate(caseReportForm, input);
  const { sideEffect } = fields;
  const reportBy = sideEffect === "none" ? null : deadlineFor(Date.now(), sideEffect, await timeZoneOf(context.env));
  const alongside = draftId ? [database(context.env).delete(enquiries).where(isMyDraft(context, draftId))] : [];
  await submitEnquiry(
    context,
    { ...by, id: submissionId("case report", by.professionalId, fields), fields, reportBy },
    { alongside },
  );
}
