import {
  addressForm,
  invalid,
  isConflict,
  MINUTE,
  type ProfessionalState,
  routePath,
  validate,
  wordsOfProfessional,
} from "offizin";
import {
  type AppContext,
  checkProof,
  countUse,
  database,
  fillsHoneypot,
  findToken,
  forgetCauses,
  grantOf,
  guardAgainstFloods,
  guardRecipient,
  hashPassword,
  idFrom,
  linkGone,
  noteVisitorAction,
  notifyStaff,
  professionals,
  queueMail,
  randomId,
  requireToken,
  revokeTokens,
  spendToken,
  type Statement,
  storeAndSend,
  storeProof,
  submissionId,
  translatorFor,
  verifyPassword,
  wasQueued,
} from "offizin/server";
import { applicationForm, proofForm } from "../domain/forms.ts";
import { mailLink } from "./links.ts";
import {
  becomeApproved,
  detailsOf,
  findProfessional,
  replaceProof,
  subscribe,
  updateProfessional,
  type Professional,
} from "./store.ts";

const isUnderReview = ({ state }: Professional) => state === "pending" || state === "rejected";

/** Tells someone whom we know already where they stand, with a link to their next step. Their form changes nothing: anyone can send it. */
function welcomeBack(
  context: AppContext,
  known: Professional,
  cause: string,
  hasApplied = false,
): Promise<Statement[]> {
  const { id, email: to, state, passwordHash } = known;
  const mail = { to, locale: context.locale, cause };
  switch (state) {
    case "unverified":
      return mailLink(context, id, { ...mail, kind: "confirmApplication" }, "application");
    case "pending":
      return mailLink(context, id, { ...mail, kind: "stillPending" }, "proof");
    case "rejected":
      return mailLink(context, id, { ...mail, kind: "rejectedBefore" }, "proof");
    case "suspended":
      return queueMail(context, { ...mail, kind: "suspended", path: routePath("contact") });
    case "approved": {
      const told = { ...mail, ...(hasApplied && { note: translatorFor(context.locale)("application.notStored") }) };
      return passwordHash
        ? queueMail(context, { ...told, kind: "alreadyRegistered", path: routePath("accounts/professional-login") })
        : mailLink(context, id, { ...told, kind: "choosePassword" }, "professionalPassword");
    }
  }
}

/** An invitation stands in for the proof of someone who is waiting or was rejected, once they follow the mail's link. */
async function takeUpInvitation(
  context: AppContext,
  known: Professional,
  invitation: string,
  cause: string,
): Promise<Statement[]> {
  const mail = { kind: "invitationTaken", to: known.email, locale: context.locale, cause } as const;
  return [
    updateProfessional(context, known.id, { preApproved: true }),
    countUse(context, invitation),
    ...(await mailLink(context, known.id, mail, "application")),
  ];
}

/** Answers the same for a known and an unknown address. The account, its proof and its mail are stored together or not at all. */
export async function apply(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const form = validate(applicationForm, input);
  const { email, invitation } = form;
  const details = detailsOf(form);
  const proof = await checkProof(form.proof);
  if (fillsHoneypot(input)) return;
  const cause = await submissionId(
    context,
    input,
    "application",
    email,
    details,
    proof?.fingerprint,
    invitation,
    form.newsletter,
  );
  const known = await findProfessional(context, "email", email);
  // The password is no part of the cause, which is stored with a fast hash.
  const isRepeat = await wasQueued(context, cause);
  if (isRepeat && ((await verifyPassword(form.password, known?.passwordHash)) || known?.state !== "unverified")) return;

  const preApproved = invitation !== "" && (await grantOf(context, invitation))?.role === "professional";
  if (!preApproved && !proof && !form.proofByMail)
    throw invalid({ proof: invitation ? "problems.invitationSpent" : "problems.proofMissing" });
  await guardRecipient(context, email);
  const passwordHash = await hashPassword(form.password);

  if (known && preApproved && isUnderReview(known))
    return storeAndSend(context, await takeUpInvitation(context, known, invitation, cause));
  if (known && known.state !== "unverified")
    return storeAndSend(context, await welcomeBack(context, known, cause, true));

  const id = known?.id ?? randomId();
  const now = Date.now();
  const values = {
    passwordHash,
    locale: context.locale,
    details,
    folded: wordsOfProfessional(email, details),
    preApproved,
    wantsNewsletter: form.newsletter,
    createdAt: now,
  };
  const statements = [
    ...(isRepeat ? [forgetCauses(context, email)] : []),
    // Whoever applied first with this address has not shown that it is theirs, so their links end here.
    known
      ? updateProfessional(context, id, values)
      : database(context.env)
          .insert(professionals)
          .values({ ...values, id, email, state: "unverified", changedAt: now }),
    revokeTokens(context, id),
    ...replaceProof(context, id, proof?.attachment ?? null),
    ...(preApproved ? [countUse(context, invitation)] : []),
    ...(await mailLink(
      context,
      id,
      { kind: "confirmApplication", to: email, locale: context.locale, cause },
      "application",
    )),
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

export async function confirmAddress(context: AppContext, token: string): Promise<ProfessionalState> {
  const link = await requireToken(context, token, "application");
  const applicant = await findProfessional(context, "id", link.subject);
  const isFirst = applicant?.state === "unverified";
  if (!applicant || !(isFirst || (applicant.preApproved && isUnderReview(applicant)))) throw linkGone();
  const { id, email: to, locale, preApproved, proof } = applicant;
  const askForReview = async () => [
    updateProfessional(context, id, { state: "pending" }),
    ...(await tellStaff(context, applicant)),
    ...(proof ? [] : await mailLink(context, id, { kind: "proofWanted", to, locale }, "proof")),
  ];
  await storeAndSend(context, [
    ...spendToken(context, link),
    forgetCauses(context, to),
    ...(isFirst && applicant.wantsNewsletter ? [subscribe(context, applicant, applicant.createdAt)] : []),
    ...(preApproved ? becomeApproved(context, applicant) : await askForReview()),
  ]);
  if (isFirst) noteVisitorAction(context, "signUp", "professional");
  return preApproved ? "approved" : "pending";
}

/** The answer to a request for another proof. After a rejection, it opens the application again. */
export async function handInProof(context: AppContext, token: string, input: unknown): Promise<void> {
  const link = await requireToken(context, token, "proof");
  const proof = await checkProof(validate(proofForm, input).proof);
  const applicant = await findProfessional(context, "id", link.subject);
  if (!applicant || !isUnderReview(applicant)) throw linkGone();
  await storeAndSend(context, [
    updateProfessional(context, applicant.id, { state: "pending" }),
    forgetCauses(context, applicant.email),
    ...spendToken(context, link),
    ...replaceProof(context, applicant.id, proof?.attachment ?? null),
    ...(await tellStaff(context, applicant)),
    ...(await storeProof(context, proof)),
  ]);
}

/** For professionals from an older site, and those whose link has expired. The page says the same to everyone; the mail tells the outcome. */
export async function reRegister(context: AppContext, input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { email } = validate(addressForm, input);
  const cause = idFrom("re-register", email, Math.floor(Date.now() / (10 * MINUTE)));
  if (fillsHoneypot(input) || (await wasQueued(context, cause))) return;
  await guardRecipient(context, email);
  const known = await findProfessional(context, "email", email);

  await storeAndSend(
    context,
    known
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
