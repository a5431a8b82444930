import { and, eq, gt, inArray, ne, sql } from "drizzle-orm";
import { AppError } from "#domain/errors.ts";
import { database, type Statement } from "#worker/platform/database.ts";
import { tokens, type TokenPurpose } from "#worker/platform/schema/accounts.ts";
import { digest, randomToken } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";

// Links in mails expire, work once and are stored hashed.

export type Token = typeof tokens.$inferSelect;

export function linkGone(): AppError {
  return new AppError("not_found", "form.linkGone");
}

export function issueToken(
  { env }: AppContext,
  purpose: TokenPurpose,
  subject: string,
  lifetime: number,
): { token: string; store: Statement } {
  const token = randomToken();
  return {
    token,
    store: database(env)
      .insert(tokens)
      .values({ hash: digest(token), purpose, subject, expiresAt: Date.now() + lifetime }),
  };
}

export async function findToken(
  { env }: AppContext,
  token: string,
  ...purposes: TokenPurpose[]
): Promise<Token | undefined> {
  const isUsable = and(
    eq(tokens.hash, digest(token)),
    inArray(tokens.purpose, purposes),
    eq(tokens.uses, 0),
    gt(tokens.expiresAt, Date.now()),
  );
  return database(env).select().from(tokens).where(isUsable).get();
}

export async function requireToken(context: AppContext, token: string, ...purposes: TokenPurpose[]): Promise<Token> {
  const usable = await findToken(context, token, ...purposes);
  if (!usable) throw linkGone();
  return usable;
}

/** For the batch of whatever the link does. Its siblings go with it. */
export function spendToken({ env }: AppContext, { hash, purpose, subject }: Token): Statement[] {
  const db = database(env);
  return [
    db
      .update(tokens)
      .set({ uses: sql`uses + 1` })
      .where(eq(tokens.hash, hash)),
    db
      .update(tokens)
      .set({ uses: 1 })
      .where(and(eq(tokens.subject, subject), eq(tokens.purpose, purpose), ne(tokens.hash, hash))),
  ];
}

export function revokeTokens({ env }: AppContext, subject: string): Statement {
  return database(env).delete(tokens).where(eq(tokens.subject, subject));
}
