import { sql } from "drizzle-orm";
import { ofType } from "#domain/content-types/index.ts";
import type { Market } from "#domain/locales.ts";
import { approverRole } from "#domain/permissions.ts";
import { hasApprover } from "#worker/platform/content/sign-off.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, type Plan } from "../plan.ts";

/** Sign-off without an approver would lock its market for good, since switching it off needs one too. */
export async function checkApprovers({ env }: AppContext, plans: Plan[]): Promise<void> {
  const asking = plans.filter(ofType("rules")).filter((plan) => isPublishing(plan) && plan.data.signOff);
  if (asking.length === 0) return;
  const roleOf = ({ id }: Plan) => approverRole(id as Market);
  const held = await rowsOf<{ role: string }>(
    env,
    sql`select role.value as role from json_each(${JSON.stringify(asking.map(roleOf))}) as role where ${hasApprover(sql`role.value`)}`,
  );
  for (const plan of asking)
    if (!held.some(({ role }) => role === roleOf(plan))) plan.problems.signOff = "errors.noApprover";
}
