import { and, eq, sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { isOneOf, keysOf } from "#domain/collections.ts";
import { AppError, found, invalid } from "#domain/errors.ts";
import { fold } from "#domain/folding.ts";
import { proofForm } from "#domain/forms/professionals.ts";
import { msg, nested } from "#domain/messages.ts";
import type { ListQuery } from "#domain/paging.ts";
import { PROFESSIONAL_STATES, type ProfessionalState } from "#domain/people.ts";
import { requirePermission } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import { atomically, containsWords, requireThat, type Statement } from "#worker/platform/database.ts";
import { LAST_NAME, professionals, REVIEW_ORDER } from "#worker/platform/schema/accounts.ts";
import { endSessionsOf } from "../accounts/sessions.ts";
import { revokeTokens } from "../accounts/tokens.ts";
import { type AppContext, requireAsShown } from "../context.ts";
import { listRows } from "../listing.ts";
import { forgetCauses, queueMail } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { checkProof, serveAttachment, storeProof } from "../media/attachments.ts";
import { auditEntry } from "../office/audit.ts";
import { readSite } from "../site.ts";
import { mailLink } from "./links.ts";
import {
  becomeApproved,
  findProfessional,
  localeOf,
  replaceProof,
  updateProfessional,
  type Professional,
} from "./store.ts";

type Decision = "approve" | "reject" | "askForProof" | "resend" | "suspend";

const POSSIBLE: Record<ProfessionalState, Decision[]> = {
  unverified: ["resend"],
  pending: ["approve", "askForProof", "reject"],
  approved: ["resend", "suspend"],
  rejected: ["approve", "askForProof"],
  suspended: ["approve"],
};

/** What a decision rests on. */
const decisionStateOf = (one: Pick<Professional, "state" | "proofAskedAt" | "proof">) =>
  `${one.state} ${one.proofAskedAt} ${one.proof?.blob}`;

function shown({ passwordHash, folded: _, ...professional }: Professional) {
  return {
    ...professional,
    hasPassword: passwordHash !== null,
    decisions: POSSIBLE[professional.state],
    decisionState: decisionStateOf(professional),
  };
}

async function load(context: AppContext, id: string): Promise<Professional> {
  requirePermission(context.viewer, "professionals:manage");
  return found(await findProfessional(context, "id", id));
}

export async function list(context: AppContext, query: ListQuery) {
  requirePermission(context.viewer, "professionals:manage");
  const { state } = query.filters;
  const { rows, total } = await listRows(context, professionals, query, {
    where: and(
      containsWords(professionals.folded, fold(query.q)),
      isOneOf(keysOf(PROFESSIONAL_STATES), state) ? eq(professionals.state, state) : undefined,
    ),
    sortable: { name: LAST_NAME, email: professionals.email, createdAt: professionals.createdAt },
    order: [REVIEW_ORDER],
  });
  return { rows: rows.map(shown), total };
}

export async function open(context: AppContext, id: string) {
  return shown(await load(context, id));
}

export async function proof(context: AppContext, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(context, (await load(context, id)).proof, headers);
}

/** For a proof that came by mail. */
export async function attachProof(context: AppContext, id: string, input: unknown): Promise<void> {
  await load(context, id);
  const checked = await checkProof(validate(proofForm, input).proof);
  const statements = [
    ...replaceProof(context, id, checked?.attachment ?? null),
    auditEntry(context, "attach proof", "professional", id),
  ];
  await atomically(context.env, [...statements, ...(await storeProof(context, checked))]);
}

async function consequences(
  context: AppContext,
  professional: Professional,
  decision: Decision,
  note: string,
): Promise<Statement[]> {
  const { id, email: to, state, passwordHash, docCheckId } = professional;
  const mail = { to, locale: localeOf(professional), note };
  const become = (next: ProfessionalState, proofAskedAt: number | null = null) =>
    updateProfessional(context, id, { state: next, note, proofAskedAt, preApproved: false });
  // Where the applicant's market has no professional area, the login leads on to one that has.
  const { market } = await readSite(context, mail.locale);
  const area = routePath(market.professionals ? "professional/overview" : "accounts/professional-login");
  const access = () =>
    (passwordHash ?? docCheckId)
      ? queueMail(context, { ...mail, kind: "approved", path: area })
      : mailLink(context, id, { ...mail, kind: "choosePassword" }, "professionalPassword");
  const shutOut = async (next: "rejected" | "suspended") => [
    become(next),
    revokeTokens(context, id),
    endSessionsOf(context.env, id),
    sql`delete from bookings where professional_id = ${id} and ends_at > ${Date.now()}`,
    ...(await queueMail(context, { ...mail, kind: next, path: routePath("contact") })),
  ];

  switch (decision) {
    case "approve":
      return [updateProfessional(context, id, { note }), ...becomeApproved(context, professional), ...(await access())];
    case "resend":
      return state === "unverified"
        ? mailLink(context, id, { ...mail, kind: "confirmApplication" }, "application")
        : access();
    case "askForProof":
      return [
        become("pending", Date.now()),
        ...(await mailLink(context, id, { ...mail, kind: "proofWanted" }, "proof")),
      ];
    case "reject":
      if (!note) throw invalid({ note: "problems.required" });
      return shutOut("rejected");
    case "suspend":
      return shutOut("suspended");
  }
}

export async function decide(context: AppContext, id: string, decision: string, note: string): Promise<void> {
  const professional = await load(context, id);
  if (note.length > 2000) throw invalid({ note: "problems.tooLong" });
  const meanwhile = msg("errors.decidedMeanwhile", {
    state: nested(PROFESSIONAL_STATES[professional.state]),
    note: professional.note,
  });
  const hasOnlyNewProof =
    professional.state === "pending" && !professional.proofAskedAt && context.shownState?.startsWith("pending ");
  requireAsShown(context, decisionStateOf(professional), hasOnlyNewProof ? "errors.changedSinceShown" : meanwhile);
  if (!isOneOf(POSSIBLE[professional.state], decision)) throw new AppError("conflict", meanwhile);
  await storeAndSend(context, [
    requireThat(sql`exists (select 1 from professionals where id = ${id} and state = ${professional.state})`),
    forgetCauses(context, professional.email),
    ...(await consequences(context, professional, decision, note.trim())),
    auditEntry(context, decision, "professional", id),
  ]);
}
