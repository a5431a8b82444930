import { addressForm } from "../../domain/forms/accounts.ts";
import { applicationForm, proofForm } from "../../domain/forms/professionals.ts";
import type { ProfessionalState } from "../../domain/people.ts";
import { Refusal, invalid } from "../../domain/refusal.ts";
import { DAY, MINUTE } from "../../domain/time.ts";
import { problem, validate } from "../../domain/validation.ts";
import { database, type Statement } from "../../platform/database.ts";
import { professionals } from "../../platform/schema/accounts.ts";
import { hashPassword, randomId } from "../../platform/secrets.ts";
import { countUse, grantOf } from "../accounts/invitations.ts";
import { demandToken, findToken, issueToken, linkGone, revokeTokens, spendToken } from "../accounts/tokens.ts";
import type { Call } from "../call.ts";
import { guardAgainstFloods, guardRecipient, isBot, submissionId } from "../guards.ts";
import { notifyStaff, post, storeAndSend, wasPosted } from "../mail/letters.ts";
import { checkProof, storeProof } from "../media/attachments.ts";
import {
  detailsOf,
  findProfessional,
  replaceProof,
  searchable,
  subscribe,
  updateProfessional,
  type Professional,
} from "./records.ts";

const WEEK = 7 * DAY;

/** What to tell someone whom we know already: how to choose a first password, or that they have one. */
async function welcomeBack(
  call: Call,
  { id, email: to, state, passwordHash }: Professional,
  cause: string,
): Promise<Statement[]> {
  const { locale } = call;
  if (passwordHash || state !== "approved")
    return post(call, { kind: "alreadyRegistered", to, locale, path: "expert-login", cause });
  const { token, store } = issueToken(call, "professionalPassword", id, WEEK);
  return [store, ...(await post(call, { kind: "choosePassword", to, locale, path: `reset-password/${token}`, cause }))];
}

/** Answers the same for a known and an unknown address. The account, its proof and its mail are stored together or not at all. */
export async function apply(call: Call, input: unknown): Promise<void> {
  await guardAgainstFloods(call);
  const form = validate(applicationForm, input);
  const { email, invitation } = form;
  const details = detailsOf(form);
  const proof = await checkProof(form.proof);
  const cause = submissionId("application", email, details, proof?.fingerprint);
  if (isBot(input) || (await wasPosted(call, cause))) return;

  const preApproved = invitation !== "" && (await grantOf(call, invitation))?.role === "professional";
  if (!preApproved && !proof && !form.proofByMail) throw invalid({ proof: problem("proofMissing") });
  await guardRecipient(call, email);
  const passwordHash = await hashPassword(form.password);

  const known = await findProfessional(call, "email", email);
  if (known && known.state !== "unverified") return storeAndSend(call, await welcomeBack(call, known, cause));

  const id = known?.id ?? randomId();
  const now = Date.now();
  const values = {
    passwordHash,
    locale: call.locale,
    details,
    folded: searchable(email, details),
    preApproved,
    wantsNewsletter: form.newsletter,
    createdAt: now,
  };
  const { token, store } = issueToken(call, "application", id, WEEK);
  const statements = [
    // Whoever applied first with this address has not shown that it is theirs, so their links end here.
    known
      ? updateProfessional(call, id, values)
      : database(call.env)
          .insert(professionals)
          .values({ ...values, id, email, state: "unverified", changedAt: now }),
    revokeTokens(call, id),
    ...replaceProof(call, id, proof?.attachment ?? null),
    ...(preApproved ? [countUse(call, invitation)] : []),
    store,
    ...(await post(call, {
      kind: "confirmApplication",
      to: email,
      locale: call.locale,
      path: `expert-confirm/${token}`,
      cause,
    })),
    ...(await storeProof(call, proof)),
  ];
  await storeAndSend(call, statements).catch(async (error: unknown) => {
    if (!(error instanceof Refusal && error.code === "conflict" && (await wasPosted(call, cause)))) throw error;
  });
}

export async function isLinkUsable(call: Call, purpose: "application" | "proof", token: string): Promise<boolean> {
  return (await findToken(call, token, purpose)) !== undefined;
}

const tellStaff = (call: Call, { id, locale }: Professional) =>
  notifyStaff(call, { kind: "applicationWaiting", locale, path: `expert-management/${id}` });

/** For someone who said that their proof would follow. */
async function offerUpload(call: Call, { id, email: to, locale }: Professional): Promise<Statement[]> {
  const { token, store } = issueToken(call, "proof", id, WEEK);
  return [store, ...(await post(call, { kind: "proofWanted", to, locale, path: `expert-proof/${token}` }))];
}

export async function confirmAddress(call: Call, token: string): Promise<ProfessionalState> {
  const link = await demandToken(call, token, "application");
  const applicant = await findProfessional(call, "id", link.subject);
  if (applicant?.state !== "unverified") throw linkGone();
  const state = applicant.preApproved ? "approved" : "pending";
  await storeAndSend(call, [
    ...spendToken(call, link),
    updateProfessional(call, applicant.id, { state }),
    ...(applicant.wantsNewsletter ? [subscribe(call, applicant, applicant.createdAt)] : []),
    ...(state === "pending" ? await tellStaff(call, applicant) : []),
    ...(state === "pending" && !applicant.proof ? await offerUpload(call, applicant) : []),
  ]);
  return state;
}

/** The answer to a request for another proof. */
export async function handInProof(call: Call, token: string, input: unknown): Promise<void> {
  const link = await demandToken(call, token, "proof");
  const proof = await checkProof(validate(proofForm, input).proof);
  const applicant = await findProfessional(call, "id", link.subject);
  if (applicant?.state !== "pending") throw linkGone();
  await storeAndSend(call, [
    ...spendToken(call, link),
    ...replaceProof(call, applicant.id, proof?.attachment ?? null),
    ...(await tellStaff(call, applicant)),
    ...(await storeProof(call, proof)),
  ]);
}

/** For professionals from an older site. The page says the same to everyone; the mail tells the outcome. */
export async function reRegister(call: Call, input: unknown): Promise<void> {
  await guardAgainstFloods(call);
  const { email } = validate(addressForm, input);
  const cause = submissionId("re-register", email, Math.floor(Date.now() / (10 * MINUTE)));
  if (isBot(input) || (await wasPosted(call, cause))) return;
  await guardRecipient(call, email);
  const known = await findProfessional(call, "email", email);
  const isRegistered = known && known.state !== "unverified";
  await storeAndSend(
    call,
    isRegistered
      ? await welcomeBack(call, known, cause)
      : await post(call, { kind: "notRegistered", to: email, locale: call.locale, path: "expert-register", cause }),
  );
}
