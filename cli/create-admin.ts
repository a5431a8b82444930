import { eq } from "drizzle-orm";
import { isSetUp } from "#demo/load.ts";
import { pathTo } from "#domain/addresses/paths.ts";
import { addressForm } from "#domain/forms/accounts.ts";
import { DEFAULT_LOCALE } from "#domain/locales.ts";
import { HOUR } from "#domain/time.ts";
import { validate } from "#domain/validation.ts";
import { atomically, database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { registrationLinks, staff } from "#worker/platform/schema/accounts.ts";
import { create as createLink, invite } from "#worker/services/accounts/invitations.ts";
import { openWayBackIn } from "#worker/services/accounts/password-login.ts";
import { resetTwoFactor, update } from "#worker/services/accounts/staff.ts";
import { issueToken } from "#worker/services/accounts/tokens.ts";
import { type AppContext, asSystem, siteLink } from "#worker/services/context.ts";
import { UsageError } from "./errors.ts";
import { migrate, needsMigrating } from "./migrations.ts";
import type { Say } from "./tasks.ts";

/** Lets an address in with a password for a day, whatever the site requires. Gives an invitation, or for an existing account the admin role, no second factor and a link to a new password. */
export function adminLink(env: Env, given: string): Promise<string> {
  return asSystem(env, "command line", (context) => letIn(context, validate(addressForm, { email: given }).email));
}

async function letIn(context: AppContext, email: string): Promise<string> {
  const { env } = context;
  await atomically(env, [openWayBackIn(context, email)]);
  const member = await database(env).select().from(staff).where(eq(staff.email, email)).get();
  if (!member) return invite(context, { email, role: "Admin" });

  await update(context, member.id, { roles: [...new Set([...member.roles, "Admin"])], disabled: false });
  await resetTwoFactor(context, member.id);
  const { token, store } = issueToken(context, "staffPassword", member.id, HOUR);
  await atomically(env, [store]);
  return siteLink(context, pathTo("accounts/reset-password", DEFAULT_LOCALE, { id: token }));
}

export async function createAdmin(env: Env, email: string, say: Say): Promise<void> {
  // Migrating here would take from the deployed Worker what it still reads.
  if (env.LOCAL) await migrate(env);
  else if (await needsMigrating(env))
    throw new UsageError("The deployment is not up to date. Run npx offizin deploy first.");
  if (!(await isSetUp(env)))
    throw new UsageError("There is no site here yet. Run npx offizin start or npx offizin deploy first.");
  const link = await adminLink(env, email);
  say(`${env.LOCAL ? "While the site runs, open" : "Open"} this link to choose a password:\n${link}`);
}

const FIRST_ADMIN = "First admin";

/** For a site without staff: a link with which anyone makes the first account. It replaces the one before. */
export async function firstAdminLink(env: Env): Promise<string> {
  await atomically(env, [database(env).delete(registrationLinks).where(eq(registrationLinks.note, FIRST_ADMIN))]);
  return asSystem(env, "command line", (context) =>
    createLink(context, { note: FIRST_ADMIN, role: "Admin", days: 7, maxUses: 1 }),
  );
}
