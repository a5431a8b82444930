import { and, eq, gt, inArray, ne, sql } from "drizzle-orm";
import { Refusal, said } from "../../domain/refusal.ts";
import { database, type Statement } from "../../platform/database.ts";
import { tokens, type TokenPurpose } from "../../platform/schema/accounts.ts";
import { digest, randomToken } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";

// Links in mails expire, work once and are stored hashed.

export type Token = typeof tokens.$inferSelect;

export function linkGone(): Refusal {
  return new Refusal("not_found", {
    ...said("Dieser Link gilt nicht mehr.", "This link has expired or was used."),
    key: "linkGone",
  });
}

export function issueToken(
  { env }: Call,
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

export async function findToken({ env }: Call, token: string, ...purposes: TokenPurpose[]): Promise<Token | undefined> {
  const isUsable = and(
    eq(tokens.hash, digest(token)),
    inArray(tokens.purpose, purposes),
    eq(tokens.uses, 0),
    gt(tokens.expiresAt, Date.now()),
  );
  return database(env).select().from(tokens).where(isUsable).get();
}

export async function demandToken(call: Call, token: string, ...purposes: TokenPurpose[]): Promise<Token> {
  const usable = await findToken(call, token, ...purposes);
  if (!usable) throw linkGone();
  return usable;
}

/** For the batch of whatever the link does. Its siblings go with it. */
export function spendToken({ env }: Call, { hash, purpose, subject }: Token): Statement[] {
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

export function revokeTokens({ env }: Call, subject: string): Statement {
  return database(env).delete(tokens).where(eq(tokens.subject, subject));
}
