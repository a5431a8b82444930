import { and, eq } from "drizzle-orm";
import { loginForm } from "../../domain/forms/accounts.ts";
import { fullName } from "../../domain/people.ts";
import type { Account, AccountKind } from "../../domain/permissions.ts";
import { Refusal, said, type Said } from "../../domain/refusal.ts";
import { problem, validate } from "../../domain/validation.ts";
import { atomically, database } from "../../platform/database.ts";
import { professionals, staff } from "../../platform/schema/accounts.ts";
import { verifyPassword } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { openSession, type Session } from "./sessions.ts";
import { countAttempt, forgiveAttempts } from "./throttle.ts";
import { spendCode } from "./totp.ts";

export interface SignedIn extends Session, Account {
  roles: string[];
}

function failed(fields: Record<string, Said> = {}): Refusal {
  return new Refusal(
    "unauthenticated",
    { ...said("Login fehlgeschlagen", "Login failed. Check what you entered and try again."), key: "loginFailed" },
    { fields },
  );
}

async function findAccount({ env }: Call, kind: AccountKind, email: string) {
  const db = database(env);
  if (kind === "staff") {
    const member = await db
      .select()
      .from(staff)
      .where(and(eq(staff.email, email), eq(staff.disabled, false)))
      .get();
    return member && { ...member, member };
  }
  const professional = await db
    .select()
    .from(professionals)
    .where(and(eq(professionals.email, email), eq(professionals.state, "approved")))
    .get();
  return professional && { ...professional, name: fullName(professional.details), roles: [], member: undefined };
}

/** Tries the kinds of account in the given order, so that either login form lets in whoever has an account. */
export async function authenticate(call: Call, kinds: AccountKind[], input: unknown): Promise<SignedIn> {
  const { email, password, code } = validate(loginForm, input);
  await countAttempt(call, email);

  for (const kind of kinds) {
    const account = await findAccount(call, kind, email);
    if (!(await verifyPassword(password, account?.passwordHash)) || !account) continue;
    if (account.member && account.member.totpStep !== null) {
      if (!code) throw failed({ code: problem("codeRequired") });
      if (!(await spendCode(call, account.member, code))) throw failed({ code: problem("code") });
    }
    const { session, store } = openSession(call.env, kind, account.id);
    await atomically(call.env, [store, ...forgiveAttempts(call, email)]);
    return { ...session, id: account.id, email, name: account.name, roles: account.roles };
  }
  throw failed();
}
