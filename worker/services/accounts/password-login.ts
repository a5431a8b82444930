import { sql } from "drizzle-orm";
import { AppError } from "#domain/errors.ts";
import { DAY } from "#domain/time.ts";
import { modulePages } from "#worker/module/loading.ts";
import { type Statement, countUpTo } from "#worker/platform/database.ts";
import type { AppContext } from "../context.ts";
import { issueToken } from "./tokens.ts";

// A module may have all staff sign in elsewhere. `create-admin` then still lets one address in with a password.

export const openWayBackIn = (context: AppContext, email: string): Statement =>
  issueToken(context, "wayBackIn", `way back in ${email}`, DAY).store;

export async function requirePasswordLogin(context: AppContext, email: string): Promise<void> {
  const refusals = await Promise.all(
    (await modulePages()).map(async (pages) => pages.refusesStaffPasswords?.(context)),
  );
  // A training copy lacks the provider's secret.
  if (!refusals.includes(true) || context.env.TRAINING) return;
  const wayBackIn = sql`select 1 from tokens where subject = ${`way back in ${email}`} and expires_at > ${Date.now()}`;
  if (!(await countUpTo(context.env, wayBackIn, 1))) throw new AppError("unauthenticated", "login.providerOnly");
}
