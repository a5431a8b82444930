import { and, eq, isNull } from "drizzle-orm";
import { Secret } from "otpauth";
import { renderSVG } from "uqr";
import { AppError, found, invalid } from "#domain/errors.ts";
import { requirePermission } from "#domain/permissions.ts";
import { MINUTE } from "#domain/time.ts";
import { forget, isCounting, raise } from "#worker/platform/counters.ts";
import { atomically, database } from "#worker/platform/database.ts";
import { staff } from "#worker/platform/schema/accounts.ts";
import { randomId } from "#worker/platform/secrets.ts";
import type { AppContext } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";
import { readSite } from "../site.ts";
import { confirmPassword } from "./passwords.ts";
import { recoveryHash, spendCode, totpOf } from "./totp.ts";

const RECOVERY_CODES = 8;

/** A set-up that is left unfinished lapses, and takes the password again. */
const settingUp = (id: string) => ({ name: `two-factor set-up ${id}`, window: 15 * MINUTE });

async function me({ env, viewer }: AppContext) {
  requirePermission(viewer, "staff:self");
  const { id } = found(viewer.staff);
  const member = found(await database(env).select().from(staff).where(eq(staff.id, id)).get());
  const hasLapsed = member.totpSecret && member.totpStep === null && !(await isCounting(env, settingUp(id)));
  return hasLapsed ? { ...member, totpSecret: null } : member;
}

/** While two-factor login is being set up, this holds the secret for the app. Afterwards nothing does. */
export async function status(context: AppContext) {
  const { email, totpSecret, totpStep, recoveryHashes } = await me(context);
  const setUp =
    totpSecret && totpStep === null ? totpOf(totpSecret, (await readSite(context)).brand.name, email) : undefined;
  return {
    enabled: totpStep !== null,
    isAwaited: context.viewer.staff?.lacksTwoFactor ?? false,
    recoveryCodesLeft: recoveryHashes.length,
    setUp: setUp && { secret: setUp.secret.base32, svg: renderSVG(setUp.toString(), { border: 4 }) },
  };
}

/** It takes the password, or whoever found a browser signed in could lock its owner out. */
export async function begin(context: AppContext, input: unknown): Promise<void> {
  const { id } = await confirmPassword(context, "staff", input);
  const store = database(context.env)
    .update(staff)
    .set({ totpSecret: new Secret({ size: 20 }).base32 })
    .where(and(eq(staff.id, id), isNull(staff.totpStep)));
  await atomically(context.env, [store, forget(context.env, settingUp(id)), raise(settingUp(id))]);
}

/** A first code proves that the app works. The recovery codes are shown this once. */
export async function enable(context: AppContext, code: string): Promise<string[]> {
  const member = await me(context);
  if (member.totpStep !== null) throw new AppError("conflict", "errors.twoFactorIsOn");
  if (!(await spendCode(context, member, code))) throw invalid({ code: "problems.code" });
  const codes = Array.from({ length: RECOVERY_CODES }, () => randomId().replace(/.{5}(?!$)/g, "$&-"));
  const store = database(context.env)
    .update(staff)
    .set({ recoveryHashes: codes.map(recoveryHash) })
    .where(eq(staff.id, member.id));
  await atomically(context.env, [store, auditEntry(context, "enable two-factor", "staff", member.email)]);
  return codes;
}

export async function disable(context: AppContext, input: unknown): Promise<void> {
  const { id, email } = await confirmPassword(context, "staff", input);
  const clear = database(context.env)
    .update(staff)
    .set({ totpSecret: null, totpStep: null, recoveryHashes: [] })
    .where(eq(staff.id, id));
  await atomically(context.env, [clear, auditEntry(context, "disable two-factor", "staff", email)]);
}
