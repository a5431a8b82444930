import { and, eq, sql } from "drizzle-orm";
import { routePath } from "#domain/addresses/paths.ts";
import { found, invalid } from "#domain/errors.ts";
import { addressForm, changePasswordForm, confirmWithPasswordForm, resetForm } from "#domain/forms/accounts.ts";
import { requirePermission, type Account, type AccountKind } from "#domain/permissions.ts";
import { HOUR, MINUTE } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { type Statement, atomically, database, requireThat } from "#worker/platform/database.ts";
import { professionals, staff } from "#worker/platform/schema/accounts.ts";
import { hashPassword, verifyPassword } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { fillsHoneypot, guardAgainstFloods, guardRecipient, idFrom } from "../guards.ts";
import { forgetCauses, queueMail } from "../mail/compose.ts";
import { storeAndSend } from "../mail/delivery.ts";
import { requirePasswordLogin } from "./password-login.ts";
import { endSessionsOf, openSession, type Session } from "./sessions.ts";
import { countAttempt, forgiveAttempts } from "./throttle.ts";
import { requireToken, findToken, issueToken, linkGone, spendToken } from "./tokens.ts";

const KINDS = {
  staff: { table: staff, isActive: eq(staff.disabled, false), purpose: "staffPassword" },
  professional: {
    table: professionals,
    isActive: eq(professionals.state, "approved"),
    purpose: "professionalPassword",
  },
} as const;

function findActive({ env }: AppContext, kind: AccountKind, by: "id" | "email", value: string) {
  const { table, isActive } = KINDS[kind];
  return database(env)
    .select({ id: table.id, email: table.email, passwordHash: table.passwordHash })
    .from(table)
    .where(and(eq(table[by], value), isActive))
    .get();
}

async function setPassword({ env }: AppContext, kind: AccountKind, id: string, password: string): Promise<Statement[]> {
  const { table, purpose } = KINDS[kind];
  return [
    database(env)
      .update(table)
      .set({ passwordHash: await hashPassword(password) })
      .where(eq(table.id, id)),
    endSessionsOf(env, id),
    sql`delete from tokens where subject = ${id} and purpose = ${purpose}`,
  ];
}

/** Answers the same whether or not the address has an account. */
export async function requestReset(context: AppContext, kinds: AccountKind[], input: unknown): Promise<void> {
  await guardAgainstFloods(context);
  const { email } = validate(addressForm, input);
  if (fillsHoneypot(input)) return;
  const period = Math.floor(Date.now() / (10 * MINUTE));
  await guardRecipient(context, email, idFrom("reset", email, period));

  for (const kind of kinds) {
    const account = await findActive(context, kind, "email", email);
    if (!account) continue;
    const { token, store } = issueToken(context, KINDS[kind].purpose, account.id, HOUR);
    const cause = idFrom("reset", kind, email, period);
    await storeAndSend(context, [
      store,
      ...(await queueMail(context, {
        kind: "resetPassword",
        to: email,
        locale: context.locale,
        path: routePath("accounts/reset-password", { id: token }),
        cause,
      })),
    ]);
  }
}

export async function isResetLinkUsable(context: AppContext, token: string): Promise<boolean> {
  return (await findToken(context, token, "staffPassword", "professionalPassword")) !== undefined;
}

/** Ends every session, and does not sign in: a second factor must still be shown. */
export async function reset(context: AppContext, token: string, input: unknown): Promise<AccountKind> {
  const { password } = validate(resetForm, input);
  const link = await requireToken(context, token, "staffPassword", "professionalPassword");
  const kind = link.purpose === "staffPassword" ? "staff" : "professional";
  const account = await findActive(context, kind, "id", link.subject);
  if (!account) throw linkGone();
  const changes = await setPassword(context, kind, account.id, password);
  await atomically(context.env, [
    requireThat("form.linkGone", sql`exists (select 1 from tokens where hash = ${link.hash})`),
    ...spendToken(context, link),
    ...changes,
    ...forgiveAttempts(context, account.email),
    forgetCauses(context, account.email),
  ]);
  return kind;
}

/** Asks a signed-in person for their password before a step that matters. */
export async function confirmPassword(context: AppContext, kind: AccountKind, input: unknown): Promise<Account> {
  requirePermission(context.viewer, `${kind}:self`);
  const account = found(context.viewer[kind]);
  const { currentPassword } = validate(confirmWithPasswordForm, input);
  await countAttempt(context, account.email);
  const stored = await findActive(context, kind, "id", account.id);
  if (!(await verifyPassword(currentPassword, stored?.passwordHash)))
    throw invalid({ currentPassword: "problems.wrongPassword" });
  await atomically(context.env, forgiveAttempts(context, account.email));
  return account;
}

/** Signs out every other device. This one goes on with a new session. */
export async function change(context: AppContext, kind: AccountKind, input: unknown): Promise<Session> {
  requirePermission(context.viewer, `${kind}:self`);
  const { password } = validate(changePasswordForm, input);
  const { id, email } = await confirmPassword(context, kind, input);
  if (kind === "staff") await requirePasswordLogin(context, email);
  const { session, store } = openSession(context.env, kind, id);
  await atomically(context.env, [...(await setPassword(context, kind, id, password)), store]);
  return session;
}
