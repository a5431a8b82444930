import { eq } from "drizzle-orm";
import { database } from "#worker/platform/database.ts";
import type { Env } from "#worker/platform/env.ts";
import { staff } from "#worker/platform/schema/accounts.ts";

interface Member {
  email: string;
  roles: string[];
}

export const activeStaff = (env: Env): Promise<Member[]> =>
  database(env).select({ email: staff.email, roles: staff.roles }).from(staff).where(eq(staff.disabled, false));

/** Their addresses. */
export const withRole = (team: readonly Member[], role: string): string[] =>
  team.filter(({ roles }) => roles.includes(role)).map(({ email }) => email);
