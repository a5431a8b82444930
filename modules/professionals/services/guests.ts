import { eq, sql } from "drizzle-orm";
import { AppError, DAY, found, marketOf, NO_DETAILS, routePath, validate, wordsOfProfessional } from "offizin";
import {
  type AppContext,
  atomically,
  database,
  endSessionsOf,
  findToken,
  guardAgainstFloods,
  guardRecipient,
  guests,
  issueToken,
  noteVisitorAction,
  openSession,
  professionals,
  queueMail,
  randomId,
  requireThat,
  revokeTokens,
  type Session,
  spendToken,
  storeAndSend,
} from "offizin/server";
import { identityForm } from "../domain/forms.ts";
import { rememberBrowser } from "./doccheck.ts";
import { becomeApproved, detailsOf, findProfessional, updateProfessional } from "./store.ts";

// How someone who has come through DocCheck gets an account: by giving a name, and confirming an address.

export async function me({ env, viewer }: AppContext) {
  return found(
    await database(env)
      .select()
      .from(guests)
      .where(eq(guests.id, viewer.professional?.id ?? ""))
      .get(),
  );
}

export async function claim(context: AppContext, input: unknown, returnTo: string): Promise<void> {
  const { env, locale } = context;
  const { id } = await me(context);
  await guardAgainstFloods(context);
  const { email, ...form } = validate(identityForm, input);
  await guardRecipient(context, email);
  const market = marketOf(locale);
  const details = detailsOf({ ...NO_DETAILS, ...form, country: market === "INT" ? "" : market });
  const { token, store } = issueToken(context, "guest", id, DAY);
  const path = routePath("professional/identify", { id: token });
  await storeAndSend(context, [
    // A link stands for the address that it was sent to, so earlier ones end with their claim.
    revokeTokens(context, id),
    database(env).update(guests).set({ claim: { email, details, returnTo } }).where(eq(guests.id, id)),
    store,
    ...(await queueMail(context, { kind: "confirmGuest", to: email, locale, path })),
  ]);
}

/** A link works only in the session that asked for it. Otherwise a stranger could have an address's owner confirm for them. */
export async function findLink(context: AppContext, token: string) {
  const link = await findToken(context, token, "guest");
  return link && link.subject === context.viewer.professional?.id ? link : undefined;
}

/** Makes an account, or joins the one that has this address. DocCheck's word stands in for a proof. */
export async function confirm(context: AppContext, token: string): Promise<{ session: Session; returnTo: string }> {
  const { env, locale } = context;
  const db = database(env);
  const { id: guestId, docCheckId, claim: claimed } = await me(context);
  const link = found(await findLink(context, token));
  const { email, details, returnTo } = found(claimed);
  const known = await findProfessional(context, "email", email);
  if (known?.state === "suspended") throw new AppError("conflict", "login.suspended");

  const id = known?.id ?? randomId();
  const now = Date.now();
  // What an application says is a stranger's until its address is confirmed, the password above all.
  const own = {
    details,
    locale,
    folded: wordsOfProfessional(email, details),
    passwordHash: null,
    wantsNewsletter: false,
  };
  const { session, store } = openSession(env, "professional", id);
  await atomically(env, [
    requireThat("form.linkGone", sql`exists (select 1 from tokens where hash = ${link.hash})`),
    requireThat(
      "errors.accessChangedMeanwhile",
      sql`not exists (select 1 from professionals where email = ${email} and state = 'suspended')`,
    ),
    ...spendToken(context, link),
    ...(known
      ? []
      : [db.insert(professionals).values({ ...own, id, email, state: "approved", createdAt: now, changedAt: now })]),
    ...(known?.state === "unverified"
      ? [updateProfessional(context, id, { ...own, state: "approved" }), revokeTokens(context, id)]
      : []),
    ...(known?.state === "pending" || known?.state === "rejected" ? becomeApproved(context, known) : []),
    ...(docCheckId
      ? [
          sql`update professionals set doccheck_id = null where doccheck_id = ${docCheckId}`,
          updateProfessional(context, id, { docCheckId }),
          rememberBrowser(context, docCheckId, id),
        ]
      : []),
    db.delete(guests).where(eq(guests.id, guestId)),
    endSessionsOf(env, guestId),
    store,
  ]);
  if (!known) noteVisitorAction(context, "signUp", "professional");
  return { session, returnTo };
}
