import { and, eq, isNull } from "drizzle-orm";
import { Secret } from "otpauth";
import { renderSVG } from "uqr";
import { demand } from "../../domain/permissions.ts";
import { found, invalid } from "../../domain/refusal.ts";
import { problem } from "../../domain/validation.ts";
import { atomically, database } from "../../platform/database.ts";
import { staff } from "../../platform/schema/accounts.ts";
import { randomId } from "../../platform/secrets.ts";
import type { Call } from "../call.ts";
import { auditEntry } from "../office/audit.ts";
import * as site from "../site.ts";
import { confirmPassword } from "./passwords.ts";
import { recoveryHash, spendCode, totpOf } from "./totp.ts";

const RECOVERY_CODES = 8;

async function me({ env, viewer }: Call) {
  demand(viewer, "staff:self");
  return found(
    await database(env)
      .select()
      .from(staff)
      .where(eq(staff.id, found(viewer.staff).id))
      .get(),
  );
}

/** While two-factor login is being set up, this holds the secret for the app. Afterwards nothing does. */
export async function status(call: Call) {
  const { email, totpSecret, totpStep, recoveryHashes } = await me(call);
  const setUp =
    totpSecret && totpStep === null ? totpOf(totpSecret, (await site.core(call)).brand.name, email) : undefined;
  return {
    enabled: totpStep !== null,
    recoveryCodesLeft: recoveryHashes.length,
    setUp: setUp && { secret: setUp.secret.base32, svg: renderSVG(setUp.toString(), { border: 4 }) },
  };
}

export async function begin(call: Call): Promise<void> {
  const { id } = await me(call);
  await database(call.env)
    .update(staff)
    .set({ totpSecret: new Secret({ size: 20 }).base32 })
    .where(and(eq(staff.id, id), isNull(staff.totpStep)));
}

/** A first code proves that the app works. The recovery codes are shown this once. */
export async function enable(call: Call, code: string): Promise<string[]> {
  const member = await me(call);
  if (member.totpStep !== null || !(await spendCode(call, member, code))) throw invalid({ code: problem("code") });
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomId().replace(/.{5}(?!$)/g, "$&-"));
  const store = database(call.env)
    .update(staff)
    .set({ recoveryHashes: codes.map(recoveryHash) })
    .where(eq(staff.id, member.id));
  await atomically(call.env, [store, auditEntry(call, "enable two-factor", "staff", member.email)]);
  return codes;
}

export async function disable(call: Call, input: unknown): Promise<void> {
  const { id, email } = await confirmPassword(call, "staff", input);
  const clear = database(call.env)
    .update(staff)
    .set({ totpSecret: null, totpStep: null, recoveryHashes: [] })
    .where(eq(staff.id, id));
  await atomically(call.env, [clear, auditEntry(call, "disable two-factor", "staff", email)]);
}
