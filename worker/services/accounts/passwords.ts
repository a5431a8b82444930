import { and, eq } from "drizzle-orm";
import { addressForm, changePasswordForm, confirmWithPasswordForm, resetForm } from "../../domain/forms/accounts.ts";
import { demand, type Account, type AccountKind } from "../../domain/permissions.ts";
import { found, invalid } from "../../domain/refusal.ts";
import { HOUR, MINUTE } from "../../domain/time.ts";
import { problem, validate } from "../../domain/validation.ts";
import { atomically, database, type Statement } from "../../platform/database.ts";
import { professionals, staff } from "../../platform/schema/accounts.ts";
import { hashPassword, verifyPassword } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { guardAgainstFloods, guardRecipient, isBot, submissionId } from "../guards.ts";
import { forgetCauses, post, storeAndSend } from "../mail/letters.ts";
import { endSessionsOf, openSession, type Session } from "./sessions.ts";
import { countAttempt, forgiveAttempts } from "./throttle.ts";
import { demandToken, findToken, issueToken, linkGone, spendToken } from "./tokens.ts";

const KINDS = {
  staff: { table: staff, isActive: eq(staff.disabled, false), purpose: "staffPassword" },
  professional: {
    table: professionals,
    isActive: eq(professionals.state, "approved"),
    purpose: "professionalPassword",
  },
} as const;

function findActive({ env }: Call, kind: AccountKind, by: "id" | "email", value: string) {
  const { table, isActive } = KINDS[kind];
  return database(env)
    .select({ id: table.id, email: table.email, passwordHash: table.passwordHash })
    .from(table)
    .where(and(eq(table[by], value), isActive))
    .get();
}

async function setPassword({ env }: Call, kind: AccountKind, id: string, password: string): Promise<Statement[]> {
  const { table } = KINDS[kind];
  return [
    database(env)
      .update(table)
      .set({ passwordHash: await hashPassword(password) })
      .where(eq(table.id, id)),
    endSessionsOf(env, id),
  ];
}

/** Answers the same whether or not the address has an account. */
export async function requestReset(call: Call, kinds: AccountKind[], input: unknown): Promise<void> {
  await guardAgainstFloods(call);
  const { email } = validate(addressForm, input);
  if (isBot(input)) return;
  await guardRecipient(call, email);

  for (const kind of kinds) {
    const account = await findActive(call, kind, "email", email);
    if (!account) continue;
    const { token, store } = issueToken(call, KINDS[kind].purpose, account.id, HOUR);
    const cause = submissionId("reset", kind, email, Math.floor(Date.now() / (10 * MINUTE)));
    await storeAndSend(call, [
      store,
      ...(await post(call, {
        kind: "resetPassword",
        to: email,
        locale: call.locale,
        path: `reset-password/${token}`,
        cause,
      })),
    ]);
  }
}

export async function isResetLinkUsable(call: Call, token: string): Promise<boolean> {
  return (await findToken(call, token, "staffPassword", "professionalPassword")) !== undefined;
}

/** Ends every session, and does not sign in: a second factor must still be shown. */
export async function reset(call: Call, token: string, input: unknown): Promise<AccountKind> {
  const { password } = validate(resetForm, input);
  const link = await demandToken(call, token, "staffPassword", "professionalPassword");
  const kind = link.purpose === "staffPassword" ? "staff" : "professional";
  const account = await findActive(call, kind, "id", link.subject);
  if (!account) throw linkGone();
  const changes = await setPassword(call, kind, account.id, password);
  await atomically(call.env, [
    ...spendToken(call, link),
    ...changes,
    ...forgiveAttempts(call, account.email),
    forgetCauses(call, account.email),
  ]);
  return kind;
}

/** Asks a signed-in person for their password before a step that matters. */
export async function confirmPassword(call: Call, kind: AccountKind, input: unknown): Promise<Account> {
  demand(call.viewer, `${kind}:self`);
  const account = found(call.viewer[kind]);
  const { currentPassword } = validate(confirmWithPasswordForm, input);
  await countAttempt(call, account.email);
  const stored = await findActive(call, kind, "id", account.id);
  if (!(await verifyPassword(currentPassword, stored?.passwordHash)))
    throw invalid({ currentPassword: problem("wrongPassword") });
  await atomically(call.env, forgiveAttempts(call, account.email));
  return account;
}

/** Signs out every other device. This one goes on with a new session. */
export async function change(call: Call, kind: AccountKind, input: unknown): Promise<Session> {
  demand(call.viewer, `${kind}:self`);
  const { password } = validate(changePasswordForm, input);
  const { id } = await confirmPassword(call, kind, input);
  const { session, store } = openSession(call.env, kind, id);
  await atomically(call.env, [...(await setPassword(call, kind, id, password)), store]);
  return session;
}
