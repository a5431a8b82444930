import { and, eq, sql } from "drizzle-orm";
import { found, invalid } from "#domain/errors.ts";
import { MARKETS } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { approverRole, requirePermission, ROLES } from "#domain/permissions.ts";
import { recheckReleases } from "#worker/platform/content/rechecks.ts";
import { approverCount, approversNeeded, requiresSignOff } from "#worker/platform/content/sign-off.ts";
import { noteNextChange } from "#worker/platform/content/stamps.ts";
import { atomically, database, jsonList, requireThat, rowsOf } from "#worker/platform/database.ts";
import { staff } from "#worker/platform/schema/accounts.ts";
import { type AppContext, requireAsShown } from "../context.ts";
import { auditEntry } from "../office/audit-entry.ts";
import { checkSoon } from "../releases/check.ts";
import { endSessionsOf } from "./sessions.ts";

/** An approval counts only while its giver could still give it. */
const RECHECK_APPROVALS = recheckReleases(sql`required <> '[]'`);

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

export const accessOf = ({ roles, disabled }: { roles: string[]; disabled: boolean }): string =>
  `${roles.join()} ${disabled}`;

/** The condition is part of the update, so two admins cannot remove each other at the same moment. */
export async function update(
  context: AppContext,
  id: string,
  { roles, disabled }: { roles: string[]; disabled: boolean },
): Promise<void> {
  const member = await get(context, id);
  const { email } = member;
  requireAsShown(context, accessOf(member), "errors.accessChangedMeanwhile");
  if (!roles.every((role) => ROLES.includes(role))) throw invalid({ roles: "problems.choose" });
  const staysAdmin = roles.includes("Admin") && !disabled;
  const anotherAdmin = sql`exists (select 1 from staff as other, json_each(other.roles) where other.id <> ${id} and not other.disabled and value = 'Admin')`;
  const lost = MARKETS.filter((market) => disabled || !roles.includes(approverRole(market)));
  const abandoned = sql`select market.value ->> 0 as market from json_each(${JSON.stringify(lost.map((market) => [market, approverRole(market)]))}) as market
    where ${requiresSignOff(sql`market.value ->> 0`)} and ${approverCount(sql`market.value ->> 1`, id)} < min(${approverCount(sql`market.value ->> 1`)}, ${approversNeeded(sql`market.value ->> 0`)})`;
  const change = database(context.env)
    .update(staff)
    .set({ roles, disabled })
    .where(and(eq(staff.id, id), staysAdmin ? undefined : anotherAdmin, sql`not exists (${abandoned})`));
  if ((await change.returning({ id: staff.id })).length === 0) {
    const markets = (await rowsOf<{ market: string }>(context.env, abandoned)).map(({ market }) => market).join(", ");
    throw invalid({ roles: markets ? msg("errors.lastApprover", { markets }) : "errors.lastAdmin" });
  }
  const entry = auditEntry(context, disabled ? "disable" : "set roles", "staff", email, roles.join(", "));
  await atomically(context.env, [
    entry,
    RECHECK_APPROVALS,
    noteNextChange(),
    ...(disabled ? [endSessionsOf(context.env, id)] : []),
  ]);
  checkSoon(context);
}

/** For accounts that were never real people's. Others are disabled, so that the records can name them. */
export async function remove(context: AppContext, members: { id: string; email: string }[]): Promise<void> {
  requirePermission(context.viewer, "users:manage");
  const ids = jsonList(members.map(({ id }) => id));
  await atomically(context.env, [
    sql`delete from sessions where account_id in ${ids}`,
    sql`delete from tokens where subject in ${ids}`,
    sql`delete from api_tokens where staff_id in ${ids}`,
    sql`delete from staff where id in ${ids}`,
    requireThat(
      "errors.lastAdmin",
      sql`exists (select 1 from staff, json_each(roles) where not disabled and value = 'Admin')`,
    ),
    ...members.map(({ email }) => auditEntry(context, "remove", "staff", email)),
    RECHECK_APPROVALS,
    noteNextChange(),
  ]);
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
  await atomically(context.env, [
    clear,
    endSessionsOf(context.env, id),
    auditEntry(context, "reset two-factor", "staff", email),
  ]);
}
