import { sql } from "drizzle-orm";
import { ofType } from "#domain/content-types/index.ts";
import type { Market } from "#domain/locales.ts";
import { msg } from "#domain/messages.ts";
import { approverRole } from "#domain/permissions.ts";
import { approverCount } from "#worker/platform/content/sign-off.ts";
import { rowsOf } from "#worker/platform/database.ts";
import type { AppContext } from "#worker/services/context.ts";
import { isPublishing, type Plan } from "../plan.ts";

/** Sign-off without an approver would lock its market for good, since switching it off needs one too. */
export async function checkApprovers({ env }: AppContext, plans: Plan[]): Promise<void> {
  const asking = plans.filter(ofType("rules")).filter((plan) => isPublishing(plan) && plan.data.signOff);
  if (asking.length === 0) return;
  const roleOf = ({ id }: Plan) => approverRole(id as Market);
  const held = await rowsOf<{ role: string; count: number }>(
    env,
    sql`select role.value as role, ${approverCount(sql`role.value`)} as count from json_each(${JSON.stringify(asking.map(roleOf))}) as role`,
  );
  for (const plan of asking) {
    const count = held.find(({ role }) => role === roleOf(plan))?.count ?? 0;
    if (count === 0) plan.problems.signOff = "errors.noApprover";
    else if (count < plan.data.approvals.length) plan.problems.approvals = msg("errors.tooFewApprovers", { count });
  }
}
