import { eq } from "drizzle-orm";
import { isSetUp } from "../demo/load.ts";
import { addressForm } from "../worker/domain/forms/accounts.ts";
import { HOUR } from "../worker/domain/time.ts";
import { validate } from "../worker/domain/validation.ts";
import { atomically, database } from "../worker/platform/database.ts";
import type { Env } from "../worker/platform/env.ts";
import { staff } from "../worker/platform/schema/accounts.ts";
import { invite } from "../worker/services/accounts/invitations.ts";
import { resetTwoFactor, update } from "../worker/services/accounts/staff.ts";
import { issueToken } from "../worker/services/accounts/tokens.ts";
import { siteLink, systemCall } from "../worker/services/call.ts";
import { UsageError } from "./errors.ts";
import { migrate } from "./migrations.ts";
import { withSite } from "./site-access.ts";

/** An invitation, or for an existing account the admin role, no second factor and a link to a new password. */
export async function adminLink(env: Env, given: string): Promise<string> {
  const { email } = validate(addressForm, { email: given });
  const pending: Promise<unknown>[] = [];
  const call = systemCall(env, (work) => pending.push(work), "command line");
  const member = await database(env).select().from(staff).where(eq(staff.email, email)).get();
  if (!member) return invite(call, { email, role: "Admin" }).finally(() => Promise.all(pending));

  await update(call, member.id, { roles: [...new Set([...member.roles, "Admin"])], disabled: false });
  await resetTwoFactor(call, member.id);
  const { token, store } = issueToken(call, "staffPassword", member.id, HOUR);
  await atomically(env, [store]);
  return siteLink(call, `/de-DE/reset-password/${token}`);
}

export async function createAdmin(email: string, { remote }: { remote?: boolean }): Promise<void> {
  const link = await withSite(remote, async (env) => {
    await migrate(env);
    if (!(await isSetUp(env)))
      throw new UsageError("There is no site here yet. Run offizin start or offizin deploy first.");
    return adminLink(env, email);
  });
  console.log(`${remote ? "Open" : "Start the site and open"} this link to choose a password:\n${link}`);
}
