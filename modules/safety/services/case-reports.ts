import { and, desc, eq, sql } from "drizzle-orm";
import { AppError, found, notFound, requirePermission, validate } from "offizin";
import {
  type AppContext,
  database,
  guardAgainstFloods,
  guardReportsAgainstFloods,
  idFrom,
  isCollision,
  randomId,
  requireThat,
  submissionId,
} from "offizin/server";
import { enquiries, rowOf, submitEnquiry } from "#modules/inbox/server.ts";
import { caseDraftForm, caseReportForm } from "../domain/forms.ts";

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
): Promise<{ fields: Record<string, string>; isDraft: boolean; changedAt: number }> {
  const { fields, state, changedAt } = found(
    await database(context.env)
      .select()
      .from(enquiries)
      .where(and(isMine(context), eq(enquiries.id, id)))
      .get(),
  );
  return { fields, isDraft: state === "draft", changedAt };
}

/** Where a form's values come from. `shownState` is a draft's time of change, or for a blank form something random. */
export interface Origin {
  id: string;
  shownState: string;
}

const changedElsewhere = () => new AppError("conflict", "caseReport.changedElsewhere");

const isAsShown = (context: AppContext, { id, shownState }: Origin) =>
  and(isMyDraft(context, id), shownState ? eq(enquiries.changedAt, Number(shownState) || 0) : undefined);

/** Tells the draft's id. Two forms make two drafts, however alike they are, and one form sent twice makes one. */
export async function saveDraft(context: AppContext, origin: Origin, input: unknown): Promise<string> {
  const by = author(context);
  await guardAgainstFloods(context);
  const fields = validate(caseDraftForm, input);
  const db = database(context.env);
  const id = origin.id || idFrom("draft", by.professionalId, origin.shownState || randomId(), fields);
  const row = rowOf(context, { ...by, id, fields }, "draft");
  if (!origin.id)
    return db
      .insert(enquiries)
      .values(row)
      .onConflictDoNothing()
      .then(() => id);

  const saved = await db.update(enquiries).set(row).where(isAsShown(context, origin)).returning({ id: enquiries.id });
  if (saved.length > 0) return id;
  throw origin.shownState ? changedElsewhere() : notFound();
}

export async function discardDraft(context: AppContext, origin: Origin): Promise<void> {
  const db = database(context.env);
  await db.delete(enquiries).where(isAsShown(context, origin));
  if ((await db.$count(enquiries, isMyDraft(context, origin.id))) > 0) throw changedElsewhere();
}

/** Returns false for a duplicate submission, and then keeps the draft. */
export async function submit(context: AppContext, origin: Origin, input: unknown): Promise<boolean> {
  const by = author(context);
  await guardReportsAgainstFloods(context);
  const fields = validate(caseReportForm, input);
  const isUnchanged = sql`exists (select 1 from enquiries where ${isAsShown(context, origin)})`;
  const alongside = [
    ...(origin.id && origin.shownState ? [requireThat("errors.changedSinceShown", isUnchanged)] : []),
    database(context.env).delete(enquiries).where(isMyDraft(context, origin.id)),
  ];
  const report = { ...by, id: await submissionId(context, input, "case report", fields), fields };
  return submitEnquiry(context, report, { alongside, isReport: fields.sideEffect !== "none" }).catch((error: Error) =>
    Promise.reject(isCollision(error) ? changedElsewhere() : error),
  );
}
