import { and, eq, sql } from "drizzle-orm";
import {
  AppError,
  fold,
  found,
  invalid,
  isOneOf,
  keysOf,
  type ListQuery,
  msg,
  nested,
  PROFESSIONAL_STATES,
  type ProfessionalState,
  requirePermission,
  routePath,
  validate,
} from "offizin";
import {
  type AppContext,
  atomically,
  auditEntry,
  checkProof,
  containsWords,
  endSessionsOf,
  forgetCauses,
  LAST_NAME,
  listRows,
  professionals,
  queueMail,
  readSite,
  requireAsShown,
  requireThat,
  REVIEW_ORDER,
  revokeTokens,
  serveAttachment,
  type Statement,
  storeAndSend,
  storeProof,
} from "offizin/server";
import { proofForm } from "../domain/forms.ts";
import { additions } from "./additions.ts";
import { mailLink } from "./links.ts";
import { becomeApproved, findProfessional, replaceProof, updateProfessional, type Professional } from "./store.ts";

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
  const mail = { to, locale: professional.locale, note };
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
    ...(await additions()).flatMap((addition) => addition.onRejectedOrSuspended?.(id) ?? []),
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
    requireThat(
      "errors.changedSinceShown",
      sql`exists (select 1 from professionals where id = ${id} and state = ${professional.state})`,
    ),
    forgetCauses(context, professional.email),
    ...(await consequences(context, professional, decision, note.trim())),
    auditEntry(context, decision, "professional", id),
  ]);
}
