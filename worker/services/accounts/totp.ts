import { and, eq, isNull, lt, or } from "drizzle-orm";
import { Secret, TOTP } from "otpauth";
import { database } from "#worker/platform/database.ts";
import { staff } from "#worker/platform/schema/accounts.ts";
import { digest } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";

type Member = typeof staff.$inferSelect;

export const totpOf = (secret: string, issuer = "", label = ""): TOTP =>
  new TOTP({ issuer, label, secret: Secret.fromBase32(secret) });
export const recoveryHash = (code: string): string => digest(code.toLowerCase().replace(/[\s-]/g, ""));

/** Takes a code from the app or a recovery code, once (RFC 6238, 5.2). The update decides a race. */
export async function spendCode(
  { env }: AppContext,
  { id, totpSecret, recoveryHashes }: Member,
  code: string,
): Promise<boolean> {
  const db = database(env);
  const totp = totpOf(totpSecret ?? "");
  const timestamp = Date.now();
  const drift = totpSecret ? totp.validate({ token: code.replace(/\s/g, ""), timestamp, window: 1 }) : null;
  if (drift !== null) {
    const step = totp.counter({ timestamp }) + drift;
    const isNewer = or(isNull(staff.totpStep), lt(staff.totpStep, step));
    return (
      (
        await db
          .update(staff)
          .set({ totpStep: step })
          .where(and(eq(staff.id, id), isNewer))
          .returning({ id: staff.id })
      ).length > 0
    );
  }
  const remaining = recoveryHashes.filter((hash) => hash !== recoveryHash(code));
  if (remaining.length === recoveryHashes.length) return false;
  const unchanged = and(eq(staff.id, id), eq(staff.recoveryHashes, recoveryHashes));
  return (
    (await db.update(staff).set({ recoveryHashes: remaining }).where(unchanged).returning({ id: staff.id })).length > 0
  );
}
