import { and, eq, inArray } from "drizzle-orm";
import { AppError } from "#domain/errors.ts";
import { loginForm } from "#domain/forms/accounts.ts";
import type { Message } from "#domain/messages.ts";
import { fullName } from "#domain/people.ts";
import type { Account, AccountKind } from "#domain/permissions.ts";
import { validate } from "#domain/validation.ts";
import { atomically, database } from "#worker/platform/database.ts";
import { professionals, staff } from "#worker/platform/schema/accounts.ts";
import { verifyPassword } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { readSettings } from "../settings.ts";
import { requirePasswordLogin } from "./password-login.ts";
import { openSession, type Session, viewerOf } from "./sessions.ts";
import { countAttempt, countFailure, forgiveAttempts } from "./throttle.ts";
import { spendCode } from "./totp.ts";

export interface SignedIn extends Session, Account {
  roles: string[];
}

function failed(fields: Record<string, Message> = {}): AppError {
  return new AppError("unauthenticated", "errors.loginFailed", { fields });
}

async function findAccount({ env }: AppContext, kind: AccountKind, email: string) {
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
    .where(and(eq(professionals.email, email), inArray(professionals.state, ["approved", "suspended"])))
    .get();
  return professional && { ...professional, name: fullName(professional.details), roles: [], member: undefined };
}

/** Tries the kinds of account in the given order, so that either login form lets in whoever has an account. */
export async function authenticate(context: AppContext, kinds: AccountKind[], input: unknown): Promise<SignedIn> {
  const { email, password, code } = validate(loginForm, input);
  const [, , ...accounts] = await Promise.all([
    countAttempt(context, email),
    readSettings(context),
    ...kinds.map((kind) => findAccount(context, kind, email)),
  ]);

  for (const [index, kind] of kinds.entries()) {
    const account = accounts[index];
    if (!(await verifyPassword(password, account?.passwordHash)) || !account) continue;
    if ("state" in account && account.state === "suspended") throw new AppError("unauthenticated", "login.suspended");
    if (account.member) await requirePasswordLogin(context, email);
    if (account.member && account.member.totpStep !== null) {
      if (!code) throw failed({ code: "problems.codeRequired" });
      if (!(await spendCode(context, account.member, code))) {
        await countFailure(context);
        throw failed({ code: "problems.code" });
      }
    }
    const { session, store } = openSession(context.env, kind, account.id);
    await atomically(context.env, [store, ...forgiveAttempts(context, email)]);
    return { ...session, id: account.id, email, name: account.name, roles: account.roles };
  }
  await countFailure(context);
  throw failed();
}

/** Whether someone who has just signed in can do nothing before they have set two-factor login up. */
export async function lacksTwoFactor(context: AppContext, { kind, token }: SignedIn): Promise<boolean> {
  const { requireTwoFactor, protectsPersonalData } = (await readSettings(context)).setting("site");
  const isRequired = kind === "staff" && (requireTwoFactor || protectsPersonalData);
  return isRequired && Boolean((await viewerOf(context.env, [token])).staff?.lacksTwoFactor);
}
