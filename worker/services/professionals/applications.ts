import { routePath } from "#domain/addresses/paths.ts";
import { invalid, isConflict } from "#domain/errors.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { applicationForm, proofForm } from "#domain/forms/professionals.ts";
import type { ProfessionalState } from "#domain/people.ts";
import { DAY, MINUTE } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import { professionals } from "#worker/platform/schema/accounts.ts";
import { hashPassword, randomId } from "#worker/platform/secrets.ts";
import { countUse, grantOf } from "../accounts/invitations.ts";
import { requireToken, findToken, issueToken, linkGone, revokeTokens, spendToken } from "../accounts/tokens.ts";
import type { AppContext } from "../context.ts";
import { guardAgainstFloods, guardRecipient, isBot, submissionId } from "../guards.ts";
import { notifyStaff, queueMail, storeAndSend, wasQueued } from "../mail/compose.ts";
import { checkProof, storeProof } from "../media/attachments.ts";
import {
  detailsOf,
  findProfessional,
  replaceProof,
  searchText,
  subscribe,
  updateProfessional,
  type Professional,
} from "./store.ts";

const WEEK = 7 * DAY;

/** What to tell someone whom we know already: how to choose a first password, or that they have one. */
async function welcomeBack(
  context: AppContext,
  { id, email: to, state, passwordHash }: Professional,
  cause: string,
): Promise<Statement[]> {
  const { locale } = context;
  if (passwordHash || state !== "approved")
    return queueMail(context, {
      kind: "alreadyRegistered",
      to,
      locale,
      path: routePath("accounts/professional-login"),
      cause,
    });
  const { token, store } = issueToken(context, "professionalPassword", id, WEEK);
  return [
    store,
    ...(await queueMail(context, {
      kind: "choosePassword",
      to,
      locale,
      path: routePath("accounts/reset-password", { id: token }),
      cause,
    })),
  ];
}

/** Answers the same for a known and an unknown address. The account, its proof and its mail are stored together or not at all. */
export async function apply(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const form = validate(applicationForm, input);
  const { email, invitation } = form;
  const details = detailsOf(form);
  const proof = await checkProof(form.proof);
  const cause = submissionId("application", email, details, proof?.fingerprint);
  if (isBot(input) || (await wasQueued(context, cause))) return;

  const preApproved = invitation !== "" && (await grantOf(context, invitation))?.role === "professional";
  if (!preApproved && !proof && !form.proofByMail) throw invalid({ proof: "problems.proofMissing" });
  await guardRecipient(context, email);
  const passwordHash = await hashPassword(form.password);

  const known = await findProfessional(context, "email", email);
  if (known && known.state !== "unverified") return storeAndSend(context, await welcomeBack(context, known, cause));

  const id = known?.id ?? randomId();
  const now = Date.now();
  const values = {
    passwordHash,
    locale: context.locale,
    details,
    folded: searchText(email, details),
    preApproved,
    wantsNewsletter: form.newsletter,
    createdAt: now,
  };
  const { token, store } = issueToken(context, "application", id, WEEK);
  const statements = [
    // Whoever applied first with this address has not shown that it is theirs, so their links end here.
    known
      ? updateProfessional(context, id, values)
      : database(context.env)
          .insert(professionals)
          .values({ ...values, id, email, state: "unverified", changedAt: now }),
    revokeTokens(context, id),
    ...replaceProof(context, id, proof?.attachment ?? null),
    ...(preApproved ? [countUse(context, invitation)] : []),
    store,
    ...(await queueMail(context, {
      kind: "confirmApplication",
      to: email,
      locale: context.locale,
      path: routePath("accounts/confirm-address", { id: token }),
      cause,
    })),
    ...(await storeProof(context, proof)),
  ];
  await storeAndSend(context, statements).catch(async (error: unknown) => {
    if (!(isConflict(error) && (await wasQueued(context, cause)))) throw error;
  });
}

export async function isLinkUsable(
  context: AppContext,
  purpose: "application" | "proof",
  token: string,
): Promise<boolean> {
  return (await findToken(context, token, purpose)) !== undefined;
}

const tellStaff = (context: AppContext, { id, locale }: Professional) =>
  notifyStaff(context, { kind: "applicationWaiting", locale, path: routePath("office/professional", { id }) });

/** For someone who said that their proof would follow. */
async function offerUpload(context: AppContext, { id, email: to, locale }: Professional): Promise<Statement[]> {
  const { token, store } = issueToken(context, "proof", id, WEEK);
  return [
    store,
    ...(await queueMail(context, {
      kind: "proofWanted",
      to,
      locale,
      path: routePath("accounts/hand-in-proof", { id: token }),
    })),
  ];
}

export async function confirmAddress(context: AppContext, token: string): Promise<ProfessionalState> {
  const link = await requireToken(context, token, "application");
  const applicant = await findProfessional(context, "id", link.subject);
  if (applicant?.state !== "unverified") throw linkGone();
  const state = applicant.preApproved ? "approved" : "pending";
  await storeAndSend(context, [
    ...spendToken(context, link),
    updateProfessional(context, applicant.id, { state }),
    ...(applicant.wantsNewsletter ? [subscribe(context, applicant, applicant.createdAt)] : []),
    ...(state === "pending" ? await tellStaff(context, applicant) : []),
    ...(state === "pending" && !applicant.proof ? await offerUpload(context, applicant) : []),
  ]);
  return state;
}

/** The answer to a request for another proof. */
export async function handInProof(context: AppContext, token: string, input: unknown): Promise<void> {
  const link = await requireToken(context, token, "proof");
  const proof = await checkProof(validate(proofForm, input).proof);
  const applicant = await findProfessional(context, "id", link.subject);
  if (applicant?.state !== "pending") throw linkGone();
  await storeAndSend(context, [
    ...spendToken(context, link),
    ...replaceProof(context, applicant.id, proof?.attachment ?? null),
    ...(await tellStaff(context, applicant)),
    ...(await storeProof(context, proof)),
  ]);
}

/** For professionals from an older site. The page says the same to everyone; the mail tells the outcome. */
export async function reRegister(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { email } = validate(addressForm, input);
  const cause = submissionId("re-register", email, Math.floor(Date.now() / (10 * MINUTE)));
  if (isBot(input) || (await wasQueued(context, cause))) return;
  await guardRecipient(context, email);
  const known = await findProfessional(context, "email", email);
  const isRegistered = known && known.state !== "unverified";
  await storeAndSend(
    context,
    isRegistered
      ? await welcomeBack(context, known, cause)
      : await queueMail(context, {
          kind: "notRegistered",
          to: email,
          locale: context.locale,
          path: routePath("accounts/apply"),
          cause,
        }),
  );
}
