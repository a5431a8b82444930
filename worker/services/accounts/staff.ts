import { and, eq, sql } from "drizzle-orm";
import { found, invalid } from "#domain/errors.ts";
import { ROLES, requirePermission } from "#domain/permissions.ts";
import { atomically, database } from "#worker/platform/database.ts";
import { staff } from "#worker/platform/schema/accounts.ts";
import type { AppContext } from "../context.ts";
import { auditEntry } from "../office/audit.ts";
import { endSessionsOf } from "./sessions.ts";

export async function list({ env, viewer }: AppContext) {
  requirePermission(viewer, "users:manage");
  const { id, email, name, roles, disabled, createdAt } = staff;
  const twoFactor = sql`totp_step is not null`.mapWith(Boolean);
  const sessions = sql<number>`(select count(*) from sessions where account_id = staff.id and expires_at > ${Date.now()})`;
  return database(env)
    .select({ id, email, name, roles, disabled, createdAt, twoFactor, sessions })
    .from(staff)
    .orderBy(email);
}

export async function get(context: AppContext, id: string) {
  return found((await list(context)).find((member) => member.id === id));
}

/** The condition is part of the update, so two admins cannot remove each other at the same moment. */
export async function update(
  context: AppContext,
  id: string,
  { roles, disabled }: { roles: string[]; disabled: boolean },
): Promise<void> {
  const { email } = await get(context, id);
  if (!roles.every((role) => ROLES.includes(role))) throw invalid({ roles: "problems.choose" });
  const staysAdmin = roles.includes("Admin") && !disabled;
  const anotherAdmin = sql`exists (select 1 from staff as other, json_each(other.roles) where other.id <> ${id} and not other.disabled and value = 'Admin')`;
  const change = database(context.env)
    .update(staff)
    .set({ roles, disabled })
    .where(and(eq(staff.id, id), staysAdmin ? undefined : anotherAdmin));
  if ((await change.returning({ id: staff.id })).length === 0) {
    throw invalid({
      roles: "errors.lastAdmin",
    });
  }
  const entry = auditEntry(context, disabled ? "disable" : "set roles", "staff", email, roles.join(", "));
  await atomically(context.env, disabled ? [entry, endSessionsOf(context.env, id)] : [entry]);
}

export async function signOut(context: AppContext, id: string): Promise<void> {
  const { email } = await get(context, id);
  await atomically(context.env, [endSessionsOf(context.env, id), auditEntry(context, "end sessions", "staff", email)]);
}

export async function resetTwoFactor(context: AppContext, id: string): Promise<void> {
  const { email } = await get(context, id);
  const clear = database(context.env)
    .update(staff)
    .set({ totpSecret: null, totpStep: null, recoveryHashes: [] })
    .where(eq(staff.id, id));
  await atomically(context.env, [clear, auditEntry(context, "reset two-factor", "staff", email)]);
}
