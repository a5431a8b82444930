import { and, desc, eq } from "drizzle-orm";
import { caseDraftForm, caseReportForm } from "../../domain/forms/enquiries.ts";
import { REPORTING_DAYS } from "../../domain/people.ts";
import { demand } from "../../domain/permissions.ts";
import { found } from "../../domain/refusal.ts";
import { DAY } from "../../domain/time.ts";
import { validate } from "../../domain/validation.ts";
import { database } from "../../platform/database.ts";
import { enquiries } from "../../platform/schema/correspondence.ts";
import type { Call } from "../call.ts";
import { guardAgainstFloods, submissionId } from "../guards.ts";
import { file, rowOf } from "./filing.ts";

function author({ viewer }: Call) {
  demand(viewer, "professional:self");
  const { id, name, email } = found(viewer.professional);
  return { kind: "caseReport" as const, professionalId: id, name, email };
}

/** Every query here goes through this, so nobody reaches another's report. */
const isMine = (call: Call) =>
  and(eq(enquiries.kind, "caseReport"), eq(enquiries.professionalId, author(call).professionalId));
const isMyDraft = (call: Call, id: string) => and(isMine(call), eq(enquiries.id, id), eq(enquiries.state, "draft"));

export async function mine(call: Call) {
  const rows = await database(call.env)
    .select()
    .from(enquiries)
    .where(isMine(call))
    .orderBy(desc(enquiries.changedAt))
    .limit(200);
  return rows.map(({ id, state, fields, changedAt }) => ({
    id,
    isDraft: state === "draft",
    diagnose: fields.diagnose?.slice(0, 80) ?? "",
    changedAt,
  }));
}

export async function open(call: Call, id: string): Promise<{ fields: Record<string, string>; isDraft: boolean }> {
  const { fields, state } = found(
    await database(call.env)
      .select()
      .from(enquiries)
      .where(and(isMine(call), eq(enquiries.id, id)))
      .get(),
  );
  return { fields, isDraft: state === "draft" };
}

/** Tells the draft's id. */
export async function saveDraft(call: Call, id: string | undefined, input: unknown): Promise<string> {
  const by = author(call);
  await guardAgainstFloods(call);
  const fields = validate(caseDraftForm, input);
  const db = database(call.env);
  const row = rowOf(call, { ...by, id: id ?? submissionId("draft", by.professionalId, fields), fields }, "draft");
  if (id) found((await db.update(enquiries).set(row).where(isMyDraft(call, id)).returning({ id: enquiries.id }))[0]);
  else await db.insert(enquiries).values(row).onConflictDoNothing();
  return row.id;
}

export async function discardDraft(call: Call, id: string): Promise<void> {
  await database(call.env).delete(enquiries).where(isMyDraft(call, id));
}

export async function submit(call: Call, draftId: string | undefined, input: unknown): Promise<void> {
  const by = author(call);
  await guardAgainstFloods(call);
  const fields = validate(caseReportForm, input);
  const reportBy = fields.sideEffect === "none" ? null : Date.now() + REPORTING_DAYS[fields.sideEffect] * DAY;
  const alongside = draftId ? [database(call.env).delete(enquiries).where(isMyDraft(call, draftId))] : [];
  await file(
    call,
    { ...by, id: submissionId("case report", by.professionalId, fields), fields, reportBy },
    { alongside },
  );
}
