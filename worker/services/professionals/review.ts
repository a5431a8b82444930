import { and, desc, eq, sql } from "drizzle-orm";
import { isOneOf, keysOf } from "../../domain/collections.ts";
import { fold } from "../../domain/folding.ts";
import { proofForm } from "../../domain/forms/professionals.ts";
import type { ListQuery } from "../../domain/paging.ts";
import { PROFESSIONAL_STATES, type ProfessionalState } from "../../domain/people.ts";
import { demand } from "../../domain/permissions.ts";
import { Refusal, found, invalid, said } from "../../domain/refusal.ts";
import { DAY } from "../../domain/time.ts";
import { problem, validate } from "../../domain/validation.ts";
import { atomically, containsWords, type Statement } from "../../platform/database.ts";
import { professionals, type TokenPurpose } from "../../platform/schema/accounts.ts";
import { endSessionsOf } from "../accounts/sessions.ts";
import { issueToken, revokeTokens } from "../accounts/tokens.ts";
import type { Call } from "../call.ts";
import { listRows } from "../listing.ts";
import { post, storeAndSend, type Letter } from "../mail/letters.ts";
import { checkProof, serveAttachment, storeProof } from "../media/attachments.ts";
import { auditEntry } from "../office/audit.ts";
import * as site from "../site.ts";
import { findProfessional, replaceProof, updateProfessional, type Professional } from "./records.ts";

export type Decision = "approve" | "reject" | "askForProof" | "resend" | "suspend";

const POSSIBLE: Record<ProfessionalState, Decision[]> = {
  unverified: ["resend"],
  pending: ["approve", "askForProof", "reject"],
  approved: ["resend", "suspend"],
  rejected: ["approve", "askForProof"],
  suspended: ["approve"],
};

function shown({ passwordHash, folded: _, ...professional }: Professional) {
  return { ...professional, hasPassword: passwordHash !== null, decisions: POSSIBLE[professional.state] };
}

async function load(call: Call, id: string): Promise<Professional> {
  demand(call.viewer, "professionals:manage");
  return found(await findProfessional(call, "id", id));
}

/** Those who are waiting come first, the longest wait on top. */
export async function list(call: Call, query: ListQuery) {
  demand(call.viewer, "professionals:manage");
  const { state } = query.filters;
  const { rows, total } = await listRows(call, professionals, query, {
    where: and(
      containsWords(professionals.folded, fold(query.q)),
      isOneOf(keysOf(PROFESSIONAL_STATES), state) ? eq(professionals.state, state) : undefined,
    ),
    sortable: { name: sql`details ->> 'lastName'`, email: professionals.email, createdAt: professionals.createdAt },
    order: [sql`iif(state = 'pending', created_at, null) nulls last`, desc(professionals.createdAt)],
  });
  return { rows: rows.map(shown), total };
}

export async function open(call: Call, id: string) {
  return shown(await load(call, id));
}

export async function proof(call: Call, id: string, headers: Headers): Promise<Response> {
  return serveAttachment(call, (await load(call, id)).proof, headers);
}

/** For a proof that came by mail. */
export async function attachProof(call: Call, id: string, input: unknown): Promise<void> {
  await load(call, id);
  const checked = await checkProof(validate(proofForm, input).proof);
  const statements = [
    ...replaceProof(call, id, checked?.attachment ?? null),
    auditEntry(call, "attach proof", "professional", id),
  ];
  await atomically(call.env, [...statements, ...(await storeProof(call, checked))]);
}

async function consequences(
  call: Call,
  { id, email: to, locale, state, passwordHash }: Professional,
  decision: Decision,
  note: string,
): Promise<Statement[]> {
  const become = (next: ProfessionalState) => updateProfessional(call, id, { state: next, note });
  const mailLink = async (kind: Letter["kind"], purpose: TokenPurpose, page: string) => {
    const { token, store } = issueToken(call, purpose, id, 7 * DAY);
    return [store, ...(await post(call, { kind, to, locale, note, path: `${page}/${token}` }))];
  };
  // Where the applicant's market has no professional area, the login leads on to one that has.
  const area = (await site.core(call, locale)).market.professionals ? "fachkreise" : "expert-login";
  const access = () =>
    passwordHash
      ? post(call, { kind: "approved", to, locale, path: area })
      : mailLink("choosePassword", "professionalPassword", "reset-password");

  switch (decision) {
    case "approve":
      return [become("approved"), ...(await access())];
    case "resend":
      return state === "unverified" ? mailLink("confirmApplication", "application", "expert-confirm") : access();
    case "askForProof":
      return [become("pending"), ...(await mailLink("proofWanted", "proof", "expert-proof"))];
    case "reject":
      if (!note) throw invalid({ note: problem("required") });
      return [
        become("rejected"),
        revokeTokens(call, id),
        ...(await post(call, { kind: "rejected", to, locale, note, path: "kontakt" })),
      ];
    case "suspend":
      return [become("suspended"), revokeTokens(call, id), endSessionsOf(call.env, id)];
  }
}

export async function decide(call: Call, id: string, decision: string, note: string): Promise<void> {
  const professional = await load(call, id);
  if (note.length > 2000) throw invalid({ note: problem("tooLong") });
  if (!isOneOf(POSSIBLE[professional.state], decision)) {
    throw new Refusal(
      "conflict",
      said("Das passt nicht mehr zum Stand des Antrags.", "This no longer fits the state of the application."),
    );
  }
  await storeAndSend(call, [
    ...(await consequences(call, professional, decision, note.trim())),
    auditEntry(call, decision, "professional", id),
  ]);
}
