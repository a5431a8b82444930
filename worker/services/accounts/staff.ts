import { and, eq, sql } from "drizzle-orm";
import { ROLES, demand } from "../../domain/permissions.ts";
import { found, invalid, said } from "../../domain/refusal.ts";
import { problem } from "../../domain/validation.ts";
import { atomically, database } from "../../platform/database.ts";
import { staff } from "../../platform/schema/accounts.ts";
import type { Call } from "../call.ts";
import { auditEntry } from "../office/audit.ts";
import { endSessionsOf } from "./sessions.ts";

export async function list({ env, viewer }: Call) {
  demand(viewer, "users:manage");
  const { id, email, name, roles, disabled, createdAt } = staff;
  const twoFactor = sql`totp_step is not null`.mapWith(Boolean);
  const sessions = sql<number>`(select count(*) from sessions where account_id = staff.id and expires_at > ${Date.now()})`;
  return database(env)
    .select({ id, email, name, roles, disabled, createdAt, twoFactor, sessions })
    .from(staff)
    .orderBy(email);
}

export async function get(call: Call, id: string) {
  return found((await list(call)).find((member) => member.id === id));
}

/** The condition is part of the update, so two admins cannot remove each other at the same moment. */
export async function update(
  call: Call,
  id: string,
  { roles, disabled }: { roles: string[]; disabled: boolean },
): Promise<void> {
  const { email } = await get(call, id);
  if (!roles.every((role) => ROLES.includes(role))) throw invalid({ roles: problem("choose") });
  const staysAdmin = roles.includes("Admin") && !disabled;
  const anotherAdmin = sql`exists (select 1 from staff as other, json_each(other.roles) where other.id <> ${id} and not other.disabled and value = 'Admin')`;
  const change = database(call.env)
    .update(staff)
    .set({ roles, disabled })
    .where(and(eq(staff.id, id), staysAdmin ? undefined : anotherAdmin));
  if ((await change.returning({ id: staff.id })).length === 0) {
    throw invalid({
      roles: said("Die Website braucht mindestens einen aktiven Admin.", "The site needs at least one active admin."),
    });
  }
  const entry = auditEntry(call, disabled ? "disable" : "set roles", "staff", email, roles.join(", "));
  await atomically(call.env, disabled ? [entry, endSessionsOf(call.env, id)] : [entry]);
}

export async function signOut(call: Call, id: string): Promise<void> {
  const { email } = await get(call, id);
  await atomically(call.env, [endSessionsOf(call.env, id), auditEntry(call, "end sessions", "staff", email)]);
}

export async function resetTwoFactor(call: Call, id: string): Promise<void> {
  const { email } = await get(call, id);
  const clear = database(call.env)
    .update(staff)
    .set({ totpSecret: null, totpStep: null, recoveryHashes: [] })
    .where(eq(staff.id, id));
  await atomically(call.env, [clear, auditEntry(call, "reset two-factor", "staff", email)]);
}
